import { SecretSet, SHORTEST_PART } from '../../model/secret-set.js'
import { isCommonplace } from '../../secrets/commonplace.js'

/** A key and its value in JSON, YAML or a script: in double quotes, in single ones, or up to the line's end. */
const MEMBER =
  /(?<![\w.-])([\w.-]{1,100})["']?(?: ?= ?|: |:(?=")) {0,40}(?:"((?:[^"\\\n]|\\.){1,4000})"|'([^'\n]{1,4000})'|([^\s"'[{].*))/g
const SECRET_KEY = /(?:password|passwd|secret|token|(?:api|access|private)_?key)$/i
/** A run of letters and digits that no one would take for a word, a size or a region. */
const GENERATED = /[A-Za-z]\d{1,20}[A-Za-z]{1,20}\d|[A-Za-z]{6}\d/
/** ARNs, PEM markers, address ranges, IAM actions and dates. Erasing one could hide a risk or a key's start. */
const NEVER_SECRET = /^(?:arn:|-----|[\d.:]+\/\d+$|[a-z\d-]+:[A-Z*][A-Za-z*]*$|\d{4}-\d\d-\d\d$)/

/**
 * The values that a plan marks as sensitive. A marked document, such as a chart's values, may recur in another
 * notation. Its ordinary values are erased only inside a document, under the same key or as the same line.
 */
export class MarkedValues extends SecretSet {
  private readonly pieces = new Set<string>()

  addString(value: string): void {
    if (this.has(value)) return
    this.add(value)
    this.add(value.trim())
    if (!isDocument(value)) return
    for (const [, key = '', double, single, bare] of value.matchAll(MEMBER))
      this.addPiece(key, (double ?? single ?? bare ?? '').trim())
    for (const line of value.split('\n')) if (line.search(MEMBER) < 0) this.addPiece('', contentOf(line))
    for (const [, element = ''] of value.matchAll(/[[,] ?"([^"\\\n]*)"(?=[,\]])/g)) this.addPiece('', element)
  }

  override replaceIn(text: string, placeholder: string): string {
    const erased = super.replaceIn(text, placeholder)
    if (this.pieces.size === 0 || !isDocument(text)) return erased
    const erase = (whole: string, key: string, leaf: string): string => {
      const at = whole.lastIndexOf(leaf)
      return this.pieces.has(`${key}=${leaf}`)
        ? whole.slice(0, at) + placeholder + whole.slice(at + leaf.length)
        : whole
    }
    return erased
      .replace(MEMBER, (whole: string, key: string, ...leaves: (string | undefined)[]) =>
        erase(whole, key, (leaves[0] ?? leaves[1] ?? leaves[2] ?? '').trim()),
      )
      .replace(/.+/g, line => erase(line, '', contentOf(line)))
  }

  private addPiece(key: string, leaf: string): void {
    if (leaf.length < SHORTEST_PART || NEVER_SECRET.test(leaf) || isCommonplace(leaf) || /[:[{]$/.test(leaf))
      return
    if (SECRET_KEY.test(key) || (!/[\s.]/.test(leaf) && GENERATED.test(leaf))) this.add(leaf)
    else this.pieces.add(`${key}=${leaf}`)
  }
}

function isDocument(text: string): boolean {
  return text.startsWith('{') || text.startsWith('[') || text.includes('\n')
}

function contentOf(line: string): string {
  return line.trim().replace(/^- /, '')
}
