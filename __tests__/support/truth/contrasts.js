// A unit's lines beside the others' lines, in the comment and in the JSON report.
import { unitsIn } from './environments.js'
import { claimOf, holds } from './lines.js'
import { namesIn, resourcesAt, resourcesLike } from './names.js'
import { leavesOf, linesOf } from './trees.js'
import { local, unitNamed } from './units.js'
import { fits, fitsText, isHidden } from './values.js'

const ABSENT = '(not in the plan)'
const UNCHANGED = '(no such change)'

/** A fence as contrasts, in the shape that the JSON report has. */
export function contrastsIn(fence, tally) {
  const contrasts = []
  let resources, side
  for (const row of fence.split('\n')) {
    const [, title] = /^@@ (.*) @@$/.exec(row) ?? []
    const [, mark, label, line] = /^([! ]) (\S.*?)? {2,}(\S.*)$/.exec(row) ?? []
    if (title) resources = namesIn(title)
    else if (!line || !resources || (!label && !side) || (label && mark !== '!' && !contrasts.length))
      tally.skip('contrast', row)
    else if (!label) side.lines.push(line)
    else if (mark === '!') contrasts.push((side = { resources, lines: [line], others: [] }))
    else {
      const [, count, among] = /^(\d+) others?(?: in (.+))?$/.exec(label) ?? []
      side = count
        ? { count: Number(count), among, lines: [line] }
        : { count: 1, unit: label.replace(/^e\.g\. /, ''), lines: [line] }
      contrasts.at(-1).others.push(side)
    }
  }
  return contrasts
}

export function checkContrast({ resources: names, lines, others, among }, flagged, { units, tally }) {
  const where = `${flagged.map(({ name }) => name).join(', ')} @@ ${names.join(', ')}`
  for (const line of lines) {
    const test = testOf(
      line,
      others.map(other => other.lines),
      names,
    )
    const has = unit =>
      flagged.length === 1 && line !== UNCHANGED
        ? names.every(name => test(unit, [name], resourcesAt))
        : test(unit, names, resourcesLike)
    tally.hold(test && flagged.every(has), 'own line', `${where}: ${line}`)
  }
  for (const other of others) {
    const label = other.among ?? among
    const rest = (label ? unitsIn(units, label) : units).filter(unit => !flagged.includes(unit))
    let having = other.unit ? [unitNamed(units, other.unit)].filter(Boolean) : rest
    for (const line of other.lines) {
      const test = testOf(line, [lines], names)
      const left = test && having.filter(unit => test(unit, names, resourcesLike))
      const quote = `${where}: ${other.unit ?? `${other.count} others`}${label ? ` in ${label}` : ''}: ${line}`
      tally.hold(left && left.length >= other.count, 'line of the others', quote, `${left?.length} have it`)
      if (left?.length >= other.count) having = left
    }
  }
}

function testOf(line, opposite, names) {
  if (line === ABSENT) return (unit, addresses) => addresses.some(name => !unit.resources.some(isAt(name)))
  if (line === UNCHANGED) {
    const sides = opposite.map(lines => lines.map(claimOf).filter(Boolean)).filter(claims => claims.length)
    const hasAll = (unit, name, claims) =>
      counterparts(unit, name).some(resource => claims.every(claim => holds(claim, resource)))
    return sides.length
      ? unit => sides.every(claims => names.some(name => !hasAll(unit, name, claims)))
      : undefined
  }
  const claim = claimOf(line)
  return (
    claim &&
    ((unit, addresses, find) => addresses.some(name => find(unit, name).some(one => holds(claim, one))))
  )
}

const isAt = name => resource => resource.address === name || `${resource.type}.*` === name

function counterparts(unit, name) {
  const found = resourcesAt(unit, name)
  const alike = unit.resources.filter(({ address }) => local(address) === local(name))
  return found.length || alike.length > 1 ? found : alike
}

/** "Same value in `x`": a new value that the contrasts show, and do not hide, is in that plan too. */
export function hasSameValue(contrasts, flagged, other) {
  const shown = contrasts
    .flatMap(({ lines }) => lines.flatMap(line => claimOf(line)?.readings ?? []))
    .map(({ now }) => now)
    .filter(now => now !== undefined && !isHidden(now) && now !== '(known after apply)')
  const { words = [] } = flagged.resources[0] ?? {}
  const isIn = (now, value) =>
    fits(now, value, words) ||
    (typeof value === 'string' &&
      linesOf(value).some(line =>
        [line.whole, line.bare, line.value ?? ''].some(text => fitsText(now, text, words)),
      ))
  const resources = [...other.all, ...other.resources]
  return shown.some(now =>
    resources.some(({ after }) =>
      now.startsWith('{') ? fits(now, after, words) : leavesOf(after).some(({ value }) => isIn(now, value)),
    ),
  )
}
