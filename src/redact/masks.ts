import { HIDDEN } from '../model/value.js'

/** The values that a longer text holds: in quotes, in brackets, or as the rest of a line. */
const INNER_VALUES = [
  /(?<=")[^"\n]+(?=")/g,
  /(?<=')[^'\n]+(?=')/g,
  /(?<=`)[^`\n]+(?=`)/g,
  /(?<=[[(])[^[\]()\n]+(?=[\])])/g,
  /(?<=: |= ?)\S.*/g,
  /(?!- )\S.*/g,
]

/** Bounds the search for a dotted name in a path. */
const MOST_STEPS = 10

/** The `mask` setting. `^` and `$` also match at the ends of a value that stands inside a longer text. */
export class Masks {
  private readonly all: RegExp[]
  private readonly anchored: RegExp[]

  constructor(sources: string[]) {
    this.all = sources.map(source => new RegExp(source, 'g'))
    this.anchored = this.all.filter(({ source }) => /(?<![[\\])\^|(?<!\\)\$/.test(source))
  }

  hideIn(text: string): string {
    return INNER_VALUES.reduce((result, inner) => this.hideInEach(inner, result), hide(this.all, text))
  }

  /** Also tries each word and each dotted part: a message may hold a value without quotes. */
  hideInWordsOf(text: string): string {
    return [/[^\s,;.:](?:[^\s,;]*[^\s,;.:])?/g, /[^\s.[\]]+/g].reduce(
      (result, word) => this.hideInEach(word, result),
      this.hideIn(text),
    )
  }

  /** Also tries each run of a path's steps, since an element's name may contain dots. */
  hideInPath(path: string): string {
    const steps = path.split('.')
    for (let from = 0; from < steps.length && this.anchored.length; from++)
      for (let to = Math.min(steps.length, from + MOST_STEPS); to > from + 1; to--) {
        const name = steps.slice(from, to).join('.')
        if (hide(this.anchored, name) === HIDDEN) steps.splice(from, to - from, HIDDEN)
      }
    return this.hideInWordsOf(steps.join('.'))
  }

  private hideInEach(part: RegExp, text: string): string {
    if (this.anchored.length === 0) return text
    return text.replace(part, inner => (/^\(?hidden\)?$/.test(inner) ? inner : hide(this.anchored, inner)))
  }
}

function hide(masks: RegExp[], text: string): string {
  return masks.reduce((result, mask) => result.replace(mask, match => match && HIDDEN), text)
}
