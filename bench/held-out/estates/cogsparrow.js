import { change, create, destroy, hex, keep, number, unitsOf } from '../build.js'
import { UNKNOWN } from '../forms.js'

const TEAMS = {
  firmware: ['motor-control', 'bootloader', 'bms', 'can-tools', 'hal', 'safety-plc'],
  autonomy: ['planner', 'slam', 'perception', 'sim', 'calibration', 'map_server', 'datasets'],
  cloud: ['fleet-api', 'telemetry', 'ota', 'billing', 'auth', 'job-queue', 'webhooks'],
  apps: ['operator-ui', 'ios', 'android', 'design-system', 'website'],
  platform: ['infra', 'ci-images', 'helm-charts', 'runbooks', 'actions'],
  community: ['sdk-python', 'sdk-go', 'ros-driver', 'examples'],
  attic: ['fleet-api-v1', 'prototype'],
}
const CHECKS = {
  firmware: ['build', 'hardware-in-loop'],
  autonomy: ['build', 'test', 'replay'],
  cloud: ['test', 'lint'],
  apps: ['test'],
  platform: ['validate'],
  community: ['test', 'cla'],
}
const ON_MASTER = ['bootloader', 'hal', 'slam', 'android', 'ros-driver']
const MIGRATED = ['infra', 'actions']

function unitOf([team, name]) {
  const unit = `repos/${team}/${name}`
  const repository = change(
    'module.repo.github_repository.this',
    {
      id: name,
      name,
      full_name: `cogsparrow/${name}`,
      visibility: team === 'community' ? 'public' : 'private',
      archived: team === 'attic',
      has_issues: true,
      delete_branch_on_merge: MIGRATED.includes(name) || team === 'cloud',
    },
    team === 'attic'
      ? {}
      : { delete_branch_on_merge: true, ...(name === 'calibration' && { visibility: 'public' }) },
  )
  if (team === 'attic') return [unit, [repository]]
  const branch = ON_MASTER.includes(name) ? 'master' : 'main'
  const approvals = team === 'firmware' || ['billing', 'auth', 'ota'].includes(name) ? 2 : 1
  const reviews = [{ required_approving_review_count: approvals }]
  const ruleset = {
    name: `protect-${branch}`,
    repository: name,
    target: 'branch',
    enforcement: 'active',
    conditions: [{ ref_name: [{ include: [`refs/heads/${branch}`], exclude: [] }] }],
    rules: [
      {
        deletion: true,
        non_fast_forward: true,
        pull_request: reviews,
        required_status_checks: [{ required_check: CHECKS[team].map(context => ({ context })) }],
      },
    ],
  }
  const address = 'module.repo.github_repository_ruleset.default[0]'
  const migration = MIGRATED.includes(name)
    ? keep(address, { id: String(number(name, 1e6, 4e6)), ...ruleset })
    : [
        destroy('module.repo.github_branch_protection.default', {
          id: `BPR_kwDO${hex(name, 12)}`,
          repository_id: name,
          pattern: branch,
          allows_force_pushes: false,
          required_pull_request_reviews: reviews,
          required_status_checks: [{ strict: false, contexts: CHECKS[team] }],
        }),
        name !== 'webhooks' && create(address, { ...ruleset, etag: UNKNOWN, ruleset_id: UNKNOWN }),
      ]
  return [
    unit,
    [
      repository,
      migration,
      keep(`module.repo.github_team_repository.this["${team}"]`, {
        id: `${number(team, 1e6, 9e6)}:${name}`,
        repository: name,
        permission: 'maintain',
      }),
      team === 'cloud' &&
        keep('github_repository_environment.production', {
          id: `${name}:production`,
          repository: name,
          environment: 'production',
        }),
    ],
  ]
}

export default {
  name: 'cogsparrow',
  story: 'A robotics firm moves its GitHub repositories from branch protection to rulesets.',
  units: unitsOf(
    Object.entries(TEAMS).flatMap(([team, names]) => names.map(name => [team, name])),
    unitOf,
  ),
  odd: {
    'repos/autonomy/calibration': {
      address: 'module.repo.github_repository.this',
      why: 'A private repository becomes public.',
    },
    'repos/cloud/webhooks': {
      address: 'module.repo.github_repository_ruleset.default[0]',
      why: 'The branch protection is destroyed and no ruleset takes its place.',
    },
  },
}
