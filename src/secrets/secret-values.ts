import { namingMemberOf } from '../diff/element-names.js'
import { keyPathsOf } from '../diff/outline.js'
import { type Diff, existsOn, isChanged, valueOf } from '../model/diff.js'
import { unquoted } from '../model/value.js'
import { isCommonplace } from './commonplace.js'
import { DOUBT, greatest, isSecretIn, looksGenerated } from './doubt.js'
import { isPlain, isReference } from './harmless.js'
import { isDataOfSecret, linesOfSecretData } from './manifests.js'
import {
  hidesMembers,
  isCarrier,
  isFlaggedSecret,
  linesFlaggedSecret,
  namingNeighbourIn,
} from './neighbours.js'
import { isAuthBlock, type SecretNames } from './secret-names.js'
import { both, IN_THE_OPEN, NAMED_SECRET, SECRET_BY_PLACE, type Standing, standingUnder } from './standing.js'

const SECRET_DATA: Standing = { ...IN_THE_OPEN, isSecretData: true }

/** The `password: ` or the dash of a line of text. The `=` that ends base64 follows no key. */
const LINE_KEY = /^\s*(?:- |export )?(?:["']?[\w./-]{1,60}["']? *(?::(?: +|$)|= *(?=[^=])))?/
const COMMAND = /^(?:\w*(?:args|arguments)|commands?|cmd|entry_?point)$/i

/** The standing of each child of a node. */
export function standingsBelow(
  node: Diff,
  standing: Standing,
  names: SecretNames,
): (child: Diff) => Standing {
  if (standing.isSecretData) return () => standing
  if (node.kind === 'text') {
    const keyPaths = keyPathsOf(node)
    const data = linesOfSecretData(node)
    const marked = linesFlaggedSecret(node)
    const flagged = afterFlags(node, standing, names)
    return line => {
      if (data.has(line)) return SECRET_DATA
      const byName = flagged.get(line) ?? standingUnder(keyPaths.get(line), standing, names)
      return marked.has(line) ? both(byName, SECRET_BY_PLACE) : byName
    }
  }
  if (node.kind === 'list') {
    const flagged = afterFlags(node, standing, names)
    return element => flagged.get(element) ?? standing
  }
  if (node.kind !== 'object') return () => standing
  const { ofMember, ...inherited } = standing
  let isFlagged: boolean | undefined
  return member => {
    const { key = '' } = member
    if (isDataOfSecret(node, member)) return SECRET_DATA
    const byName = /value$/i.test(key)
      ? standingOfValue(node, key, inherited, names)
      : standingUnder(key, inherited, names)
    const isMarked = isCarrier(key) && (isFlagged ??= isFlaggedSecret(node))
    return both(both(byName, ofMember?.(key)), isMarked ? SECRET_BY_PLACE : undefined)
  }
}

/** A `value` takes its standing from the name beside it, and from the block that it stands in. */
function standingOfValue(pair: Diff, key: string, above: Standing, names: SecretNames): Standing {
  const unnamed = standingUnder(key, above, names)
  const naming = namingMemberOf(pair) ?? namingNeighbourIn(pair)
  if (!naming && hasLostName(pair, key)) return { ...unnamed, isNameless: true }
  // If the pair is renamed, both its old and its new name count.
  const named = [naming?.after, naming?.before].flatMap(name =>
    name ? standingUnder(unquoted(name), unnamed, names) : [],
  )
  const standing = named.find(({ isNamedSecret }) => isNamedSecret) ?? named[0] ?? unnamed
  if (naming && names.read(unquoted(valueOf(naming) ?? '')).isPublic) return standing
  const doubt = greatest(
    ...[standing, ...named].map(({ doubt }) => doubt),
    isAuthBlock(pair.key) ? DOUBT.strong : DOUBT.none,
    above.doubtBelow === DOUBT.none ? DOUBT.none : DOUBT.fair,
    // Plan text leaves out a `secret = true` that does not change.
    hidesMembers(pair) ? DOUBT.faint : DOUBT.none,
  )
  return { ...standing, doubt }
}

function hasLostName(pair: Diff, valueKey: string): boolean {
  return hidesMembers(pair) && pair.key === undefined && /^(?:parameter_?|header_?)?value$/i.test(valueKey)
}

/** The standing of each argument after a flag such as `--password`, or after an element that plan text hides. */
function afterFlags(node: Diff, standing: Standing, names: SecretNames): Map<Diff, Standing> {
  const found = new Map<Diff, Standing>()
  for (const side of ['before', 'after'] as const) {
    let next: Standing | undefined
    for (const child of node.children ?? []) {
      if (!existsOn(side, child)) continue
      const printed = child[side] ?? ''
      const argument = next || printed.includes('-') ? bareValueOf(child, printed).replace(/ \\$/, '') : ''
      if (next && !child.children && !argument.startsWith('-')) found.set(child, next)
      if (child.kind === 'hidden')
        next = COMMAND.test(node.key ?? '') ? { ...standing, isNameless: true } : undefined
      else next = names.isSecretFlag(argument) ? NAMED_SECRET : undefined
    }
  }
  return found
}

/** What stands before the value on a line of text. */
export function keyOfLine(line: string): string {
  return LINE_KEY.exec(line)?.[0] ?? ''
}

/** A leaf's value without its quotes, or a line's without its key. */
function bareValueOf({ kind }: Diff, printed: string): string {
  if (kind !== 'line') return unquoted(printed)
  const value = printed.slice(keyOfLine(printed).length).trim()
  return /^(["']).*\1,?$/.test(value) ? value.slice(1, value.endsWith(',') ? -2 : -1) : value
}

export function isSecretAt(standing: Standing, node: Diff, printed: string): boolean {
  const { isNamedSecret, isUnderSecret, isAboutSecret, isSecretData, isNameless, doubt } = standing
  const isByName = isNamedSecret || (isUnderSecret && !isAboutSecret)
  if (!isByName && !isSecretData && !isNameless && doubt === DOUBT.none) return false
  const bare = bareValueOf(node, printed)
  if (bare === '' || isReference(bare)) return false
  return (
    isByName || isSecretData === true || (isNameless === true && !isPlain(bare)) || isSecretIn(doubt, bare)
  )
}

/** The values that are surely secrets, in or beside a change. They may turn up again elsewhere, or in an error. */
export function collectSecrets(
  node: Diff,
  standing: Standing,
  names: SecretNames,
  add: (secret: string) => void,
): void {
  if ((standing.isNamedSecret || standing.doubt >= DOUBT.fair) && node.kind !== 'sensitive')
    for (const printed of node.kind === 'unknown' ? [node.before] : [node.before, node.after]) {
      if (!printed || !isSecretAt(standing, node, printed)) continue
      const bare = bareValueOf(node, printed)
      if (standing.isNamedSecret ? !isCommonplace(bare) : looksGenerated(bare)) add(bare)
    }
  if (!node.children) return
  const standingOf = standingsBelow(node, standing, names)
  for (const child of node.children)
    if (isChanged(child) || !child.children) collectSecrets(child, standingOf(child), names, add)
}
