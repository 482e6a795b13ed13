import { environmentOf } from '../../model/environments.js'
import { arrayOf, childOf, type JsonObject, objectOf, textOf } from './document.js'

const WORD = /^[A-Za-z][a-z]{1,19}$/
/** Not `id` or `tags_all`, into which providers copy what is marked. */
const NAMING_KEYS = ['name', 'namespace', 'tags', 'labels']

/** The words that a plan shows anyway: environments, and what its author named and tagged the resources with. */
export class OpenWords {
  private words: Set<string> | undefined

  constructor(private readonly document: JsonObject) {}

  has(value: string): boolean {
    if (!WORD.test(value)) return false
    return environmentOf(value) !== undefined || (this.words ??= wordsInNames(this.document)).has(value)
  }
}

function wordsInNames(document: JsonObject): Set<string> {
  const words = new Set<string>()
  const add = (value: unknown): void => {
    for (const word of textOf(value)?.split(/[^A-Za-z\d]+/) ?? []) words.add(word)
  }
  for (const entry of arrayOf(document.resource_changes).map(objectOf)) {
    add(entry.address)
    // Only the new side is read: the old one lacks the sensitive marks that come from a variable.
    const { after, after_sensitive } = objectOf(entry.change)
    for (const key of after_sensitive === true ? [] : NAMING_KEYS) {
      const [value, mask] = [childOf(after, key), childOf(after_sensitive, key)]
      if (mask === true) continue
      add(value)
      for (const [tag, text] of Object.entries(objectOf(value))) if (!childOf(mask, tag)) add(text)
    }
  }
  return words
}
