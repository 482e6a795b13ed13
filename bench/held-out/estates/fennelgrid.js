import { create, destroy, hex, keep, number, unitsOf } from '../build.js'
import { UNKNOWN } from '../forms.js'

// Project, the repository that deploys to it, and the name of its service account resource.
const PROJECTS = [
  ['soil-api-stg', 'soil-api'],
  ['soil-api-prd', 'soil-api'],
  ['irrigation-stg', 'irrigation'],
  ['irrigation-prd', 'irrigation'],
  ['satellite-stg', 'imagery-pipeline'],
  ['satellite-prd', 'imagery-pipeline'],
  ['grower-app-stg', 'grower-app'],
  ['grower-app-prd', 'grower-app'],
  ['docs', 'handbook', 'ci'],
]
const POOL = `principalSet://iam.googleapis.com/projects/${number('fennelgrid', 1e11, 9e11)}/locations/global/workloadIdentityPools/github`

function unitOf([unit, repository, label = 'deployer']) {
  const project = `fg-${unit}-${hex(unit, 4)}`
  const email = `${label}@${project}.iam.gserviceaccount.com`
  const id = `projects/${project}/serviceAccounts/${email}`
  const grant = role => ({ project, role, member: `serviceAccount:${email}` })
  const existing = role => ({ id: `${project}/${role}/serviceAccount:${email}`, ...grant(role) })
  const roles = [
    'roles/run.developer',
    unit === 'irrigation-prd' ? 'roles/owner' : 'roles/artifactregistry.writer',
  ]
  return [
    unit,
    [
      keep(`google_service_account.${label}`, { id, account_id: label, email, project }),
      keep('google_project_service.apis["run.googleapis.com"]', {
        id: `${project}/run.googleapis.com`,
        project,
        service: 'run.googleapis.com',
      }),
      unit.startsWith('satellite') &&
        keep('google_storage_bucket.tiles', {
          id: `${project}-tiles`,
          name: `${project}-tiles`,
          location: 'EU',
        }),
      destroy(`google_service_account_key.${label}`, {
        id: `${id}/keys/${hex(id, 40)}`,
        service_account_id: id,
        key_algorithm: 'KEY_ALG_RSA_2048',
      }),
      destroy('google_project_iam_member.deploy["roles/editor"]', existing('roles/editor')),
      roles.map(role =>
        create(`google_project_iam_member.deploy["${role}"]`, { ...grant(role), etag: UNKNOWN }),
      ),
      create('google_service_account_iam_member.github', {
        service_account_id: id,
        role: 'roles/iam.workloadIdentityUser',
        member:
          unit === 'grower-app-stg' ? `${POOL}/*` : `${POOL}/attribute.repository/fennelgrid/${repository}`,
        etag: UNKNOWN,
      }),
    ],
  ]
}

export default {
  name: 'fennelgrid',
  story: 'A farm software firm swaps its deploy keys for workload identity and narrows the deploy roles.',
  units: unitsOf(PROJECTS, unitOf),
  odd: {
    'irrigation-prd': {
      address: 'google_project_iam_member.deploy["roles/owner"]',
      why: 'The deployer becomes an owner of the project; the others get two narrow roles.',
    },
    'grower-app-stg': {
      address: 'google_service_account_iam_member.github',
      why: 'Every identity in the pool may act as the deployer, not just one repository.',
    },
  },
}
