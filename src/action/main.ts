import { analyse } from '../analyse.js'
import { type FromRun, unitsFromRun } from '../github/gather.js'
import { messageOf, UserError } from '../model/errors.js'
import { plainText } from '../model/phrase.js'
import type { Report } from '../model/report.js'
import { renderMarkdown } from '../render/markdown.js'
import { headlineOf, type Origin } from '../render/outline.js'
import { annotate } from './annotations.js'
import { Conversation, isWorthAComment } from './conversation.js'
import { fileEvidenceOf } from './file-evidence.js'
import { keepLabels } from './labels.js'
import { otherRunsFor } from './other-runs.js'
import { OUTPUTS } from './outputs.js'
import { overridesOf } from './overrides.js'
import { writeReportFiles } from './report-files.js'
import { rerun } from './rerun.js'
import { retract } from './retraction.js'
import { type Runner, withInertMessages } from './runner.js'
import { type Setup, setUp } from './setup.js'

/** The whole step. Every way in which it can fail ends here. */
export async function main(given: Runner, pageShell: URL): Promise<void> {
  const runner = withInertMessages(given)
  const toRerun = runner.input('rerun')
  let setup: Setup | undefined
  try {
    setup = await setUp(runner)
    if (toRerun) return await rerun(setup, toRerun)
    const { gate } = await reportOn(setup, pageShell)
    const message = [...gate.reasons, ...gate.advice.map(plainText)].join('\n')
    if (!gate.passed) runner.fail(message)
    else if (gate.reasons.length) runner.warn(message)
  } catch (error) {
    runner.output('passed', false)
    runner.fail(
      error instanceof UserError
        ? error.message
        : `planstack met an error that it does not expect: ${messageOf(error)}. Please report it.`,
    )
    if (toRerun) return
    await retract(runner, setup, error)
    if (setup) await keepLabels(setup)
  }
}

async function reportOn(setup: Setup, pageShell: URL): Promise<Report> {
  const { runner, settings, revision } = setup
  const conversation = new Conversation(setup)
  const planned = gather(setup)
  const [{ units, jobs, failure, notices }, files, others] = await Promise.all([
    planned,
    fileEvidenceOf(setup),
    otherRunsFor(setup, planned),
  ])
  const { notices: ofApprovers, ...overrides } = await overridesOf(setup)
  const { report, memory } = analyse({
    units,
    settings,
    failure: [failure, files.failure, others.failure].filter(Boolean).join(' ') || undefined,
    notices: [...setup.notices, ...notices, ...files.notices, ...others.notices, ...ofApprovers],
    baseline: others.baseline,
    reviewed: others.reviewed,
    pullRequest: files.changed,
    history: { ...(await conversation.recall(jobs)), ...overrides },
    now: new Date(runner.clock.now()),
  })

  const origin: Origin = { commit: revision.commit, runUrl: revision.run.url }
  for (const line of [headlineOf(report), ...report.notices]) runner.info(line)
  if (settings.summary)
    await runner
      .summary(renderMarkdown(report, { ...origin, target: 'summary' }))
      .catch((error: unknown) => runner.warn(`Could not write the job summary: ${messageOf(error)}`))
  const isWanted = isWorthAComment(report, settings.comment) || files.notices.length > 0
  const commentUrl = await conversation.publish(report, memory, isWanted)
  await keepLabels(setup, report)
  const outcome = {
    report,
    commentUrl,
    lacksReview: others.failure !== undefined,
    files: writeReportFiles(runner, report, origin, pageShell),
  }
  for (const [name, output] of Object.entries(OUTPUTS)) runner.output(name, output.of(outcome))
  annotate(runner, report)
  return report
}

function gather({ runner, github, settings, revision }: Setup): Promise<FromRun> {
  const { env, context } = runner
  const reportingJob = revision.isThisRun
    ? { id: Number(runner.input('check-run-id')) || undefined, runnerName: env.RUNNER_NAME, key: context.job }
    : undefined
  return unitsFromRun(github, revision.run, settings, {
    workspace: env.GITHUB_WORKSPACE ?? '.',
    reportingJob,
    // The report has this notice too, but there may be no comment to show it.
    onUnchecked: settings.comment === 'always' ? undefined : notice => runner.warn(notice),
  })
}
