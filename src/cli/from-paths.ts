import { inputsAt, inputsMatching } from '../files/paths.js'
import { readStream } from '../logs/reader.js'
import { unitsFromInputs } from '../logs/units/from-inputs.js'
import type { InputFile } from '../logs/units/input-file.js'
import type { FoundUnits } from '../logs/units/found.js'
import { UserError } from '../model/errors.js'
import type { Settings } from '../model/settings.js'
import { progress, type Terminal } from './terminal.js'

export async function unitsFromPaths(
  paths: string[],
  settings: Settings,
  terminal: Terminal,
): Promise<FoundUnits> {
  if (paths.length + settings['plan-files'].length === 0)
    throw new UserError(
      'Give a file, a folder or a zip of plans, `-` for standard input, or `--run`. Try `planstack demo`, or `planstack --help`.',
    )
  const inputs = [
    ...inputsAt(paths.filter(path => path !== '-')),
    ...inputsMatching(settings['plan-files'], '.'),
    ...(paths.includes('-') ? [await standardInput(terminal)] : []),
  ]
  return unitsFromInputs(inputs, settings, progress(terminal, 'Reading file'))
}

async function standardInput({ stdin }: Terminal): Promise<InputFile> {
  const reading = await readStream(stdin)
  return { path: 'stdin', isExplicit: true, read: () => reading }
}
