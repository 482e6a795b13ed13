import { faultInWords, isRefusal, statusOf } from '../github/faults.js'
import { fetchPullRequest, isSameName } from '../github/pull-request.js'
import { PAGE } from '../github/whole-list.js'
import { isReadable } from '../model/plan.js'
import { quoted } from '../model/phrase.js'
import type { Report } from '../model/report.js'
import { DEFAULTS } from '../model/settings.js'
import type { Setup } from './setup.js'

/** GitHub's limit. */
const LONGEST_LABEL = 50

/** When each label applies. There is no report after an error, and then only `unreadable` does. */
const LABELS: Record<string, (report: Report | undefined) => boolean> = {
  'no changes': report =>
    Boolean(report?.units.length && report.units.every(({ status }) => status === 'no-changes')),
  destroys: report => report?.units.some(({ counts }) => counts.destroy + counts.replace > 0) ?? false,
  outliers: report => Boolean(report?.findings.length),
  unreadable: report => !report?.units.every(isReadable),
}

/** Adds and removes the labels in `LABELS`, and no other. No failure here fails the step. */
export async function keepLabels(
  { runner, github, settings, revision }: Setup,
  report?: Report,
): Promise<void> {
  const { pull, isLate, commit } = revision
  if (!settings.labels || !pull || isLate) return
  const { issues } = github.octokit.rest
  const issue = { ...github.repo, issue_number: pull.number }
  const warn =
    (what: string, fix: string) =>
    (error: unknown): void =>
      runner.warn(
        `Could not ${what}: ${faultInWords(error)}. ${isRefusal(error) || statusOf(error) === 422 ? fix : 'Run this job again.'}`,
      )
  try {
    if ((await fetchPullRequest(github, pull.number)).head !== commit) return
    const present = await github.octokit.paginate(issues.listLabelsOnIssue, { ...issue, per_page: PAGE })
    for (const [state, holds] of Object.entries(LABELS)) {
      // Two reports on one pull request have two headers, and must not take each other's labels away.
      const owner = settings.header === DEFAULTS.header ? 'planstack' : settings.header
      const name = `${owner.slice(0, LONGEST_LABEL - state.length - 2).trim()}: ${state}`
      const isThere = present.some(label => isSameName(label.name, name))
      if (holds(report) && !isThere)
        await issues
          .addLabels({ ...issue, labels: [name] })
          .catch(
            warn(
              `add the label ${quoted(name)}`,
              'Create it in the repository, or give the job `issues: write`.',
            ),
          )
      else if (!holds(report) && isThere)
        await issues
          .removeLabel({ ...issue, name })
          .catch(warn(`remove the label ${quoted(name)}`, 'Give the job `pull-requests: write`.'))
    }
  } catch (error) {
    warn("read the pull request's labels", 'Give the job `pull-requests: write`.')(error)
  }
}
