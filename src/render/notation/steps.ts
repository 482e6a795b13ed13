import { counted } from '../../model/phrase.js'
import { ELIDED } from '../../model/value.js'
import type { Step } from '../edits/attribute-edits.js'
import type { Variant } from '../edits/variants.js'
import { NUANCES } from '../words/explanations.js'
import { excerptsOf } from './excerpts.js'

export type Steps = Pick<Variant, 'steps' | 'kinds'>

/** Values on one line each: `30 -> 90`, `+ "a"` or `- "b"`. Long ones are cut to where they differ from their `rivals`. */
export function stepLines(
  { steps, kinds }: Steps,
  longest: number,
  most: number,
  rivals: Steps[] = [],
): string[] {
  if (kinds) return [`(${counted(kinds, 'different edit')})`]
  const lines = steps.map((step, index) =>
    stepLine(
      step,
      longest,
      rivals.flatMap(rival => rival.steps[index] ?? []),
    ),
  )
  if (lines.length <= most + 1) return lines
  // Of a long run, some of what goes and some of what comes.
  const gone = lines.filter(line => line.startsWith('- '))
  const come = lines.filter(line => !line.startsWith('- '))
  const shown = [...gone.slice(0, Math.max(most - come.length, most / 2)), ...come].slice(0, most)
  return [...shown, `(and ${counted(lines.length - most, 'more line')})`]
}

function stepLine({ before, after, only }: Step, longest: number, rivals: Step[]): string {
  if (only)
    return `${after === undefined || after === ELIDED ? '' : `${excerptsOf([after], longest).join()} `}(${NUANCES[only]})`
  const values = [before ?? [], after ?? []].flat()
  const cut = excerptsOf([...values, ...rivals.flatMap(rival => rival.after ?? rival.before ?? [])], longest)
  if (values.length > 1) return cut.slice(0, 2).join(' -> ')
  return `${after === undefined ? '-' : '+'} ${cut[0] ?? ''}`
}

/** A line of `stepLines` with its attribute: `days = 30 -> 90`, or `cidrs: + "a"`. */
export function withAttribute(name: string, line: string): string {
  return /^[+-] /.test(line) ? `${name}: ${line}` : `${name} = ${line}`
}
