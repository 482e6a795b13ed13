export const WORD_CHARACTER = /[\p{L}\p{N}]/u
const MARGIN = 14

export function shortened(text: string, most: number): string {
  if (text.length <= most) return text
  const tail = Math.floor(most / 3)
  return withoutHalfCharacters(`${text.slice(0, most - tail - 1)}…${text.slice(-tail)}`)
}

/** How many characters all the texts share at the start and at the end, in whole words. */
export function sharedEnds(texts: readonly string[]): { start: number; end: number } {
  const [first = ''] = texts
  const shortest = texts.reduce((least, text) => Math.min(least, text.length), first.length)
  const splitsWord = (text: string, at: number): boolean =>
    WORD_CHARACTER.test(text[at - 1] ?? '') && WORD_CHARACTER.test(text[at] ?? '')
  let start = shortest
  for (const text of texts) {
    let same = 0
    while (same < start && text[same] === first[same]) same++
    start = same
  }
  while (start > 0 && texts.some(text => splitsWord(text, start))) start--
  let end = shortest - start
  for (const text of texts) {
    let same = 0
    while (same < end && text.at(-same - 1) === first.at(-same - 1)) same++
    end = same
  }
  while (end > 0 && texts.some(text => splitsWord(text, text.length - end))) end--
  return { start, end }
}

/** What all the texts share, with `…` where they differ. */
export function sharedPart(texts: readonly string[]): string {
  const [first = ''] = texts
  if (texts.every(text => text === first)) return first
  const { start, end } = sharedEnds(texts)
  return `${first.slice(0, start)}…${first.slice(first.length - end)}`
}

/** The folder that all the paths are in, with its slash. Empty for a single path. */
export function sharedFolder(paths: readonly string[]): string {
  const [first = ''] = paths
  return paths.length > 1 ? first.slice(0, first.lastIndexOf('/', sharedEnds(paths).start - 1) + 1) : ''
}

/** Long texts cut down to where they differ from each other, with a little of what surrounds it. */
export function contrasted(texts: readonly string[], most: number): string[] {
  if (texts.every(text => text.length <= most)) return [...texts]
  if (new Set(texts).size === 1) return texts.map(text => shortened(text, most))
  const { start, end } = sharedEnds(texts)
  return texts.map(text => {
    const from = start > MARGIN + 2 ? start - MARGIN : 0
    const to = end > MARGIN + 2 ? text.length - end + MARGIN : text.length
    const excerpt = `${from ? '…' : ''}${text.slice(from, to)}${to < text.length ? '…' : ''}`
    return shortened(withoutHalfCharacters(excerpt), most)
  })
}

export function withoutHalfCharacters(text: string): string {
  return text.replace(/\p{Surrogate}/gu, '')
}
