import { wholeLine } from '../diff/lines.js'
import { remembered } from '../model/collections.js'
import { type Diff, isChanged, NO_DIFF } from '../model/diff.js'
import type { Change, OutputChange } from '../model/plan.js'
import { SecretSet } from '../model/secret-set.js'
import type { Settings } from '../model/settings.js'
import { ELIDED, HIDDEN, isEmpty, isOpaque, SENSITIVE, UNKNOWN, unquoted } from '../model/value.js'
import type { Marks } from '../model/verdict.js'
import { withoutAssigned } from './assignments.js'
import { withoutEncoded } from '../secrets/base64.js'
import { withoutLogins, withoutRandomArguments } from './commands.js'
import { contextOf } from './context.js'
import { dropped, each, fields, fixed } from './copier.js'
import { Masks } from './masks.js'
import { SecretNames } from '../secrets/secret-names.js'
import { collectSecrets, isSecretAt, keyOfLine, standingsBelow } from '../secrets/secret-values.js'
import { standingOfResource } from '../secrets/resources.js'
import { IN_THE_OPEN, type Standing } from '../secrets/standing.js'
import { withoutQueryKeys } from './query-keys.js'
import { SharedElements } from './shared-elements.js'
import { withoutTokens } from './tokens.js'
import { withoutUrlPasswords } from './url-passwords.js'

/** Makes the printable copy of texts and changes. */
export class Redactor {
  /** The copy of each node that something points at. */
  readonly copies = new Map<Diff, Diff>()
  private readonly names = new SecretNames()
  private readonly known = new SecretSet()
  private readonly elements = new SharedElements()
  private readonly masks: Masks
  private readonly hidesSomeDiffs: boolean

  /** `wanted` nodes are kept even if they do not change. */
  constructor(
    changes: Change[],
    outputs: OutputChange[],
    secrets: string[],
    private readonly settings: Settings,
    private readonly marks: Marks,
    private readonly wanted: Set<Diff>,
  ) {
    this.masks = new Masks(settings.mask)
    this.hidesSomeDiffs = !settings['show-values'] || changes.some(({ unmarked }) => unmarked)
    for (const secret of secrets) this.known.add(secret)
    const add = (secret: string): void => this.known.add(unescaped(secret))
    for (const change of changes) collectSecrets(change.diff, this.standingOf(change), this.names, add)
    for (const { diff = NO_DIFF } of outputs) collectSecrets(diff, IN_THE_OPEN, this.names, add)
  }

  /** For an address or a key, which is no value. */
  readonly name = remembered((raw: string): string =>
    this.masks.hideInWordsOf(withoutUrlPasswords(withoutTokens(raw))),
  )

  /** For a message, which may quote a value. */
  readonly text = remembered((raw: string): string =>
    this.masks.hideInWordsOf(withoutRandomArguments(this.withoutSecrets(raw))),
  )

  private readonly line = remembered((raw: string): string => this.masks.hideIn(this.withoutSecrets(raw)))

  /** A string is searched as it reads, without the escapes that it is printed with. */
  private readonly scalar = remembered((printed: string): string => {
    if (!printed.startsWith('"')) return this.line(printed)
    const raw = unescaped(unquoted(printed))
    const unmasked = this.withoutSecrets(raw)
    const shown = this.masks.hideIn(unmasked)
    if (shown !== unmasked) return JSON.stringify(shown)
    // A mask may also be written for the value as it is printed.
    return this.masks.hideIn(shown === raw ? printed : JSON.stringify(shown))
  })

  /** For a `Tie`'s path, which may hold elements' names. Those are values: only the last step is surely a key. */
  readonly path = remembered((raw: string): string =>
    this.hidesSomeDiffs && raw.includes('.')
      ? HIDDEN + this.name(raw.slice(raw.lastIndexOf('.')))
      : this.masks.hideInPath(this.withoutSecrets(raw)),
  )

  readonly change = remembered((change: Change): Change => {
    const { name, marks, settings } = this
    const group = marks.groupKeys.get(change)
    this.elements.startResource()
    const copy = fields<Change>({
      address: name,
      action: fixed,
      forcedBy: each(name),
      movedFrom: name,
      importing: fixed,
      deposed: fixed,
      reason: name,
      forgetsOld: fixed,
      diff: diff =>
        this.node(diff, this.standingOf(change), !settings['show-values'] || change.unmarked === true, false),
      unmarked: dropped,
      group: dropped,
      ignored: dropped,
      preexisting: dropped,
      isUndone: dropped,
    })(change)
    return {
      ...copy,
      group: group && name(group),
      ignored: marks.ignoredChanges.has(change) || undefined,
      preexisting: marks.preexisting.get(change),
    }
  })

  readonly output = (output: OutputChange): OutputChange => {
    this.elements.startResource()
    return fields<OutputChange>({
      name: this.name,
      action: fixed,
      diff: diff => this.node(diff, IN_THE_OPEN, !this.settings['show-values'], false),
    })(output)
  }

  /** A moved resource's old address can show it to be secret too. */
  private standingOf({ address, movedFrom, diff }: Change): Standing {
    const standing = standingOfResource(address, diff, this.names)
    return standing.ofMember || !movedFrom ? standing : standingOfResource(movedFrom, diff, this.names)
  }

  /** Whether the base64 itself is a known secret, a token or a match of `mask`. Its decoded text is then hidden. */
  private isSecretAsEncoded({ before, after, children = [] }: Diff): boolean {
    const isSecret = (printed = ''): boolean => {
      const encoded = unquoted(printed)
      return this.known.has(encoded) || this.masks.hideIn(withoutTokens(encoded)) !== encoded
    }
    return isSecret(before) || isSecret(after) || children.some(line => this.isSecretAsEncoded(line))
  }

  private withoutSecrets(text: string): string {
    const inClear = (clear: string): string => {
      const unshaped = withoutQueryKeys(withoutUrlPasswords(withoutTokens(clear)))
      return withoutLogins(withoutAssigned(this.known.replaceIn(unshaped, HIDDEN), this.names))
    }
    const holdsSecret = (decoded: string): boolean => inClear(decoded) !== decoded
    return inClear(withoutEncoded(text, holdsSecret, HIDDEN))
  }

  private node(node: Diff, standing: Standing, hidesAll: boolean, isElement: boolean): Diff {
    const { kind, action, key, children, count, only, areBlocks, encoding, undecoded } = node
    const place = this.marks.places.get(node)
    if (isElement && place !== undefined && this.isBareValue(node)) {
      const shown = (printed?: string): string | undefined =>
        printed && this.value(node, printed, standing, hidesAll)
      return this.elements.shared(place, action, shown(node.before), shown(node.after))
    }
    const copy: Diff = { kind, action }
    if (key !== undefined) copy.key = this.name(key)
    // What a value held before it became unknown tells a reader nothing, and often echoes a secret.
    const before = kind === 'unknown' && children ? wholeLine(node, '').before : node.before
    if (before !== undefined) copy.before = this.value(node, before, standing, hidesAll)
    // Without brackets, an old list of one value would read as a scalar.
    if (
      kind === 'unknown' &&
      children?.[0]?.kind === 'list' &&
      copy.before &&
      !isOpaque(copy.before) &&
      copy.before !== ELIDED
    )
      copy.before = `[${copy.before}]`
    if (node.after !== undefined) copy.after = this.value(node, node.after, standing, hidesAll)
    const hidesInner = hidesAll || (undecoded !== undefined && this.isSecretAsEncoded(undecoded))
    if (children && kind !== 'unknown') copy.children = this.children(node, standing, hidesInner, isElement)
    if (encoding) copy.encoding = encoding
    if (count) copy.count = count
    if (only) copy.only = only
    if (areBlocks) copy.areBlocks = true
    if (place !== undefined) copy.place = place
    if (this.marks.oddNodes.has(node)) copy.outlier = true
    if (this.marks.ignoredNodes.has(node)) copy.ignored = true
    if (this.wanted.has(node)) this.copies.set(node, copy)
    return copy
  }

  /** Whether a node's copy holds nothing but its two sides, and nothing points at it. */
  private isBareValue(node: Diff): boolean {
    const { kind, key, only, encoding } = node
    const isMarked =
      this.marks.oddNodes.has(node) || this.marks.ignoredNodes.has(node) || this.wanted.has(node)
    return kind === 'scalar' && key === undefined && !only && !encoding && !isMarked
  }

  private children(node: Diff, standing: Standing, hidesAll: boolean, isElement: boolean): Diff[] {
    const all = node.children ?? []
    const standingOf = standingsBelow(node, standing, this.names)
    const context = all.every(isChanged) || hidesAll ? undefined : contextOf(node, isElement)
    const keyLines = node.kind === 'text' ? linesOfPrivateKeys(all) : undefined
    const copies: Diff[] = []
    let unchanged = 0
    const addHidden = (): void => {
      if (unchanged) copies.push({ kind: 'hidden', action: 'no-op', count: unchanged })
      unchanged = 0
    }
    for (const child of all) {
      if (!isChanged(child) && !this.wanted.has(child) && (child.kind === 'hidden' || !context?.has(child))) {
        unchanged += child.count ?? 1
        continue
      }
      if (node.kind !== 'object') addHidden()
      const copy = this.node(child, standingOf(child), hidesAll, node.kind === 'list')
      if (keyLines?.has(child)) for (const side of ['before', 'after'] as const) copy[side] &&= SENSITIVE
      copies.push(copy)
    }
    addHidden()
    return copies
  }

  private value(node: Diff, printed: string, standing: Standing, hidesAll: boolean): string {
    if (isEmpty(printed) || ['', UNKNOWN, SENSITIVE, ELIDED].includes(printed)) return printed
    if (hidesAll) return HIDDEN
    if (isSecretAt(standing, node, printed))
      return (node.kind === 'line' ? this.name(keyOfLine(printed)) : '') + HIDDEN
    const shown = node.kind === 'line' ? this.line(printed) : this.scalar(printed)
    return shown === `"${SENSITIVE}"` ? SENSITIVE : shown
  }
}

function unescaped(content: string): string {
  if (!content.includes('\\')) return content
  try {
    return JSON.parse(`"${content}"`) as string
  } catch {
    return content
  }
}

function linesOfPrivateKeys(lines: Diff[]): Set<Diff> {
  let isInside = false
  return new Set(
    lines.filter(({ before, after = before ?? '' }) => {
      const wasInside = isInside || /-----BEGIN [A-Z ]*PRIVATE KEY/.test(after)
      isInside = wasInside && !after.includes('-----END ')
      return wasInside
    }),
  )
}
