import { compareText, groupBy, maxBy } from '../model/collections.js'
import { wordsOf } from '../model/words.js'
import type { Instance } from './member.js'
import { generalised } from './own-name.js'
import type { LineRow, Slot } from './slots.js'

/** Ids, addresses and other words that differ between units without making the element another one. */
const IDENTIFIER =
  /\b[\da-f]{8}-[\da-f-]{27}\b|\b\d+\.\d+\.\d+\.\d+(?:\/\d+)?|\b(?=[a-z]{0,40}\d)[a-z\d]{6,}\b/gi
const MOST_OPEN = 40

interface Element {
  words: string[]
  rows: LineRow[]
  instances: Set<Instance>
}

/** A list's lines, each side on its own: lists are sets, so what replaced what means nothing. */
export function sidesOfList(slot: Slot): Slot[] {
  const sideOnly = (dropped: 'before' | 'after', kept: 'before' | 'after'): Slot => ({
    ...slot,
    rows: slot.rows
      .filter(row => row.line[kept] !== undefined)
      .map(row => ({ ...row, line: { ...row.line, [dropped]: undefined } })),
  })
  return [sideOnly('after', 'before'), sideOnly('before', 'after')].filter(side => side.rows.length)
}

/**
 * Splits a list's rows into its elements across units. With `mergesAlike`, elements that look alike and
 * that no unit has both of are one element whose value differs.
 */
export function elementsOf(slot: Slot, mergesAlike: boolean): Slot[] {
  const texts = slot.rows.map(({ line }) => line.after ?? line.before ?? '')
  const forms = generalised(
    texts.map(text => (text.length > 2000 ? text : text.replace(IDENTIFIER, '#'))),
    slot.rows.map(row => row.instance.own),
  )
  const kinds = [...groupBy(slot.rows.keys(), index => forms[index] ?? '')]
  kinds.sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || compareText(a, b))
  const holders = new Set(slot.rows.map(row => row.instance)).size
  const elements: Element[] = []
  const open: Element[] = []
  for (const [form, indexes] of kinds) {
    const rows = indexes.map(index => slot.rows[index] as LineRow)
    const words = wordsOf(form.slice(0, 500))
    const candidates = open.filter(
      element =>
        likeness(words, element.words) >= 0.3 && !rows.some(row => element.instances.has(row.instance)),
    )
    const element = maxBy(candidates, candidate => likeness(words, candidate.words)) ?? {
      words,
      rows: [],
      instances: new Set(),
    }
    const isNew = element.rows.length === 0
    for (const row of rows) {
      element.rows.push(row)
      element.instances.add(row.instance)
    }
    if (isNew) elements.push(element)
    if (isNew && mergesAlike && element.instances.size < holders && open.length < MOST_OPEN)
      open.push(element)
  }
  const order = new Map(slot.rows.map((row, index) => [row, index]))
  return elements.map(({ rows }) => ({
    ...slot,
    rows: rows.sort((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0)),
  }))
}

function likeness(a: string[], b: string[]): number {
  if (a.length <= 1 && b.length <= 1) return 0.5
  return a.filter(word => b.includes(word)).length / Math.max(a.length, b.length)
}
