// Follows an attribute's name, as the comment spells it, into a resource before and after.
import { escaped } from './prose.js'
import { isTree, opened, UNKNOWN, without } from './trees.js'

const elements = values =>
  values.flatMap(raw => {
    const value = opened(raw)
    return Array.isArray(value) && value.length ? elements(value) : value === null ? [] : [value]
  })

/**
 * Each reading of the name, as the values found there before and after. Lists are spread, so that
 * `a.b` is the `b` of every element. `inText` is what is left of the name where it enters a text.
 */
export function placesOf(before, after, path) {
  return follow([before ?? null], [after ?? null], `.${path}`.replace(/^\.\[/, '['))
}

function follow(oldValues, newValues, path) {
  const [before, after] = [oldValues, newValues].map(values =>
    elements(values.filter(value => value !== undefined)),
  )
  const whole = [oldValues, newValues].map(values =>
    values.filter(value => value !== undefined && value !== null),
  )
  if (!path) {
    // An element of only a name and a value is shown as its value.
    const keys = [...before, ...after].filter(element => element?.name !== undefined).flatMap(Object.keys)
    const valueKeys = [...new Set(keys)].filter(key => /^value/.test(key))
    return [{ before, after, whole }, ...valueKeys.flatMap(key => follow(before, after, `.${key}`))]
  }
  if (path.startsWith(': ')) return [{ before, after, whole, inText: path.slice(2) }]
  const places = []
  for (const key of new Set([...before, ...after].filter(isTree).flatMap(Object.keys))) {
    const step = [`.${key}`, `[${JSON.stringify(key)}]`].find(spelling => path.startsWith(spelling))
    if (!step || !/^(?:$|[.[]|: )/.test(path.slice(step.length))) continue
    const below = values =>
      values.map(value => (value === UNKNOWN ? value : isTree(value) ? value[key] : undefined))
    places.push(...follow(below(before), below(after), path.slice(step.length)))
  }
  const [step, label] = /^\[((?:"[^"]*"|[^\]])*)\]/.exec(path) ?? []
  if (step)
    for (const [old, now] of pairsOf(before, after, label))
      places.push(...follow(old, now, path.slice(step.length)))
  return places
}

function pairsOf(before, after, label) {
  if (label === '*') return [[before, after]]
  const [gone, come] = [without(before, after), without(after, before)]
  const [old, now] = [before, after].map(values => values.filter(value => goesBy(value, label)))
  const pairs = old.length || now.length ? [[old, now]] : []
  // An element may get or lose its name in this change, and a position may count from either side.
  if (!old.length && now.length) pairs.push(...gone.map(element => [[element], now]))
  if (old.length && !now.length) pairs.push(...come.map(element => [old, [element]]))
  if (/^\d+$/.test(label)) {
    const [was, is] = [before[label], after[label]]
    pairs.push([[was], [is]])
    if (come.includes(is)) pairs.push(...[undefined, ...gone].map(element => [[element], [is]]))
    if (gone.includes(was)) pairs.push(...[undefined, ...come].map(element => [[was], [element]]))
  }
  return pairs
}

function goesBy(value, label) {
  if (!isTree(value)) return false
  const wanted = new RegExp(`^${escaped(label.replaceAll('"', '')).replace(/…|‹\w+›/g, '.*')}$`)
  return Object.entries(value).some(
    ([key, member]) => !isTree(member) && (wanted.test(member) || wanted.test(`${key} = ${member}`)),
  )
}
