// Reads the table of edits: its columns, its rows, and what each cell claims.
import { unitsIn } from './environments.js'
import { claimOf, editOf } from './lines.js'
import { named } from './names.js'
import { CODE, CODES, escaped, proseOf } from './prose.js'
import { typeOf, unitNamed } from './units.js'

const TITLE = new RegExp(
  `^(?:([a-z][a-z (),]*?) )??(other )?(${CODES}|resources of \\d+ types)(?: from (${CODES}))?(?: in (${CODES}))?$`,
)

/** `units` is undefined for a column whose units cannot be told. */
export function columnsOf(header, units) {
  const columns = header.map(cell => {
    const { text, codes, quote } = proseOf(cell.text)
    const [label] = codes(text)
    const size = /\((\d+)\)$/.exec(text)?.[1]
    const one = label && !size && unitNamed(units, label)
    const inColumn = label && size ? unitsIn(units, label) : one ? [one] : undefined
    return { title: quote(), size: Number(size ?? 1), units: inColumn, isRest: /^(?:other|Plans)/.test(text) }
  })
  const rest = units.filter(unit => !columns.some(column => column.units?.includes(unit)))
  // A plan that failed need not be in any column.
  const fitting = (inColumn, size) =>
    inColumn?.length === size ? inColumn : inColumn?.filter(unit => !unit.failed)
  return columns.map(column => ({
    ...column,
    units: fitting(column.isRest ? rest : column.units, column.size),
  }))
}

export function rowsOf(table) {
  const head = proseOf(table.header[0].text)
  const [prefix = ''] = head.codes(head.text)
  let subject
  return table.rows.map(([first, ...cells]) => {
    const prose = proseOf(first.text)
    const lines = prose.text.replaceAll('&emsp;', '\u2003').split('\n')
    // The parser trims a cell, so a row that goes on from the last is known by the table's source.
    const isIndented =
      /^\s/.test(lines[0]) ||
      new RegExp(`^\\| \\s+${escaped(first.text.replaceAll('|', '\\|'))} \\|`, 'm').test(table.raw)
    const title = isIndented ? undefined : lines.shift()
    if (title !== undefined) subject = subjectOf(title, prose, prefix)
    const [, last, scope] = new RegExp(`^(.*) in (${CODES})$`).exec(lines.at(-1) ?? '') ?? []
    const { claims, open, unread } = claimsIn(scope ? [...lines.slice(0, -1), last] : lines, prose)
    const reaches = scope ? scopeOf(scope, prose) : subject?.reaches
    const quote = `${isIndented ? `${subject?.title} ` : ''}${prose.quote().replace(/\s+/g, ' ')}`
    return {
      subject,
      reaches,
      claims,
      open,
      unread,
      quote,
      cells: cells.map(cell => partsOf(cell.text, open)),
    }
  })
}

function subjectOf(title, prose, prefix) {
  const [, verb, other, list, from, scope] = TITLE.exec(title.trim()) ?? []
  const operation = verb && claimOf(verb.replace(/, /g, ' and '))
  if (!list || (verb && !operation)) return undefined
  const names = list.startsWith('resources') ? [list] : prose.codes(list)
  const origins = prose.codes(from).flatMap(name => [named(name), named(name, prefix)])
  const comesFrom = ({ previous = '' }) =>
    !from || origins.some(test => test({ address: previous, type: typeOf(previous) }))
  return {
    title: prose.quote(title),
    operation,
    isOther: Boolean(other),
    names,
    tests: names
      .map(name => named(name, prefix))
      .map(test => resource => test(resource) && comesFrom(resource)),
    isCut: / more$/.test(list),
    reaches: scopeOf(scope, prose),
  }
}

/** A test of whether a unit is among those after " in ". */
function scopeOf(scope, prose) {
  const globs = prose.codes(scope).map(glob => new RegExp(`(?:^|/)${escaped(glob).replaceAll('\\*', '.*')}$`))
  return unit => !globs.length || / more$/.test(scope) || globs.some(glob => glob.test(unit.name))
}

/** `open` is an attribute whose values are in the cells. */
function claimsIn(lines, prose) {
  const [claims, unread] = [[], []]
  let path, open
  for (const line of lines) {
    const forces = line.includes('(forces replacement)')
    const bare = line.replace(' (forces replacement)', '').trim()
    const [first, second] = prose.codes(bare)
    if (
      !new RegExp(`^${CODE}(?: ${CODE})?$`).test(bare) ||
      /^\(and \d+ more|^\(…\) -> /.test(second ?? first)
    )
      unread.push(prose.quote(line))
    else if (second !== undefined) claims.push(editOf((path = first), second, forces))
    else if (path && /^[+-] | -> /.test(first)) {
      claims.push(editOf(path, first, forces))
      open = undefined
    } else open = { path: (path = first), forces }
  }
  return { claims, open, unread }
}

/** Each part is some values and how many units have them: a number, or 'all'. */
function partsOf(source, open) {
  const prose = proseOf(source)
  const text = prose.text.replace(/ \(⚠️ \d+(?: missing)?\)|⚠️\s*/gu, '').trim()
  const plain = { all: 'all', '✓': 'all', '·': 0 }[text] ?? (/^\d+$/.test(text) ? Number(text) : undefined)
  if (plain !== undefined) return [{ text, count: plain, claims: open ? [editOf(open.path)] : [] }]
  const parts = []
  let values = []
  const close = count => {
    const claims = values
      .filter(value => !/^\(and \d+ more/.test(value))
      .map(value => editOf(open.path, value))
    parts.push({ text: `${values.join(', ')} ×${count}`, count, claims })
    values = []
  }
  for (const line of text.split('\n')) {
    const [, value, count] = new RegExp(`^(${CODE})(?: ×(\\d+))?$`).exec(line.trim()) ?? []
    if (!value || !open) return [...parts, { text: prose.quote() }]
    values.push(...prose.codes(value))
    if (count) close(Number(count))
  }
  if (values.length) close('all')
  return parts
}
