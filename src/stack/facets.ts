import { type ActionKind, kindOf, orderInWords, verbOf } from '../model/action.js'
import { agreeing, code, joined, listed, type Phrase, say, strong } from '../model/phrase.js'
import type { Change } from '../model/plan.js'
import type { Deviation } from './deviation.js'
import type { Instance } from './member.js'

/** What a change can do to a resource. One change may do several: move it and update it. */
export type Facet = ActionKind | 'move' | 'import'

export function facetsOf({ action, movedFrom, importing }: Change): Facet[] {
  const facets: Facet[] = action === 'no-op' ? [] : [kindOf(action)]
  return [...facets, ...(movedFrom ? ['move' as const] : []), ...(importing ? ['import' as const] : [])]
}

export function verbFor(facet: Facet): string {
  return facet === 'move' || facet === 'import' ? facet : verbOf(facet)
}

export function shortAddress({ key, change }: Instance): string {
  const resource = key.slice(key.lastIndexOf('.', key.lastIndexOf('.') - 1) + 1)
  return key + change.address.slice(change.address.indexOf(resource) + resource.length)
}

export function doing(
  { member, change, key }: Instance,
  facet: Facet,
  shown: string,
): Omit<Deviation, 'kind' | 'peersDo'> {
  const order = facet === 'replace' ? orderInWords(change.action) : undefined
  const remarks: Phrase[] = [
    order ? [order] : [],
    change.forcedBy ? say`forced by ${listed(change.forcedBy)}` : [],
    change.reason ? [code(change.reason)] : [],
  ]
  const told = joined(
    remarks.filter(remark => remark.length),
    '; ',
  )
  return {
    key,
    subject: { unit: member.name, address: change.address, action: change.action },
    does: say`${strong(agreeing(1, verbFor(facet)))} ${code(shown)}${told.length ? say` (${told})` : ''}`,
  }
}
