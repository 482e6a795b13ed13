import { unitsFromSources } from '../files/gather.js'
import { sourcesAt, sourcesMatching } from '../files/paths.js'
import type { Source } from '../files/source.js'
import { UserError } from '../model/errors.js'
import type { Settings } from '../model/settings.js'
import { readStream } from '../parse/reader.js'
import type { FromJobs } from '../parse/units/from-jobs.js'
import { progress, type Terminal } from './terminal.js'

export async function unitsFromPaths(
  paths: string[],
  settings: Settings,
  terminal: Terminal,
): Promise<FromJobs> {
  if (paths.length + settings['plan-files'].length === 0)
    throw new UserError(
      'Give a file, a folder or a zip of plans, `-` for standard input, or `--run`. Try `planstack demo`, or `planstack --help`.',
    )
  const sources = [
    ...(await sourcesAt(paths.filter(path => path !== '-'))),
    ...(await sourcesMatching(settings['plan-files'], '.')),
    ...(paths.includes('-') ? [await standardInput(terminal)] : []),
  ]
  return unitsFromSources(sources, settings, progress(terminal, 'Reading file'))
}

async function standardInput({ stdin }: Terminal): Promise<Source> {
  const reading = await readStream(stdin)
  return { path: 'stdin', isExplicit: true, read: () => reading }
}
