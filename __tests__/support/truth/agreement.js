// Whether all plans make the same edits, but for their own names and ids.
import { escaped } from './prose.js'
import { leavesOf, linesOf, UNKNOWN, without } from './trees.js'
import { changesHiddenValue } from './units.js'

const ID_OR_TIME =
  /\d{4}-\d\d-\d\dt[\d:.]+z?|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|\b(?=[a-z]*\d)[0-9a-z]{8,}\b/g

/** Why they do not agree, if they do not. */
export function disagreement(units) {
  const hiding = units.find(unit => unit.resources.some(changesHiddenValue))
  if (hiding && units.length > 1) return `${hiding.name} changes a hidden value`
  const [first, ...rest] = units
  for (const unit of rest) {
    const words = [first, unit].flatMap(either => either.resources.flatMap(resource => resource.words))
    const [ours, theirs] = [first, unit].map(either => [...new Set(editsOf(either).map(erasing(words)))])
    const [odd] = [...without(ours, theirs, String), ...without(theirs, ours, String)]
    if (odd) return `${first.name} and ${unit.name} differ in: ${odd}`
  }
  return undefined
}

function erasing(words) {
  const patterns = words.filter(word => !/^\d+$/.test(word)).map(escaped)
  const names = new RegExp(`(?<![a-z0-9])(?:${patterns.join('|')})(?![a-z0-9])`, 'g')
  return edit =>
    edit
      .toLowerCase()
      .replace(ID_OR_TIME, '#')
      .replace(names, '#')
      .replace(/#(?:[-_./ ](?:#|\d\b))+/g, '#')
}

function editsOf({ resources }) {
  return resources.flatMap(({ type, verbs, before, after }) => {
    if (verbs.includes('read')) return []
    const [old, now] = [before, after].map(factsOf)
    const unknown = now.filter(({ value }) => value === UNKNOWN).map(({ path }) => path)
    const isKnown = ({ path }) => !unknown.some(prefix => path.startsWith(prefix))
    const keyOf = ({ path, value }) => `${path} = ${JSON.stringify(value)}`
    const gone = after ? without(old, now, keyOf).filter(isKnown) : []
    return [
      `${verbs} ${type}`,
      ...gone.map(fact => `${type} - ${keyOf(fact)}`),
      ...without(now, old, keyOf)
        .filter(isKnown)
        .map(fact => `${type} + ${keyOf(fact)}`),
    ]
  })
}

const factsOf = tree =>
  leavesOf(tree).flatMap(({ path, value }) =>
    typeof value === 'string' && value.includes('\n')
      ? linesOf(value).map(({ parents, whole }) => ({ path: `${path}: ${parents.join('.')}`, value: whole }))
      : [{ path, value }],
  )
