import { sharedEnds, shortened } from '../../model/excerpt.js'

/** Up to this length a value is printed whole in a sentence. */
const LONGEST_WHOLE = 72
/** What differs between values is cut only past this length. */
const LONGEST_DIFFERENCE = 240
/** About this much of what they share is kept on either side. */
const MARGIN = 24
const WORD_START = /(?<=[^\p{L}\p{N}])[\p{L}\p{N}]/u
const WORD_END = /^.*[\p{L}\p{N}](?=[^\p{L}\p{N}])/su

/** Values to be read side by side. Long ones lose some of what they share, between words, and never what differs. */
export function excerptsOf(values: string[], longestWhole = LONGEST_WHOLE): string[] {
  if (values.every(value => value.length <= longestWhole)) return values
  if (new Set(values).size === 1)
    return values.map(value => withoutMiddle(value, Math.max(longestWhole, LONGEST_DIFFERENCE / 2)))
  const { start, end } = sharedEnds(values)
  return values.map(value => {
    const [head, tail] = [value.slice(0, start), value.slice(value.length - end)]
    const middle = withoutMiddle(value.slice(start, value.length - end), LONGEST_DIFFERENCE)
    const quote = value.startsWith('"') && value.endsWith('"') ? '"' : ''
    return (
      (head.length > MARGIN * 1.5 ? `${quote}…${endOf(head, MARGIN)}` : head) +
      middle +
      (tail.length > MARGIN * 1.5 ? `${startOf(tail, MARGIN)}…${quote}` : tail)
    )
  })
}

function withoutMiddle(text: string, most: number): string {
  if (text.length <= most) return text
  const [head, tail] = [startOf(text, Math.floor(most / 2)), endOf(text, Math.floor(most / 2))]
  return head && tail ? `${head}…${tail}` : shortened(text, most)
}

function startOf(text: string, most: number): string {
  return WORD_END.exec(text.slice(0, most + 1))?.[0] ?? ''
}

function endOf(text: string, most: number): string {
  const end = text.slice(-most - 1)
  const at = end.search(WORD_START)
  return at > 0 ? end.slice(at) : ''
}
