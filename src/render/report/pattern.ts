import type { DiffLeaf } from '../../diff/lines.js'
import { parseAddress } from '../../model/address.js'
import { compareText, unique } from '../../model/collections.js'
import type { Side } from '../../model/diff.js'
import { sharedPart } from '../../model/excerpt.js'
import { generalised, type OwnName, readable } from '../../model/own-name.js'
import type { Change } from '../../model/plan.js'

export interface UnitLine {
  unit: string
  change: Change
  line: DiffLeaf
}

const LONGEST_CHOICE = 48
const MOST_SAMPLED = 400
const SEPARATOR = /([:/])/
const MOST_PARTS = 40

/** One text for the values of many rows: `90`, `"<unit>-logs"`, `7 | 30 | 365` or `"arn:…:on-call"`. */
export function patternOf(
  rows: UnitLine[],
  side: Side,
  ownNameOf: (name: string) => OwnName,
): string | undefined {
  const step = Math.ceil(rows.length / MOST_SAMPLED)
  const first = rows[0]?.line[side]
  const differing = rows.find(row => row.line[side] !== first)
  const sample = [...rows.filter((_, index) => index % step === 0), ...(differing ? [differing] : [])]
  const values = sample.map(row => row.line[side])
  if (values.every(value => value === values[0])) return values[0]
  const forms = unique(
    generalised(
      values.map(value => value ?? 'null'),
      sample.map(({ unit, change }) => ownNameOf([unit, ...parseAddress(change.address).keys].join('/'))),
    ).map(form => readable(form)),
  )
  const choice = forms.sort((a, b) => a.length - b.length || compareText(a, b)).join(' | ')
  if (forms.length === 1 || (forms.length <= 4 && choice.length <= LONGEST_CHOICE)) return choice
  const split = forms.map(form => form.split(SEPARATOR))
  const [parts = []] = split
  if (parts.length > MOST_PARTS || split.some(other => other.length !== parts.length))
    return sharedPart(forms)
  return parts
    .map((_, at) => sharedPart(split.map(other => other[at] ?? '')))
    .join('')
    .replace(/…+/g, '…')
}
