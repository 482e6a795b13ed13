import { isChanged } from '../../model/diff.js'
import type { Row } from './rows.js'

/** A row, and whose it is. */
export interface Held {
  unit: string
  row: Row
}

/** The rows that stand in the same place in several resources. */
export type Slot = Held[]

/** Lays lists of rows on top of each other, and keeps the order that each has. */
export function slotsOf(lists: { unit: string; rows: Row[] }[]): Slot[] {
  interface Link {
    slot: Slot
    next?: Link
  }
  const head: Link = { slot: [] }
  // A row that one list has twice takes two slots. `seen` counts its occurrences in `list`, the latest to have it.
  const byIdentity = new Map<string, { links: Link[]; list: unknown; seen: number }>()
  for (const list of lists) {
    const { unit, rows } = list
    let previous = head
    for (const row of rows) {
      const identity = identityOf(row)
      const recurring = byIdentity.get(identity) ?? { links: [], list, seen: 0 }
      if (recurring.links.length === 0) byIdentity.set(identity, recurring)
      if (recurring.list !== list) {
        recurring.list = list
        recurring.seen = 0
      }
      let link = recurring.links[recurring.seen++]
      if (!link) {
        link = previous.next = { slot: [], next: previous.next }
        recurring.links.push(link)
      }
      link.slot.push({ unit, row })
      previous = link
    }
  }
  const slots: Slot[] = []
  for (let link = head.next; link; link = link.next) slots.push(link.slot)
  return slots
}

/** An attribute is known by its key, and an element by what the comparison aligned it with. */
function identityOf({ node, text, glyph, children }: Row): string {
  const kind = `${children ? 'nested' : 'leaf'} ${String(isChanged(node))}`
  if (node.key !== undefined) return `${kind} key ${node.key}`
  if (node.kind === 'hidden') return 'hidden'
  // The value inside `jsonencode` has its attribute's name in its text.
  const isAligned = node.place !== undefined && isChanged(node) && !text.includes('jsonencode(')
  return isAligned ? `${kind} ${glyph} ${node.place ?? 0}` : `${kind} ${text}`
}
