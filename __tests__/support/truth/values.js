// Whether a value, as the comment prints it, can stand for a value in a plan.
import { escaped } from './prose.js'
import { isTree, leavesOf, UNKNOWN } from './trees.js'

const HIDDEN = /\((?:hidden|sensitive value|sensitive)\)/
const STRING = '"(?:[^"\\\\]|\\\\.)*"'
const PART = new RegExp(`(?:("[^"]*"|[^\\s{[,]+) = )?(${STRING}|[^\\s,{}[\\]"]+(?=,| }|\\]))`, 'g')

export const isHidden = shown => HIDDEN.test(shown)

/** Whether it can stand for more than one value. */
export const isVague = shown => /[…‹{]|\(.*(?: or | to |values|edits|hidden|sensitive).*\)/.test(shown)

export function printed(value) {
  return value === UNKNOWN ? '(known after apply)' : JSON.stringify(value)
}

/** `words` are those of the unit's and the instance's name. */
export function fits(shown, value, words) {
  if (/^\((?:\d+ values|hidden|sensitive value|…)\)$/.test(shown)) return true
  const plain = shown.replace(/ \(\d+ values\)$/, '')
  if (isTree(value) && Object.keys(value).length) return fitsTree(plain, value, words)
  if (typeof value === 'number' && /\d$/.test(plain) && Number(plain) === value) return true
  const text = printed(value)
  return (
    fitsText(plain, text, words) ||
    (/[$%]\{/.test(text) &&
      fitsText(
        plain,
        text.replace(/[$%]\{/g, opening => opening[0] + opening),
        words,
      ))
  )
}

export function fitsText(shown, text, words) {
  if (shown === text || /^\((?:\d+ values|hidden|sensitive value)\)$/.test(shown)) return true
  const plain = shown.replace(/ \(\d+ values\)$/, '')
  const [, low, high] = /^\(([^\s"]+) to ([^\s"]+)\)$/.exec(plain) ?? []
  if (low) return isBetween(text.replaceAll('"', ''), low, high)
  if (
    /^\(.+ or .+\)$/.test(plain) &&
    plain
      .slice(1, -1)
      .split(' or ')
      .some(choice => fitsText(choice, text, words))
  )
    return true
  if (!/[…‹]/.test(plain) && !isHidden(plain)) return plain === text
  return patternOf(plain, words).test(text)
}

function isBetween(text, low, high) {
  const areNumbers = [text, low, high].every(number => Number.isFinite(Number(number)))
  if (areNumbers && Number(low) <= Number(text) && Number(text) <= Number(high)) return true
  const order = (one, other) => one.localeCompare(other, 'en', { numeric: true })
  return order(low, text) <= 0 && order(text, high) <= 0
}

function patternOf(shown, allWords) {
  const words = shown.includes('‹name›') ? allWords : []
  const word = `(?:${[...new Set(words)].map(name => name.replace(/[a-z]/g, c => `[${c}${c.toUpperCase()}]`)).join('|')})`
  const marks = {
    '‹name›': `${word}(?:[-_./ ]?${word})*`,
    '‹id›': '[0-9A-Za-z-]{6,}',
    '‹time›': '\\d[\\dTZUC:.+ _/-]{5,}',
  }
  const parts = shown.split(new RegExp(`(…|‹\\w+›|${HIDDEN.source})`))
  return new RegExp(
    `^${parts.map((part, at) => (at % 2 ? (marks[part] ?? '.*') : escaped(part))).join('')}$`,
    's',
  )
}

/** An object is shown in part, so each scalar that is shown whole must be in it, under its key. */
function fitsTree(shown, value, words) {
  if (!/^[{[…]/.test(shown)) return false
  const leaves = leavesOf(value)
  const parts = shown.split('…').flatMap((piece, index) => {
    const start = index ? piece.search(/(?<=[,{] )[\w:]+ = /) : 0
    return start < 0
      ? []
      : [
          ...piece
            .slice(start)
            .replace(/\([a-z ]+\)/g, '"‹any›"')
            .matchAll(PART),
        ]
  })
  return parts.every(([, key, part]) =>
    leaves.some(
      leaf =>
        part === '"‹any›"' ||
        ((!key || leaf.key === key.replaceAll('"', '')) && fits(part, leaf.value, words)),
    ),
  )
}
