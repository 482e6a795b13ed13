// The fake's reviews, roles, teams, labels and re-runs.
const NOT_FOUND = { status: 404, body: { message: 'Not Found' } }
const forbidden = message => ({ status: 403, body: { message } })
const PERMISSIONS = { maintain: 'write', triage: 'read', 'release-manager': 'write' }

export const person = login => ({ login, type: login.endsWith('[bot]') ? 'Bot' : 'User' })

/**
 * State for `githubWith`. `roles` are by login, and anyone else can read. `teams` has the members of those that the
 * token can see. `knownLabels` exist in the repository; to create another takes the `issues` permission.
 */
export function withReviews(state = {}) {
  return { reviews: [], roles: {}, teams: {}, knownLabels: [], reruns: [], extensions: [routesOf], ...state }
}

function routesOf({ github, input, page }) {
  const addLabels = () => {
    if (github.denied.includes('issues') && !input.labels.every(name => github.knownLabels.includes(name)))
      return forbidden('You do not have permission to create labels on this repository.')
    github.labels.push(...input.labels.map(name => ({ name })))
    return { body: github.labels }
  }
  const removeLabel = encoded => {
    github.labels = github.labels.filter(({ name }) => name !== decodeURIComponent(encoded))
    return { body: github.labels }
  }
  const roleOf = login => {
    const role = github.roles[login] ?? 'read'
    return { body: { permission: PERMISSIONS[role] ?? role, role_name: role } }
  }
  const rerun = id => {
    const run = github.otherRuns.find(other => other.id === Math.floor(id / 10_000))
    if (run.status !== 'completed')
      return forbidden('The workflow run containing this job is already running')
    github.reruns.push(run.jobs[id % 10_000].name)
    return { status: 201 }
  }
  const team = (org, slug) => github.teams[`${org}/${slug}`]
  return [
    ['pulls', /^GET \/pulls\/\d+\/reviews$/, () => page(github.reviews)],
    ['none', /^GET \/collaborators\/([^/]+)\/permission$/, roleOf],
    [
      'none',
      /^GET \/orgs\/([^/]+)\/teams\/([^/]+)$/,
      (org, slug) => (team(org, slug) ? { body: { slug } } : NOT_FOUND),
    ],
    [
      'none',
      /^GET \/orgs\/([^/]+)\/teams\/([^/]+)\/memberships\/([^/]+)$/,
      (org, slug, login) => (team(org, slug)?.includes(login) ? { body: { state: 'active' } } : NOT_FOUND),
    ],
    ['write', /^POST \/issues\/\d+\/labels$/, addLabels],
    ['write', /^DELETE \/issues\/\d+\/labels\/(.+)$/, removeLabel],
    ['rerun', /^POST \/actions\/jobs\/(\d+)\/rerun$/, rerun],
  ]
}
