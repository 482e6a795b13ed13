// Reads plan JSON into units and what each does to its resources.
import { withSpellings } from './environments.js'
import { wordsOf } from './prose.js'
import { fingerprint, withUnknowns } from './trees.js'

const VERBS = { create: 'create', update: 'update', delete: 'destroy', read: 'read', forget: 'forget' }
const KEY = /\[(?:"(?:[^"\\]|\\.)*"|[^\]]*)\]/g

export const keyless = address => address.replace(KEY, '')
export const local = address => keyless(address).replace(/^(?:module\.[^.]+\.)+/, '')
export const typeOf = address => local(address).replace(/\.[^.]*$/, '')

export function unitOf(name, plan) {
  const all = (plan.resource_changes ?? []).map(entry => resourceOf(entry, name))
  const outputs = outputsOf(plan.output_changes ?? {}, name)
  const resources = [...all, outputs].filter(({ verbs }) => verbs.length)
  return { name, failed: plan.errored === true, all, resources, changes: resources.length > 0 }
}

function resourceOf({ address, previous_address: previous, action_reason: reason, change }, unit) {
  const { actions } = change
  const verb = actions.length > 1 ? 'replace' : VERBS[actions[0]]
  const verbs = [verb, previous && previous !== address && 'move', change.importing && 'import']
  return {
    address,
    previous,
    type: typeOf(address),
    verbs: verbs.filter(Boolean),
    first: VERBS[actions[0]],
    reason,
    // Terraform 0.12 does not say what forces a replacement, so any attribute may.
    forcedBy: change.replace_paths?.map(([key]) => key) ?? (verb === 'replace' ? [''] : []),
    before: change.before,
    after: withUnknowns(change.after, change.after_unknown),
    sensitive: [change.before_sensitive, change.after_sensitive],
    words: withSpellings(
      wordsOf(`${unit} ${address.match(KEY) ?? ''} ${address.match(/(?<=module\.)[\w-]+/g) ?? ''}`),
    ),
  }
}

/** The outputs that change, as the attributes of one resource. */
function outputsOf(changes, unit) {
  const changed = Object.entries(changes).filter(([, { actions }]) => actions[0] !== 'no-op')
  const side = pick => Object.fromEntries(changed.map(([name, change]) => [name, pick(change)]))
  return {
    address: 'outputs',
    type: 'outputs',
    verbs: changed.length ? ['update'] : [],
    forcedBy: [],
    before: side(change => change.before),
    after: side(change => withUnknowns(change.after, change.after_unknown)),
    sensitive: [side(change => change.before_sensitive), side(change => change.after_sensitive)],
    words: withSpellings(wordsOf(unit)),
  }
}

/** Whether the resource gets a new value that Terraform marks as sensitive. */
export function changesHiddenValue({ before, after, sensitive }) {
  const differs = (marks, old, now) =>
    marks === true
      ? now !== undefined && now !== null && fingerprint(old) !== fingerprint(now)
      : Object.entries(marks || {}).some(([key, mark]) => differs(mark, old?.[key], now?.[key]))
  return sensitive.some(marks => differs(marks, before, after))
}

/** The one unit with this name, or with this as the telling part of its name. */
export function unitNamed(units, name) {
  const exact = units.find(unit => unit.name === name)
  const near = units.filter(unit => `/${unit.name}/`.includes(`/${name}/`))
  return exact ?? (near.length === 1 ? near[0] : undefined)
}
