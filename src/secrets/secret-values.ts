import { nameOfElement, namingMemberOf } from '../diff/element-names.js'
import { keyPathsOf } from '../diff/outline.js'
import { type Diff, existsOn, isChanged } from '../model/diff.js'
import { unquoted } from '../model/value.js'
import { isCommonplace } from './commonplace.js'
import { isPlain, isReference } from './harmless.js'
import { isDataOfSecret, linesOfSecretData } from './manifests.js'
import type { SecretNames } from './secret-names.js'

/** Where a value stands, as far as its secrecy goes. */
export interface Standing {
  /** Its own name is a secret's. */
  isNamedSecret: boolean
  /** A name above it is. */
  isUnderSecret: boolean
  isAboutSecret: boolean
  /** It is in the data of a Kubernetes Secret, where no name is innocent. */
  isSecretData?: true
  /** Plan text leaves out the name that would tell. */
  isNameless?: true
}

export const IN_THE_OPEN: Standing = { isNamedSecret: false, isUnderSecret: false, isAboutSecret: false }
const AFTER_SECRET_FLAG: Standing = { ...IN_THE_OPEN, isNamedSecret: true }
const SECRET_DATA: Standing = { ...IN_THE_OPEN, isSecretData: true }

/** The `password: ` or the dash of a line of text. The `=` that ends base64 follows no key. */
const OWN_KEY = /^\s*(?:- |export )?(?:["']?[\w./-]{1,60}["']? *(?::(?: +|$)|= *(?=[^=])))?/
const COMMAND = /^(?:\w*(?:args|arguments)|commands?|cmd|entry_?point)$/i

/** The standing of each child of a node. */
export function standingsBelow(
  node: Diff,
  standing: Standing,
  names: SecretNames,
): (child: Diff) => Standing {
  if (standing.isSecretData) return () => standing
  const under = (key: string | undefined, above = standing): Standing => {
    if (!key || /^value$/i.test(key)) return above
    const { isSecret, holdsSecrets, isAbout } = names.read(key)
    return {
      isNamedSecret: isSecret,
      isUnderSecret: above.isUnderSecret || holdsSecrets,
      isAboutSecret: isAbout,
    }
  }
  if (node.kind === 'text') {
    const [keyPaths, data, flagged] = [
      keyPathsOf(node),
      linesOfSecretData(node),
      afterFlags(node, standing, names),
    ]
    return line => (data.has(line) ? SECRET_DATA : (flagged.get(line) ?? under(keyPaths.get(line))))
  }
  if (node.kind === 'list') {
    const flagged = afterFlags(node, standing, names)
    return element => flagged.get(element) ?? standing
  }
  if (node.kind !== 'object') return () => standing
  return member => {
    const { key = '' } = member
    if (isDataOfSecret(node, member)) return SECRET_DATA
    if (!/value$/i.test(key)) return under(key)
    const naming = namingMemberOf(node)
    if (!naming) return hasLostName(node, key) ? { ...under(key), isNameless: true } : under(key)
    // A pair that is renamed has had two names.
    const pairNames = [naming.before, nameOfElement(node)].map(name =>
      under(name && unquoted(name), under(key)),
    )
    return pairNames.find(pairName => pairName.isNamedSecret) ?? pairNames[1] ?? standing
  }
}

function hasLostName(pair: Diff, valueKey: string): boolean {
  const hidesMembers = pair.children?.some(({ kind }) => kind === 'hidden') ?? false
  return hidesMembers && pair.key === undefined && /^(?:parameter_?|header_?)?value$/i.test(valueKey)
}

/** The arguments that follow a flag such as `--password`, before or after the change, or one that plan text hides. */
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
      else next = names.isSecretFlag(argument) ? AFTER_SECRET_FLAG : undefined
    }
  }
  return found
}

/** What stands before the value on a line of text. */
export function keyOfLine(line: string): string {
  return OWN_KEY.exec(line)?.[0] ?? ''
}

/** A leaf's value without its quotes, or a line's without its key. */
function bareValueOf({ kind }: Diff, printed: string): string {
  if (kind !== 'line') return unquoted(printed)
  const value = printed.slice(keyOfLine(printed).length).trim()
  return /^(["']).*\1,?$/.test(value) ? value.slice(1, value.endsWith(',') ? -2 : -1) : value
}

export function isSecretAt(standing: Standing, node: Diff, printed: string): boolean {
  const { isNamedSecret, isUnderSecret, isAboutSecret, isSecretData, isNameless } = standing
  const isByName = isNamedSecret || (isUnderSecret && !isAboutSecret)
  if (!isByName && !isSecretData && !isNameless) return false
  const bare = bareValueOf(node, printed)
  return bare !== '' && !isReference(bare) && (isByName || isSecretData === true || !isPlain(bare))
}

/** The values under a secret's own name, in or beside a change. They may turn up again elsewhere, or in an error. */
export function collectSecrets(
  node: Diff,
  standing: Standing,
  names: SecretNames,
  add: (secret: string) => void,
): void {
  if (standing.isNamedSecret && node.kind !== 'sensitive')
    for (const printed of node.kind === 'unknown' ? [node.before] : [node.before, node.after])
      if (printed && isSecretAt(standing, node, printed) && !isCommonplace(bareValueOf(node, printed)))
        add(bareValueOf(node, printed))
  if (!node.children) return
  const standingOf = standingsBelow(node, standing, names)
  for (const child of node.children)
    if (isChanged(child) || !child.children) collectSecrets(child, standingOf(child), names, add)
}
