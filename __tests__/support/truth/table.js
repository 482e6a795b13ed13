// Holds each cell of the table of edits against the units of its column.
import { holds } from './lines.js'
import { columnsOf, rowsOf } from './rows.js'
import { isVague } from './values.js'

export function checkTable(table, { units, tally }) {
  const columns = columnsOf(table.header.slice(1), units)
  for (const { title, size, units: inColumn } of columns)
    tally.hold(inColumn && inColumn.length === size, 'column', title, `${inColumn?.length} units`)
  const rows = rowsOf(table)
  const edits = rows.flatMap(row => (row.subject ? editsOf(row) : []))
  for (const row of rows) {
    for (const line of row.unread) tally.skip('row', line)
    row.cells.forEach((parts, index) => {
      for (const part of parts) checkCell(row, part, columns[index], edits, tally)
    })
    if (row.subject?.names.length > 1 && row.subject !== rows[rows.indexOf(row) - 1]?.subject)
      checkNames(row, units, tally)
  }
}

/** Every different set of lines that a row shows. */
function editsOf({ subject, reaches, claims, cells }) {
  const parts = cells.flat().filter(part => part.count && part.claims)
  const edits = parts
    .map(part => [...claims, ...part.claims])
    .map(ofVariant => ({ subject, reaches, claims: ofVariant, key: keyOf(ofVariant) }))
  return [...new Map(edits.map(edit => [edit.key, edit])).values()]
}

const keyOf = claims => claims.map(({ path, shown }) => `${path} ${shown}`).join('\n')

function resourcesOf({ tests, operation }, unit) {
  return unit.resources.filter(
    resource => tests.some(test => test(resource)) && (!operation || holds(operation, resource)),
  )
}

function checkCell({ subject, reaches, claims: shared, unread, quote }, part, column, edits, tally) {
  const said = `${quote} | ${column.title}: ${part.text}`
  if (!subject || !part.claims || column.units?.length !== column.size) return tally.skip('cell', said)
  const claims = [...shared, ...part.claims]
  const hasAll = resources =>
    resources.length > 0 && claims.every(claim => resources.some(resource => holds(claim, resource)))
  const having = column.units.filter(unit => hasAll(resourcesOf(subject, unit)))
  const count = part.count === 'all' ? column.size : part.count
  if (count > having.length && subject.isCut) return tally.skip('cell', said)
  // Lines that were cut or not read may be what tells the counted units from the rest.
  // Edits that are only counted may be any of those that the other rows leave.
  const isUntold = unread.length > 0 || claims.some(({ shown }) => shown?.includes('different edits'))
  if (count < having.length && isUntold) return tally.skip('cell', said)
  if (count <= having.length && count > having.filter(reaches).length)
    return tally.hold(false, 'cell too high', said, `${having.filter(reaches).length} of the named units do`)
  const mustCount = unit =>
    hasAll(
      resourcesOf(subject, unit).filter(
        resource => !isShownElsewhere({ subject, reaches, claims }, unit, resource, edits),
      ),
    )
  const verdict =
    count === having.length || (count < having.length && count >= having.filter(mustCount).length)
  if (count <= having.length)
    return tally.hold(
      verdict,
      'cell too low',
      said,
      `${having.length} do: ${having.slice(0, 5).map(({ name }) => name)}`,
    )
  const odd = column.units.find(unit => !having.includes(unit) && resourcesOf(subject, unit).length > 0)
  const missed =
    odd && claims.find(claim => !resourcesOf(subject, odd).some(resource => holds(claim, resource)))
  const example = missed ? `; not ${odd.name}: ${missed.path} ${missed.shown}` : ''
  return tally.hold(false, 'cell too high', said, `${having.length} do${example}`)
}

/**
 * A row need not count what another row shows better: under its own verb, with more lines, or with the
 * value that this row only sums up. A row of "other" resources, or of named units, leaves the rest to other rows.
 */
function isShownElsewhere({ subject, reaches, claims }, unit, resource, edits) {
  if (!subject.operation && !resource.verbs.includes('update')) return true
  const isLoose = !reaches(unit) || claims.some(claim => claim.any || isVague(claim.shown))
  const paths = claimed => claimed.map(({ path }) => path)
  return edits.some(edit => {
    if (edit.subject === subject && edit.key === keyOf(claims)) return false
    if (!edit.reaches(unit) || !resourcesOf(edit.subject, unit).includes(resource)) return false
    if (edit.subject !== subject && (subject.isOther || (isLoose && !claims.length))) return true
    const same = edit.claims.filter(({ path }) => paths(claims).includes(path))
    const hasMore = same.length > claims.filter(({ path }) => paths(same).includes(path)).length
    return same.length > 0 && (isLoose || hasMore) && same.every(claim => holds(claim, resource))
  })
}

/** Each resource that a row lists has the row's lines somewhere. */
function checkNames({ subject, claims, quote }, units, tally) {
  const resources = units.flatMap(unit => resourcesOf(subject, unit))
  subject.tests.forEach((test, index) => {
    const matching = resources.filter(test)
    const verdict =
      matching.length > 0 && claims.every(claim => matching.some(resource => holds(claim, resource)))
    tally.hold(verdict, 'row', quote, `not so of ${subject.names[index]}`)
  })
}
