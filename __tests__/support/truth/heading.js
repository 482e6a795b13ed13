// The heading and the line of totals.
import { disagreement } from './agreement.js'
import { unitsIn } from './environments.js'
import { CODES } from './prose.js'

const VERBS = { add: 'create', change: 'update' }
const isIdle = unit => !unit.changes && !unit.failed

/** `flagged` are the units that the comment goes on to warn of. */
export function checkHeading(text, flagged, { units, tally }) {
  const count = (claimed, actual, part) =>
    tally.hold(Number(claimed) === actual, 'heading', part, `${actual}`)
  for (const part of text.replace(/^[^:]*: /, '').split(', ')) {
    const [, some, all, verb] =
      /^(?:(\d+) of|all) (\d+) (differ|change|agree|fail)/.exec(part.replace(/^both/, 'all 2')) ?? []
    const [, failed] = /^(\d+) (?:plans? )?failed/.exec(part) ?? []
    if (all) count(all, units.length, part)
    if (verb === 'change') count(some ?? all, units.filter(unit => unit.changes).length, part)
    else if (verb === 'differ' && flagged >= Number(some ?? all)) count(some ?? all, flagged, part)
    else if (verb === 'agree') {
      const why = disagreement(some ? units.filter(unit => unit.changes) : units)
      tally.hold(!why, 'agree', part, why)
    } else if (failed || verb === 'fail')
      count(failed ?? some ?? all, units.filter(unit => unit.failed).length, part)
    else if (/^\d+ to \w+$/.test(part)) checkCounts(part, { units, tally })
    else if (/^no changes/i.test(part)) tally.hold(units.every(isIdle), 'heading', part)
    else tally.skip('heading', part)
  }
}

function checkCounts(text, { units, tally }) {
  const resources = units
    .flatMap(unit => (unit.failed ? [] : unit.resources))
    .filter(({ type }) => type !== 'outputs')
  for (const [part, claimed, word] of text.matchAll(/(\d+) to (\w+)/g)) {
    const actual = resources.filter(({ verbs }) => verbs.includes(VERBS[word] ?? word)).length
    tally.hold(Number(claimed) === actual, 'totals', part, `${actual}`)
  }
}

export function checkTotals({ text, codes, quote }, { units, tally }) {
  checkCounts(text, { units, tally })
  const [idle = ''] = /no changes in .*/i.exec(text) ?? []
  let rest = units
  for (const [part, label, claimed] of idle.matchAll(
    new RegExp(`(${CODES})(?: \\((\\d+) plans?\\))?`, 'g'),
  )) {
    const named = codes(label).flatMap(
      name => (!claimed && units.find(unit => unit.name === name)) || unitsIn(units, name),
    )
    const isCounted = label.endsWith(' more') || named.length === Number(claimed ?? named.length)
    const verdict = named.length > 0 && isCounted && named.every(isIdle)
    tally.hold(
      verdict,
      'totals',
      `No changes in ${quote(part)}`,
      `${named.filter(isIdle).length} of ${named.length}`,
    )
    rest = rest.filter(unit => !named.includes(unit))
  }
  for (const [part, claimed] of idle.matchAll(/(?:in|and) (\d+) (?:other |more )?(?:plan|other|more)/g)) {
    const actual = rest.filter(isIdle).length
    tally.hold(Number(claimed) === actual, 'totals', `no changes ${part}`, `${actual}`)
  }
}
