// A repository's merged pull requests, each with its own run and changed files, for the fake GitHub.
import { githubWith, matrix, zipOf } from './with-github.js'

const day = (number, hour) => new Date(Date.UTC(2026, 5, number, hour)).toISOString()

/** A higher number was merged later. Its run's id is 100 more than its number; `run: null` leaves the run out. */
export function merged(number, { jobs = matrix(5), files = [], run = {}, ...pull } = {}) {
  const head = { sha: String(number).padStart(40, 'c'), ref: `topic-${number}`, repo: { full_name: 'o/r' } }
  const logs = jobs.flatMap((job, index) => (job.log ? [[`${index}_job.txt`, job.log]] : []))
  return {
    files,
    pull: {
      number,
      state: 'closed',
      title: `Change ${number}`,
      merged_at: day(number, 12),
      updated_at: day(number, 12),
      head,
      base: { ref: 'main' },
      ...pull,
    },
    run: run && {
      id: 100 + number,
      path: '.github/workflows/plan.yml',
      status: 'completed',
      conclusion: 'success',
      event: 'pull_request',
      head_branch: head.ref,
      head_sha: head.sha,
      head_repository: head.repo,
      created_at: day(number, 10),
      updated_at: day(number, 11),
      jobs,
      zip: zipOf(Object.fromEntries(logs)),
      ...run,
    },
  }
}

export function githubWithHistory(history, { otherRuns = [], ...state } = {}) {
  const at = number => history.find(({ pull }) => pull.number === Number(number))
  const byUpdate = history.map(({ pull }) => pull).sort((a, b) => b.updated_at.localeCompare(a.updated_at))
  const routes = ({ page }) => [
    ['pulls', /^GET \/pulls$/, () => page(byUpdate)],
    [
      'pulls',
      /^GET \/pulls\/(\d+)$/,
      number => ({ body: { ...at(number).pull, changed_files: at(number).files.length } }),
    ],
    ['pulls', /^GET \/pulls\/(\d+)\/files$/, number => page(at(number).files)],
  ]
  return githubWith([], {
    otherRuns: [...history.flatMap(({ run }) => run ?? []), ...otherRuns],
    extensions: [routes],
    ...state,
  })
}
