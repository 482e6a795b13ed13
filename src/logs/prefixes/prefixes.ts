import { detached } from '../../parse/detached.js'
import { parseRecord } from '../terragrunt/record.js'
import { BRACKET_PREFIX, UNIT_PATH, type UnitSplitter } from '../terragrunt/splitter.js'
import { type Anchor, anchorIn, WEAK_ANCHOR } from './anchors.js'
import { type Fit, fit, type Shape, shapeOf } from './shape.js'
import type { Speaker, Speakers } from './speakers.js'

/** A prefix that has been seen before Terraform's words. */
interface Known {
  /** How much white space ends the prefix. Any more is the line's indentation. */
  gap: number
  speaker?: Speaker
  /** Set if the lines after it may be indented to match, in place of a prefix. */
  hanging?: Hanging
}

interface Hanging {
  speaker: Speaker
  indent: string
}

const MOST_SHAPES = 24
const MOST_EARLY_LINES = 50
const MATTERS_EARLY = /Error: |Planning |[Pp]lan for |Entering /

/**
 * Infers what a wrapper puts before each line, takes it off, and sorts the lines by the name in it.
 * A name counts only once it has stood before Terraform's words, so that no other line loses its start.
 */
export class Prefixes {
  /** Longest first, as one may start with another. */
  private shapes: { shape: Shape; known: Map<string, Known> }[] = []
  /** Lines that may turn out to have a prefix, once a later line shows it. */
  private early: [string, number][] = []
  /** Some wrappers name only the first line of each piece of output, and indent the rest to match. */
  private hanging: Hanging | undefined
  private sawPlainPlan = false

  constructor(
    /** Reads the lines that no prefix gives a name to. */
    private readonly unnamed: UnitSplitter,
    private readonly speakers: Speakers,
    private readonly addUnnamed: (line: string, lineNumber: number) => void,
  ) {}

  get isActive(): boolean {
    return this.shapes.length > 0
  }

  /** Called at each step, since the next one may have another wrapper. */
  forget(): void {
    this.shapes = []
    this.early = []
    this.hanging = undefined
  }

  add(line: string, lineNumber: number): void {
    if (this.isActive ? this.addPrefixed(line, lineNumber) : this.learn(line, line, lineNumber)) return
    this.addUnnamed(line, lineNumber)
  }

  private find(text: string): (Known & { start: number }) | undefined {
    for (const { shape, known } of this.shapes) {
      const fitted = fit(shape, text)
      const prefix = fitted && known.get(fitted.name)
      if (!prefix) continue
      let start = fitted.end
      while (start < fitted.end + prefix.gap && (text[start] === ' ' || text[start] === '\t')) start++
      if (start > fitted.end || !prefix.gap || start === text.length)
        return { gap: prefix.gap, speaker: prefix.speaker, hanging: prefix.hanging, start }
    }
    return undefined
  }

  private addPrefixed(line: string, lineNumber: number): boolean {
    const { hanging } = this
    if (hanging && (line.startsWith(hanging.indent) || line.trim() === '')) {
      hanging.speaker.add(line.slice(hanging.indent.length), lineNumber)
      return true
    }
    this.hanging = undefined
    const found = this.find(line)
    const text = found ? line.slice(found.start) : line
    // A shorter prefix may be the start of a longer one, which has one more name.
    if (!found?.speaker?.inBody && this.learn(line, text, lineNumber)) return true
    if (found) this.deliver(line, found, lineNumber)
    return found !== undefined
  }

  private deliver(line: string, found: Known & { start: number }, lineNumber: number): void {
    const { speaker, hanging, start } = found
    const text = line.slice(start)
    if (!speaker) return this.addUnnamed(text, lineNumber)
    this.hanging = hanging
    // Wrappers with hanging indents also trim each piece, which takes a resource's header to the margin.
    speaker.add(hanging && text.startsWith('# ') ? `  ${text}` : text, lineNumber)
  }

  /** Takes the line if it shows a new prefix. `text` is what the known ones leave of it. */
  private learn(line: string, text: string, lineNumber: number): boolean {
    if (this.unnamed.inBody && (text[0] === ' ' || text === '' || !this.isActive)) return false
    // Indented JSON is many lines, and none has a prefix.
    if (text[0] === ' ' && !this.isActive && this.unnamed.state === 'busy') return false
    const anchor = anchorIn(text)
    if (anchor?.at === 0 && anchor.kind !== 'set-up') this.sawPlainPlan = true
    if (anchor?.at === 0 || this.isTerragrunts(text)) return false
    if (!anchor) return this.learnName(line, text, lineNumber)
    if (!text.slice(0, anchor.at).trim()) return false
    const prefix = line.slice(0, line.length - text.length + anchor.at)
    const shape = shapeOf(prefix)
    const fitted = shape && fit(shape, prefix)
    if (!fitted) return false
    let entry = this.shapes.find(other => other.shape.source === shape.source)
    if (!entry && (this.shapes.length >= MOST_SHAPES || !this.showsShape(anchor))) return false
    const isNew = !entry
    if (!entry) {
      this.shapes.push((entry = { shape, known: new Map() }))
      this.shapes.sort((a, b) => b.shape.source.length - a.shape.source.length)
    }
    const known = this.remember(entry.known, fitted, prefix.length)
    if (isNew) this.replayEarly()
    this.deliver(line, { ...known, start: prefix.length }, lineNumber)
    return true
  }

  private showsShape({ kind }: Anchor): boolean {
    // After plain plans, a verdict behind a name is a script's summary of them.
    if (kind === 'verdict') return !this.sawPlainPlan
    // The skimmer counts refresh lines without looking for a prefix, and skimming must not change a reading.
    return kind !== 'progress' || this.unnamed.state !== 'refreshing'
  }

  /** Learns one more name in a known shape from an error alone, which is all that a unit that fails at once prints. */
  private learnName(line: string, text: string, lineNumber: number): boolean {
    if (text === line && MATTERS_EARLY.test(line) && this.early.length < MOST_EARLY_LINES)
      this.early.push([detached(line.slice(0, 2000)), lineNumber])
    if (!this.isActive || WEAK_ANCHOR.test(text)) return false
    for (const { shape, known } of this.shapes) {
      const fitted = fit(shape, line)
      if (!fitted?.name || known.has(fitted.name)) continue
      const rest = line.slice(fitted.end).trimStart()
      if (!WEAK_ANCHOR.test(rest)) continue
      const start = line.length - rest.length
      if (this.early.at(-1)?.[1] === lineNumber) this.early.pop()
      this.deliver(line, { ...this.remember(known, fitted, start), start }, lineNumber)
      return true
    }
    return false
  }

  private remember(known: Map<string, Known>, { name, end }: Fit, width: number): Known {
    const gap = width - end
    const speaker = name ? this.speakers.named(name) : undefined
    const prefix = {
      gap,
      speaker,
      hanging: speaker && gap > 1 ? { speaker, indent: ' '.repeat(width) } : undefined,
    }
    known.set(detached(name), prefix)
    return prefix
  }

  private replayEarly(): void {
    const { early } = this
    this.early = []
    for (const [line, lineNumber] of early) this.addPrefixed(line, lineNumber)
  }

  private isTerragrunts(text: string): boolean {
    const name = text[0] === '[' ? BRACKET_PREFIX.exec(text)?.[1] : undefined
    if (name === undefined) return text[0] === '{' || parseRecord(text) !== undefined
    return UNIT_PATH.test(name) || this.unnamed.queue.units.has(name)
  }
}
