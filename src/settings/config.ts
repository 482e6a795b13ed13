import { isNode, LineCounter, parseDocument } from 'yaml'
import { messageOf, UserError } from '../model/errors.js'
import { quoted } from '../model/phrase.js'
import { checkedOptions, type Options } from './resolve.js'

/** The `config` input is either a path or the YAML itself. */
export function isInlineConfig(value: string): boolean {
  return /\n|:(?:\s|$)|^\{/.test(value.trim())
}

/** Reads a config in YAML. `source` names it in errors. */
export function parseConfig(yaml: string, source: string): Options {
  const lineCounter = new LineCounter()
  const document = parseDocument(yaml, { lineCounter, prettyErrors: false })
  const [error] = document.errors
  if (error)
    throw new UserError(
      `${source}, line ${lineCounter.linePos(error.pos[0]).line}: this is not valid YAML. ${error.message}.`,
    )

  const placeOf = (path: (string | number)[]): string => {
    const nodes = path.map((_, index) => document.getIn(path.slice(0, index + 1), true))
    const offset = nodes.findLast(isNode)?.range?.[0] ?? 0
    const name = path
      .map(key => (typeof key === 'number' ? `[${key}]` : `.${key}`))
      .join('')
      .slice(1)
    return `${source}, line ${lineCounter.linePos(offset).line}${name && `, ${quoted(name)}`}`
  }
  let data: unknown
  try {
    data = document.toJS()
  } catch (cause) {
    throw new UserError(
      `${source}: this is not valid YAML. ${messageOf(cause)}. Put a value that starts with \`*\` in quotes.`,
    )
  }
  return checkedOptions(data ?? {}, placeOf)
}
