import { Approvers } from '../github/approvers.js'
import { faultWithFix } from '../github/faults.js'
import { fetchPullRequest, type PullRequest } from '../github/pull-request.js'
import { decidingReviews, type PullEvent, labelling } from '../github/reviews.js'
import type { History } from '../judge/history.js'
import type { Override } from '../model/override.js'
import { quoted } from '../model/phrase.js'
import type { Setup } from './setup.js'

type Overrides = Required<Pick<History, 'overrides' | 'refusals'>> & { notices: string[] }

const NONE: Overrides = { overrides: [], refusals: [], notices: [] }

/** The approvals and the label that count, as they stand now. What cannot be read excuses nothing. */
export async function overridesOf(setup: Setup): Promise<Overrides> {
  const { runner, github, settings, revision } = setup
  const { pull } = revision
  if (!pull) return NONE
  const name = settings['override-label']
  const label =
    name === undefined
      ? undefined
      : await labelling(github, pull.number, name).catch((error: unknown) => {
          runner.warn(
            `Could not read the pull request's labels, so \`override-label\` excuses nothing: ${problemOf(error)}`,
          )
          return undefined
        })
  if (settings.approvers.length === 0)
    return { ...NONE, overrides: label ? [{ kind: 'override-label', at: label.at }] : [] }
  return byApprovers(setup, pull, label).catch((error: unknown) => ({
    ...NONE,
    refusals: [`No approval counts, because the reviews could not be read: ${problemOf(error)}`],
  }))
}

async function byApprovers(
  { github, settings }: Setup,
  pull: PullRequest,
  label: PullEvent | undefined,
): Promise<Overrides> {
  const author = pull.author ?? (await fetchPullRequest(github, pull.number)).author ?? ''
  const approvers = new Approvers(github, settings.approvers, author)
  const [reviews, notices] = await Promise.all([
    decidingReviews(github, pull.number),
    approvers.teamNotices(),
  ])
  const events = [
    ...reviews.filter(({ state }) => state === 'APPROVED' || state === 'CHANGES_REQUESTED'),
    ...(label ? [{ by: label.by ?? { login: 'ghost' }, at: label.at, state: 'LABELED' }] : []),
  ]
  const judged = await Promise.all(
    events.map(async event => ({ ...event, standing: await approvers.standingOf(event.by) })),
  )
  const objector = judged.find(
    ({ state, standing }) => state === 'CHANGES_REQUESTED' && (standing.isApprover || standing.isInDoubt),
  )
  if (objector)
    return {
      notices,
      overrides: [],
      refusals: [`No approval counts while ${quoted(objector.by.login)} requests changes.`],
    }
  const overrides: Override[] = []
  const refusals: string[] = []
  for (const { by, at, state, standing } of judged.filter(event => event.state !== 'CHANGES_REQUESTED')) {
    const isLabel = state === 'LABELED'
    if (standing.isApprover)
      overrides.push({ kind: isLabel ? 'override-label' : 'approval', at, login: by.login })
    else
      refusals.push(
        `The ${isLabel ? 'label from' : 'approval of'} ${quoted(by.login)} does not count: ${standing.why}.`,
      )
  }
  return { notices, overrides, refusals }
}

function problemOf(error: unknown): string {
  return faultWithFix(error, 'The token needs `pull-requests: read`.')
}
