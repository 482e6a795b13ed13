import { nameOfElement } from '../../diff/element-names.js'
import { inlineOf } from '../../diff/inline.js'
import { sum } from '../../model/collections.js'
import type { Diff } from '../../model/diff.js'
import { HIDDEN, unquoted } from '../../model/value.js'

const LONGEST_LABEL = 48

/** The path of an object's member, in Terraform's manner. */
export function memberPath(above: string, key: string): string {
  if (!/^[\w:/-]+$/.test(key)) return `${above}[${JSON.stringify(key)}]`
  return above ? `${above}.${key}` : key
}

/** What tells an object from the others in its list: its name, else a value that only it has, else its index. */
export function labelOf(element: Diff, list: Diff): string | undefined {
  const name = nameOfElement(element)
  const all = list.children ?? []
  if (name !== undefined)
    return name === HIDDEN || (list.key === 'metadata' && all.length === 1) ? undefined : name
  if (all.length === 1 || element.action !== 'update') return undefined
  const textOf = (member: Diff): string => inlineOf(member, 'after')
  const isShared = (member: Diff): boolean =>
    all.some(
      other =>
        other !== element &&
        other.children?.some(theirs => theirs.key === member.key && textOf(theirs) === textOf(member)),
    )
  const telling = element.children?.find(
    member =>
      member.action === 'no-op' &&
      member.kind !== 'hidden' &&
      textOf(member).length <= LONGEST_LABEL &&
      !textOf(member).includes(HIDDEN) &&
      !isShared(member),
  )
  if (telling) return `${telling.key ?? ''} = ${unquoted(textOf(telling).replace(/^\[(.*)\]$/, '$1'))}`
  // Text does not tell where among its hidden blocks one stands.
  if (list.areBlocks) return undefined
  return String(
    sum(all.slice(0, all.indexOf(element)), other => (other.action === 'delete' ? 0 : (other.count ?? 1))),
  )
}
