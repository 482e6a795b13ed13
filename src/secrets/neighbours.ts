import { type OutlineLine, outlineOf } from '../diff/outline.js'
import { type Diff, valueOf } from '../model/diff.js'
import { unquoted } from '../model/value.js'

const SWITCH =
  /^(?:is_?)?(?:value_?)?(?:secret|secured?|sensitive|masked|encrypt(?:ed)?|hidden|concealed|password)(?:_?value)?$/i
const KIND = /^(?:\w*type|visibility)$/i
const SECRET_KIND =
  /^(?:secure(?:_?(?:string|object|text))?|secret(?:_?(?:text|string))?|sensitive|encrypted|masked|concealed|password)$/i
const CARRIER = /^(?:\w*values?|text|content|data|default)$/i
const NAMING = /^(?:(?:variable|parameter|setting|property|(?:http_?)?header)_?(?:name|key)|header)$/i

/** Whether a key such as `value` or `content` holds an object's payload, which the other members describe. */
export function isCarrier(key: string): boolean {
  return CARRIER.test(key)
}

/** Whether plan text leaves out some of an object's members as unchanged. */
export function hidesMembers({ children = [] }: Diff): boolean {
  return children.some(({ kind }) => kind === 'hidden')
}

function saysSecret(key: string, value: string): boolean {
  return SWITCH.test(key) ? /^(?:true|yes)$/i.test(value) : KIND.test(key) && SECRET_KIND.test(value)
}

/** Whether a member such as `secure = true` or `type = "SecureString"` marks an object, before or after. */
export function isFlaggedSecret({ children = [] }: Diff): boolean {
  return children.some(({ key = '', before = '', after = '' }) =>
    [before, after].some(printed => saysSecret(key, unquoted(printed))),
  )
}

/** A member such as `variable_name`, which names a plain `value`. */
export function namingNeighbourIn({ children = [] }: Diff): Diff | undefined {
  return children.find(({ kind, key = '' }) => kind === 'scalar' && NAMING.test(key))
}

/** The lines of a text that hold a value which a line beside them marks as secret. */
export function linesFlaggedSecret(text: Diff): Set<Diff> {
  const found = new Set<Diff>()
  const flags = new Set(text.children?.filter(isFlagLine))
  if (flags.size === 0) return found
  const ownerOf = (line: OutlineLine): OutlineLine | undefined => (line.isItem ? line : line.parent)
  for (const side of ['before', 'after'] as const) {
    const lines = outlineOf(text, side)
    const flagged = new Set(lines.filter(({ node }) => flags.has(node)).map(ownerOf))
    for (const line of lines) {
      const isValue = isCarrier(line.key ?? '') && flagged.has(ownerOf(line))
      // The lines nested under `- value:` are the item's other members, and no part of the value.
      const isBelow = line.parent && !line.parent.isItem && found.has(line.parent.node)
      if (isValue || isBelow) found.add(line.node)
    }
  }
  return found
}

function isFlagLine(line: Diff): boolean {
  const [, key = '', value = ''] =
    /^\s*(?:- )?["']?(\w{1,40})["']? ?[:=] *["']?(\w{1,20})["']?,?\s*(?:#|$)/.exec(valueOf(line) ?? '') ?? []
  return saysSecret(key, value)
}
