import { append, maxBy, unique } from './collections.js'
import { wordsOf } from './words.js'

/** Stands for a run of the unit's own words in a template. */
const OWN = '\uE000'

const TOKEN = /([\p{L}\p{N}]+)/u
const JOINERS = new Set('-_./ ')
const NUMBER = /^\d+$/
const SHORTEST_INNER_WORD = 3
const LONGEST_TEXT = 1000
const TEMPLATES_TRIED = 4
/** The lengths that providers commonly cut names at. */
const NAME_LIMITS = [24, 30, 32, 63, 64]

interface Spelling {
  words: string[]
  /** The number that follows a word in the name, which tells `cell-2` from its neighbour `cell-1`. */
  numberAfter: Map<string, string[]>
}

function spellingOf(name: string): Spelling {
  const words = wordsOf(name)
  const pieces = words.join(' ').match(/\d+|[^\d ]+/g) ?? []
  const numberAfter = new Map<string, string[]>()
  pieces.forEach((piece, index) => NUMBER.test(piece) && append(numberAfter, pieces[index - 1] ?? '', piece))
  return { words: unique([...words, ...pieces]).sort((a, b) => b.length - a.length), numberAfter }
}

/** The words of a unit's name, and where they turn up in a value, in any case and with any joiner. */
export class OwnName {
  private read: Spelling | undefined

  /** `plain` is the same name without a module's or an instance's words, which may be in a value by chance. */
  constructor(
    readonly text: string,
    private readonly plain?: OwnName,
  ) {}

  /** Longest first. */
  get words(): string[] {
    return this.spelling.words
  }

  /** Worked out on first use, since most names are never searched for. */
  private get spelling(): Spelling {
    return (this.read ??= spellingOf(this.text))
  }

  /** Whether the text is nothing but own words. A name that is too long for its place may be cut short. */
  covers(text: string, mayBeCut = false): boolean {
    const tokens = text.toLowerCase().split(/[-_./ ]/)
    return tokens.every((token, index) =>
      this.spells(token, tokens[index - 1] ?? '', mayBeCut && index === tokens.length - 1 && text.length > 8),
    )
  }

  /** The text with each run of own words replaced. `inWords` also looks inside words, as in `stbillingprod`. */
  template(text: string, inWords: boolean): string {
    return this.templateOf(text.split(TOKEN), inWords)
  }

  /** The text and its templates with and without `inWords`, each once. */
  formsOf(text: string): string[] {
    const forms = this.plain?.formsOf(text) ?? [text]
    const lower = text.toLowerCase()
    if (text.length > LONGEST_TEXT || !this.words.some(word => lower.includes(word))) return forms
    const pieces = text.split(TOKEN)
    for (const inWords of this.mayBeInside(lower) ? [false, true] : [false]) {
      const form = this.templateOf(pieces, inWords)
      if (!forms.includes(form)) forms.push(form)
    }
    return forms
  }

  /** Whether the text fills the template, or as much of it as a provider's limit on names has room for. */
  fits(text: string, template: string): boolean {
    if (this.fills(text, template)) return true
    const quote = text.endsWith('"') ? '"' : ''
    if (!NAME_LIMITS.includes(text.length - 2 * quote.length)) return false
    const shortest = template.lastIndexOf(OWN) + 1
    for (let end = shortest; end < template.length - quote.length; end++)
      if (this.fills(text, template.slice(0, end) + quote)) return true
    return false
  }

  /** `pieces` are the gaps and the tokens, in turns. */
  private templateOf(pieces: string[], inWords: boolean): string {
    const parts: string[] = []
    let previous = ''
    let endsInOwn = false
    for (let at = 1; at < pieces.length; at += 2) {
      const gap = pieces[at - 1] ?? ''
      const token = pieces[at] ?? ''
      const lower = token.toLowerCase()
      const continues: boolean = endsInOwn && JOINERS.has(gap)
      const isOwn = this.spells(lower, continues ? previous : '', false)
      const form: string = isOwn ? OWN : inWords ? this.withinWord(token, lower) : token
      if (continues && form.startsWith(OWN)) parts.push(form.slice(1))
      else parts.push(gap, form)
      endsInOwn = form.endsWith(OWN)
      previous = lower
    }
    parts.push(pieces.at(-1) ?? '')
    return parts.join('')
  }

  private fills(text: string, template: string): boolean {
    const [first = '', ...literals] = template.split(OWN)
    let budget = 100
    const rest = (at: number, step: number): boolean => {
      const literal = literals[step]
      if (literal === undefined) return at === text.length
      if (step === literals.length - 1)
        return text.endsWith(literal) && this.covers(text.slice(at, text.length - literal.length), true)
      for (
        let end = text.indexOf(literal, at + 1);
        end >= 0 && budget-- > 0;
        end = text.indexOf(literal, end + 1)
      )
        if (this.covers(text.slice(at, end), true) && rest(end + literal.length, step + 1)) return true
      return false
    }
    return text.startsWith(first) && rest(first.length, 0)
  }

  private spells(token: string, previous: string, mayBeCut: boolean): boolean {
    if (token === '' || token.length > 80) return false
    const { words, numberAfter } = this.spelling
    const word = words.find(candidate => candidate[0] === token[0] && token.startsWith(candidate))
    if (word === undefined && !mayBeCut) return false
    if (NUMBER.test(token))
      return words.includes(token) && (numberAfter.get(previous || ' ')?.includes(token) ?? true)
    if (word === undefined)
      return words.some(candidate => candidate.startsWith(token) && !/\d/.test(candidate))
    return word === token || this.spells(token.slice(word.length), word, mayBeCut)
  }

  private mayBeInside(lower: string): boolean {
    return this.words.some(word => word.length >= SHORTEST_INNER_WORD && lower.includes(word))
  }

  private withinWord(token: string, lower: string): string {
    if (lower.length !== token.length || !this.mayBeInside(lower)) return token
    let result = ''
    for (let at = 0; at < token.length;) {
      const shortest = result.endsWith(OWN) ? 1 : SHORTEST_INNER_WORD
      const word = this.words.find(
        candidate => candidate.length >= shortest && lower.startsWith(candidate, at),
      )
      if (!word) result += token[at] ?? ''
      else if (!result.endsWith(OWN)) result += OWN
      at += word?.length ?? 1
    }
    return result
  }
}

/**
 * Each text as it is, or with its unit's name taken out, whichever more of the others share.
 * So a unit that happens to be called `logs` does not turn the `-logs` that all have into its own name.
 */
export function generalised(texts: readonly string[], names: readonly OwnName[]): string[] {
  const support = new Map<string, { count: number; first: string; varies: boolean }>()
  const back = (form: string, text: string): void => {
    const entry = support.get(form)
    if (!entry) return void support.set(form, { count: 1, first: text, varies: false })
    entry.count++
    entry.varies ||= text !== entry.first
  }
  if (texts.every(text => text === texts[0])) return [...texts]
  const forms = texts.map((text, index) => {
    const candidates = names[index]?.formsOf(text) ?? [text]
    for (const form of candidates) back(form, text)
    return candidates
  })
  const leading = [...support].filter(([, { varies }]) => varies).sort(([, a], [, b]) => b.count - a.count)
  for (const [template] of leading.slice(0, TEMPLATES_TRIED)) {
    texts.forEach((text, index) => {
      if (forms[index]?.includes(template) || !names[index]?.fits(text, template)) return
      forms[index]?.push(template)
      back(template, text)
    })
  }
  const weight = (form: string): number => {
    const { count = 0, varies = false } = support.get(form) ?? {}
    return form.includes(OWN) ? (varies ? count + 0.5 : 0) : count
  }
  return forms.map(candidates => maxBy(candidates, weight) ?? '')
}

export function readable(template: string, placeholder = '<unit>'): string {
  return template.replaceAll(OWN, placeholder)
}
