// The JSON report: its edits, its differences and the contrasts of its findings.
import { checkContrast } from './contrasts.js'
import { claimOf, editOf, holds } from './lines.js'
import { named } from './names.js'
import { CODE, CODES, proseOf } from './prose.js'
import { unitNamed } from './units.js'
import { isVague } from './values.js'

const MESSAGE = new RegExp(
  `^(\\d+) units?(?: \\((${CODES})\\))?(?: with:)? ([a-z]+) (other )?(${CODES})` +
    `(?:, with (${CODE}): (.*?))?(?:\\. Not so in (${CODES}))?\\.?$`,
)
const VALUES = new RegExp(`^(${CODES})(?: in (?:(\\d+) units|(${CODES})))?$`)

/** To create a resource with a value, or to destroy it, is not to change that value. */
const isKept = ({ before, after }) => Boolean(before && after)

export function checkReport({ edits = [], differences = [], findings = [] }, context) {
  const { units, tally } = context
  for (const edit of edits) checkMessage(edit.message, edit.units, context)
  for (const { message } of differences) checkMessage(message, undefined, context)
  for (const finding of findings) {
    const flagged = finding.units.map(name => unitNamed(units, name))
    for (const contrast of finding.contrasts ?? []) {
      if (flagged.every(Boolean)) checkContrast(contrast, flagged, context)
      else tally.skip('contrast', finding.message)
    }
  }
}

function checkMessage(message, listed, { units, tally }) {
  const { text, codes } = proseOf(message)
  const [, count, subjects, verb, other, list, attribute, values, exceptions] = MESSAGE.exec(text) ?? []
  const [path] = codes(attribute)
  if (/\((?:the value is unchanged|only whitespace)/.test(message)) return tally.skip('message', message)
  const general = path ? editOf(path) : verb && claimOf(verb)
  if (!general || list.endsWith(' more')) return tally.skip('message', message)
  const tests = codes(list).map(name => named(name.replace(/^other /, '')))
  const having = (claims, isCounted = () => true) =>
    units.filter(unit => {
      const fitting = unit.resources.filter(
        resource =>
          isCounted(resource) &&
          (verb === 'change' || holds(claimOf(verb), resource)) &&
          tests.some(test => test(resource)),
      )
      return claims.every(claim => fitting.some(resource => holds(claim, resource)))
    })
  const hold = (verdict, plansSay) => tally.hold(verdict, 'message', message, plansSay)
  const lacking = (names, some) => names.filter(name => !some.includes(unitNamed(units, name)))
  const all = having([general])
  const isPartial = Boolean(other) || codes(list).some(name => /^(?:other|resources of) /.test(name))
  const strangers = lacking([...(listed ?? []), ...codes(subjects)], all)
  hold(all.length >= Number(count) && (!listed || listed.length === Number(count)), `${all.length} units do`)
  if (listed || subjects) hold(!strangers.length, `not ${strangers}`)

  const exact = new Set(values ? [] : all)
  for (const part of values?.split('; ') ?? []) {
    const [, shown, some, names] = VALUES.exec(part) ?? []
    if (!shown) {
      tally.skip('message', message)
      continue
    }
    const lines = codes(shown).filter(value => !/^\(and \d+ more/.test(value))
    const claims = lines.map(value => editOf(path, value))
    const makers = having(claims)
    const least = names ? codes(names).length : Number(some ?? count)
    hold(
      makers.length >= least && !lacking(codes(names), makers).length,
      `${makers.length} units have ${lines}`,
    )
    if (!lines.some(isVague)) for (const unit of having(claims, isKept)) exact.add(unit)
  }
  if (isPartial) return undefined
  const wronged = codes(exceptions).filter(name => exact.has(unitNamed(units, name)))
  if (exceptions) hold(!wronged.length, `it is so in ${wronged}`)
  return hold(exact.size <= Number(count), `${exact.size} units do`)
}
