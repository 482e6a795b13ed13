/**
 * Words for people, kept in pieces so that each format can escape them its own way.
 * Whatever comes from a plan, a path or a job name goes in a `code` piece.
 */
export type Piece =
  | string
  | { code: string; url?: string; isStrong?: boolean }
  | { strong: string }
  | { link: string; url: string }
  | { newLine: true }
export type Phrase = Piece[]

/** Only for a table's cell. */
export const NEW_LINE: Piece = { newLine: true }

export function code(text: string): Piece {
  return { code: text }
}

export function strong(text: string): Piece {
  return { strong: text }
}

/** A template literal as a phrase. */
export function say(words: TemplateStringsArray, ...inserts: (Piece | Phrase | number)[]): Phrase {
  const phrase: Phrase = []
  const add = (piece: Piece): void => {
    const last = phrase.at(-1)
    if (typeof piece === 'string' && typeof last === 'string') phrase[phrase.length - 1] = last + piece
    else if (piece !== '') phrase.push(piece)
  }
  words.forEach((word, index) => {
    add(word)
    for (const piece of [inserts[index] ?? []].flat()) add(typeof piece === 'number' ? figure(piece) : piece)
  })
  return phrase
}

export function joined(phrases: readonly (Piece | Phrase)[], separator: Piece): Phrase {
  return phrases.flatMap((phrase, index) => (index ? [separator, phrase].flat() : phrase))
}

/** `a`, `b` and 3 more. */
export function listed(names: readonly string[], most = 3, piece: (name: string) => Piece = code): Phrase {
  const shown: Piece[] = names.slice(0, names.length === most + 1 ? undefined : most).map(name => piece(name))
  if (shown.length < names.length) shown.push(`${figure(names.length - shown.length)} more`)
  const last = shown.pop() ?? ''
  return shown.length ? say`${joined(shown, ', ')} and ${last}` : [last]
}

export function plainText(phrase: Phrase): string {
  const text = (piece: Piece): string => {
    if (typeof piece === 'string') return piece
    if ('newLine' in piece) return ' '
    if ('code' in piece) return `\`${piece.code}\``
    return 'strong' in piece ? piece.strong : piece.link
  }
  return phrase.map(text).join('')
}

/** A message whose backticks mark code, as a phrase. */
export function fromMessage(message: string): Phrase {
  return message.split('`').map((text, index) => (index % 2 ? code(text) : text))
}

/** Outside text in backticks, for a message. */
export function quoted(text: string): string {
  return `\`${text.replaceAll('`', "'")}\``
}

/** The verb in the form that suits the count. */
export function agreeing(count: number, verb: string): string {
  if (count !== 1) return verb
  return verb.replace(
    /^\w+/,
    word =>
      ({ have: 'has', do: 'does', go: 'goes', switch: 'switches', match: 'matches' })[word] ?? `${word}s`,
  )
}

export function figure(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',')
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`
}
