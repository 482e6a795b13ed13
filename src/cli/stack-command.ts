import { analyse, needsMoreReviews } from '../analyse.js'
import { parseChangedFiles } from '../causes/changed-files.js'
import { otherRunsOf, type RunReader } from '../github/other-runs.js'
import type { FoundUnits } from '../logs/units/found.js'
import { UserError } from '../model/errors.js'
import { quoted } from '../model/phrase.js'
import type { Report } from '../model/report.js'
import type { Origin } from '../render/outline.js'
import { unitsFromPaths } from './from-paths.js'
import type { Invocation } from './invocation.js'
import { deliver, formatted } from './output.js'
import { tell, type Terminal, textAt } from './terminal.js'

/** Reports on some plans. Returns whether the check passed. */
export async function stackCommand(
  invocation: Invocation,
  terminal: Terminal,
  pageShell: URL,
): Promise<boolean> {
  const { flags } = invocation
  const { report, origin } = await reportOn(invocation, terminal)
  deliver(formatted(report, origin, flags, terminal, pageShell), flags, terminal)
  const isOnScreen = flags.format === 'text' && flags.output === undefined && terminal.stdout.isTTY
  if (!report.gate.passed && !isOnScreen) tell(terminal, `Check failed: ${report.gate.reasons.join('\n')}`)
  return report.gate.passed
}

/** A separate function, so that the plans can be garbage-collected before the report is printed. */
async function reportOn(
  invocation: Invocation,
  terminal: Terminal,
): Promise<{ report: Report; origin: Origin }> {
  const { flags, settings } = invocation
  const list = flags.changedFiles
  const pullRequest =
    list === undefined ? undefined : { files: parseChangedFiles(await textAt(list, terminal), quoted(list)) }
  const { origin = {}, readRun, ...found } = await gather(invocation, terminal)
  const others = await otherRunsOf(settings, '.', readRun ?? lazyReader(invocation, terminal), reviewed =>
    needsMoreReviews(found.units, reviewed, settings),
  )
  const { report } = analyse({
    ...found,
    ...others,
    notices: [...found.notices, ...others.notices],
    failure: [found.failure, others.failure].filter(Boolean).join(' ') || undefined,
    settings,
    pullRequest,
    now: new Date(terminal.clock.now()),
  })
  return { report, origin }
}

/** Loads Octokit only if `baseline` or `reviewed` names a run on GitHub. */
function lazyReader({ flags, settings }: Invocation, terminal: Terminal): RunReader {
  return async (...request) =>
    (await import('./from-run.js')).readerForCheckout(flags.repo, settings, terminal)(...request)
}

async function gather(
  { paths, flags: { run, repo }, settings }: Invocation,
  terminal: Terminal,
): Promise<FoundUnits & { origin?: Origin; readRun?: RunReader }> {
  if (run === undefined) return unitsFromPaths(paths, settings, terminal)
  if (paths.length) throw new UserError('Give either paths or `--run`, not both.')
  // Octokit takes longer to load than a hundred plans take to read.
  const { unitsFromRunAt } = await import('./from-run.js')
  return unitsFromRunAt(run, repo, settings, terminal)
}
