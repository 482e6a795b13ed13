import { detached } from '../../parse/detached.js'

const PATH = /^[\p{L}\w./@+=-]{1,200}$/u
const GENERIC_WORDS =
  /\b(?:(?:attempt|try|retry) #?[\d/]+|terraform|opentofu|tofu|terragrunt|tfcmt|tf|plan(?:s|ning)?|show|apply|run(?:ning)?|step summary|output|result|details|full|json|text|for|in|of|the|directory)(?![\w/.-])|[^\p{L}\w./@+= -]| -[\w=.-]*/giu

/** What is left of a log group's title without the words that any plan could have. */
export function titleOf(text: string): string | undefined {
  const rest = text
    .slice(0, 300)
    .replace(/-chdir=/, '')
    .replace(GENERIC_WORDS, ' ')
    .trim()
    .split(/\s+/)
  return pathOf(
    rest.find(word => word.includes('/')) ?? rest.filter(word => /[\p{L}\d]/u.test(word)).join('/'),
  )
}

/** A directory without the runner's checkout folder. Undefined for text that is no path, or names no unit. */
export function pathOf(text: string | undefined): string | undefined {
  const path = text?.replace(/^\/home\/runner\/work\/[^/]+\/[^/]+\/|^\/github\/workspace\/|^\.?\/|\/$/g, '')
  return path && PATH.test(path) && !/^(?:[./-]+|default)$/.test(path) ? detached(path) : undefined
}

/** Leaves out the words that every task's name has, such as `plan` in `dev:plan:`. */
export function namesOfTasks(names: string[]): string[] {
  const words = names.map(name => name.split(' '))
  const shared = new Set(words[0]?.filter(word => words.every(others => others.includes(word))))
  const short = words.map(name => name.filter(word => !shared.has(word)).join('/'))
  return short.includes('') || new Set(short).size < short.length ? words.map(name => name.join('/')) : short
}
