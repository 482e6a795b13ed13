import picomatch from 'picomatch/posix.js'
import { parseAddress, withoutKeys } from './address.js'
import { rememberedOnce, unique } from './collections.js'

export type Matcher = (text: string) => boolean

const PLAIN_PATH = /^[\w-]+(?:\/[\w-]+)*$/

/** For unit names and files: `*` stays within a folder and `**` crosses folders. Throws on a bad glob. */
export function pathGlob(glob: string): Matcher {
  if (PLAIN_PATH.test(glob)) return text => text === glob
  const matches = picomatch(glob, { dot: true, strictBrackets: true })
  return text => matches(text)
}

/** For job names, addresses and values, whose brackets and slashes are plain text: only `*` and `?` are special. */
export function textGlob(glob: string): Matcher {
  if (!/[*?]/.test(glob)) return text => text === glob
  const escaped = glob.replace(/[.+^${}()|[\]\\]/g, '\\$&')
  const pattern = new RegExp(`^${escaped.replaceAll('?', '.').replace(/\*+/g, '.*')}$`, 's')
  return text => pattern.test(text)
}

/** Remembered, because one address is matched against many globs in turn. */
const spellingsOf = rememberedOnce((address: string) =>
  unique([address, withoutKeys(address), parseAddress(address).resource]),
)

/** Matches the address whole, without its instance keys, or as the bare `TYPE.NAME`. */
export function addressGlob(glob: string): Matcher {
  const matches = textGlob(glob)
  return address => spellingsOf(address).some(matches)
}

/** Matches an attribute path and everything below it. */
export function attributeGlob(glob: string): Matcher {
  const matchers = [glob, `${glob}.*`, `${glob}[*`].map(textGlob)
  return path => matchers.some(matches => matches(path))
}

/** Any of the globs; anything at all when there are none. */
export function anyOf(
  globs: string | readonly string[] | undefined,
  compile: (glob: string) => Matcher,
): Matcher {
  const matchers = [globs ?? []].flat().map(glob => compile(glob))
  return text => matchers.length === 0 || matchers.some(matches => matches(text))
}

/** For a unit's name, as people write a folder too: `prod/` is all of `prod`. */
export function unitGlob(glob: string): Matcher {
  const matches = pathGlob(glob.replace(/^\.\//, '').replace(/\/$/, '/**'))
  const literal = glob.replace(/\\(.)/g, '$1')
  return name => name === glob || name === literal || matches(name)
}

/** A comma between globs, and not one that is escaped, or inside braces, brackets or parentheses. */
const COMMA = /\s*(?<!\\),\s*(?![^{[(]*[}\])])/

export function globsIn(globs: string | readonly string[]): string[] {
  return [globs].flat().flatMap(glob => glob.split(COMMA).filter(Boolean))
}

/**
 * One glob or several, in a list or between commas. Those with a `!` in front take away from the others. An
 * empty list matches nothing, and no list at all matches anything.
 */
export function listMatcher(
  globs: string | readonly string[] | undefined,
  compile: (glob: string) => Matcher,
): Matcher {
  if (globs === undefined) return () => true
  const given = [globs].flat()
  const all = globsIn(given)
  const isNegated = (glob: string): boolean => /^!(?!\()./.test(glob)
  const wanted = all.filter(glob => !isNegated(glob)).map(glob => compile(glob))
  const unwanted = all.filter(isNegated).map(glob => compile(glob.slice(1)))
  const isWanted: Matcher = text =>
    wanted.length ? wanted.some(matches => matches(text)) : unwanted.length > 0
  return text => (given.includes(text) || isWanted(text)) && !unwanted.some(matches => matches(text))
}
