import { diffOf } from '../diff/diff.js'
import { parseAddress } from '../model/address.js'
import { type Diff, existsOn, isChanged, type Side } from '../model/diff.js'
import type { SecretSet } from '../model/secret-set.js'
import { SENSITIVE, unquoted, type Value } from '../model/value.js'
import { wordsOf } from '../model/words.js'
import { standingOfResource } from '../secrets/resources.js'
import { SecretNames } from '../secrets/secret-names.js'
import { standingsBelow } from '../secrets/secret-values.js'
import { IN_THE_OPEN, type Standing } from '../secrets/standing.js'
import { type Decoded, decoded } from './base64.js'
import { type Sides, stringValue } from './values.js'

const SIDES = ['before', 'after'] as const
/** Names under which base64 stays encoded. The list is broad, since leaving a value encoded hides nothing. */
const KEY_MATERIAL =
  /\b(?:secrets?|secretsmanager|sensitive|keys?|keystore|keytab|kubeconfig|certs?|certificates?|auths?|plaintext)\b/
const SAYS_ENCODED = /base64|b64|(?:user|custom).?data/i
/** A shorter value may be a word that decodes by chance. */
const SHORTEST = 8

/** The diff of two sides, in which changed base64 is the text that it stands for. `address` is a resource's. */
export function decodedDiffOf(sides: Sides, address?: string, secrets?: SecretSet): Diff {
  const diff = diffOf(sides.before, sides.after)
  if (!holdsCandidate(diff) || namesKeyMaterial(address && parseAddress(address).type)) return diff
  const names = new SecretNames()
  // Only plan JSON has the strings as they were before marked values were erased from them.
  const spellings = {
    before: spellingsIn(secrets && sides.before),
    after: spellingsIn(secrets && sides.after),
  }
  const visit = (node: Diff, standing: Standing, path: string): Diff => {
    if (!isChanged(node) || node.kind === 'unknown' || isSecret(standing) || namesKeyMaterial(node.key))
      return node
    if (node.kind === 'scalar' || node.kind === 'text')
      return (isCandidate(node) ? decodedNode(node, path, spellings, secrets) : undefined) ?? node
    if (!node.children) return node
    const standingOf = standingsBelow(node, standing, names)
    node.children = node.children.map(child => visit(child, standingOf(child), `${path}.${child.key ?? ''}`))
    return node
  }
  return visit(diff, address ? standingOfResource(address, diff, names) : IN_THE_OPEN, '')
}

function namesKeyMaterial(name = ''): boolean {
  return KEY_MATERIAL.test(wordsOf(name).join(' '))
}

function isSecret({ isNamedSecret, isUnderSecret, isSecretData, isNameless }: Standing): boolean {
  return isNamedSecret || isUnderSecret || isSecretData === true || isNameless === true
}

function holdsCandidate(node: Diff): boolean {
  return isChanged(node) && (isCandidate(node) || (node.children?.some(holdsCandidate) ?? false))
}

/** A cheap test for what may be base64, which spares most resources the search for secrets' names. */
function isCandidate(node: Diff): boolean {
  return SIDES.some(side => {
    const start = node.kind === 'text' ? node.children?.find(line => existsOn(side, line)) : node
    const printed = unquoted(start?.[side] ?? '')
    if (printed.includes(SENSITIVE)) return start?.kind !== 'sensitive'
    return printed.length >= SHORTEST && printed.length % 4 === 0 && !/[^A-Za-z\d+/=]/.test(printed)
  })
}

/** Each string's original text, by how it is printed. Undefined where two originals are printed alike. */
type Spellings = Map<string, string | undefined>

function spellingsIn(side: Value | undefined): Spellings {
  const spellings: Spellings = new Map()
  const values = side ? [side] : []
  for (const value of values) {
    if (value.kind === 'json') values.push(value.value)
    else if (value.kind === 'list') for (const item of value.items) values.push(item)
    else if (value.kind === 'object') for (const member of value.members.values()) values.push(member)
    else if ((value.kind === 'scalar' || value.kind === 'text') && value.spelling !== undefined) {
      const reading = value.kind === 'text' ? value.lines.join('\n') : value.printed
      const isAlone = !spellings.has(reading) || spellings.get(reading) === value.spelling
      spellings.set(reading, isAlone ? value.spelling : undefined)
    }
  }
  return spellings
}

function stringOn(side: Side, node: Diff, spellings: Spellings): string | undefined {
  if (node.kind === 'text') {
    const reading = (node.children ?? []).flatMap(line => line[side] ?? []).join('\n')
    return reading ? (spellings.get(reading) ?? `${reading}\n`) : undefined
  }
  const printed = node[side]
  if (printed === SENSITIVE || !printed?.startsWith('"')) return printed
  return spellings.get(printed) ?? (JSON.parse(printed) as string)
}

function decodedNode(
  node: Diff,
  path: string,
  spellings: Record<Side, Spellings>,
  secrets: SecretSet | undefined,
): Diff | undefined {
  const strings = SIDES.map(side => stringOn(side, node, spellings[side]))
  const found = strings.map(string => (string ? decoded(string) : undefined))
  const texts = found.filter(one => one !== undefined)
  const last = texts.at(-1)
  if (!last || !(SAYS_ENCODED.test(path) || texts.some(readsAsDocument))) return undefined
  if (texts.some(({ text }) => text.startsWith('-----BEGIN') || secrets?.has(text.trim()))) return undefined
  const [before, after] = strings.map((string, at) => documentOf(found[at]?.text ?? string, secrets))
  const opened: Diff = { ...diffOf(before, after), encoding: last.encoding, undecoded: node }
  if (node.key !== undefined) opened.key = node.key
  return isChanged(opened) ? opened : { ...opened, action: 'update', only: 'encoding' }
}

/** One word in base64, such as `user:password`, is more often a credential than a text. */
function readsAsDocument({ text }: Decoded): boolean {
  return /\S\s+\S|^[[{<]/.test(text)
}

/** The line feed makes even one line a `text`, so that it is compared and redacted as a script is. */
function documentOf(text: string | undefined, secrets: SecretSet | undefined): Value | undefined {
  return text ? stringValue(`${text}\n`, 0, secrets) : undefined
}
