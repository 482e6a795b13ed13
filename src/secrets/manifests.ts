import { type OutlineLine, outlineOf } from '../diff/outline.js'
import { type Diff, memberOf, valueOf } from '../model/diff.js'
import { unquoted } from '../model/value.js'
import { decodedText } from './base64.js'
import { hidesMembers } from './neighbours.js'

const DATA_KEYS = new Set(['data', 'stringData', 'binaryData'])
const KIND_SECRET = /^\s*(?:- )?["']?kind["']?: *["']?Secret["']?,?\s*(?:#|$)/

/** Whether this member of an object is the data of a Kubernetes Secret. */
export function isDataOfSecret(object: Diff, member: Diff): boolean {
  if (!DATA_KEYS.has(member.key ?? '')) return false
  const kind = memberOf(object, 'kind')
  if (kind) return kind.before === '"Secret"' || kind.after === '"Secret"'
  // Plan text hides an unchanged `kind`. Base64 then tells a Secret from a ConfigMap.
  if (!hidesMembers(object)) return false
  const isEncoded = (value: Diff): boolean =>
    value.kind === 'scalar' && /^[ -~\n]{4}/.test(decodedText(unquoted(valueOf(value) ?? '')) ?? '')
  return member.key === 'stringData' || (member.children ?? []).some(isEncoded)
}

/** The lines of a text that are the data of a Kubernetes Secret. */
export function linesOfSecretData(text: Diff): Set<Diff> {
  const found = new Set<Diff>()
  if (!text.children?.some(line => KIND_SECRET.test(valueOf(line) ?? ''))) return found
  for (const side of ['before', 'after'] as const) {
    const lines = outlineOf(text, side)
    const owners = new Map<OutlineLine, OutlineLine | number>()
    const secrets = new Set<OutlineLine | number | undefined>()
    let document = 0
    for (const line of lines) {
      const raw = valueOf(line.node) ?? ''
      if (/^\s*---\s*(?:#|$)/.test(raw)) document++
      owners.set(line, line.isItem ? line : (line.parent ?? document))
      if (KIND_SECRET.test(raw)) secrets.add(owners.get(line))
    }
    for (const line of lines) {
      const isData = DATA_KEYS.has(line.key ?? '') && secrets.has(owners.get(line))
      // If `data` is an item's first key (`- data:`), the whole manifest nests under it and is hidden with it.
      if (isData || (line.parent && found.has(line.parent.node))) found.add(line.node)
    }
  }
  return found
}
