import type { SecretSet } from '../../model/secret-set.js'
import { isCommonplace } from '../../secrets/commonplace.js'
import { arrayOf, childOf, type JsonObject, numberText, objectOf, resourcesIn, textOf } from './document.js'
import { MarkedValues } from './marked-values.js'
import { OpenWords } from './open-words.js'

/** A shorter number, such as a sensitive `1`, would erase every other `1` in the plan and tell nothing. */
const SHORTEST_SECRET_NUMBER = 4
/** Under such a name even a word that the plan shows elsewhere is erased, since people use words as passwords. */
const PASSWORD = /pass|pwd/i

/** Every value that the document marks as sensitive anywhere, since providers copy such values unmarked. */
export function sensitiveValuesOf(document: JsonObject): SecretSet {
  const secrets = new MarkedValues()
  const openWords = new OpenWords(document)
  const isOpen = (value: string, isPassword: boolean): boolean =>
    isCommonplace(value) || (!isPassword && openWords.has(value))
  const collect = (value: unknown, mask: unknown, isPassword: boolean): void => {
    if (!mask || value === null) return
    const number = numberText(value)
    if (typeof value === 'object') {
      for (const [key, item] of Object.entries(value))
        collect(item, mask === true ? true : childOf(mask, key), isPassword || PASSWORD.test(key))
    } else if (mask !== true) return
    else if (number !== undefined) secrets.add(number.length < SHORTEST_SECRET_NUMBER ? '' : number)
    else if (typeof value === 'string' && !isOpen(value, isPassword)) secrets.addString(value)
  }

  const resources = [document.resource_changes, document.resource_drift].flatMap(arrayOf)
  const changes = [
    ...resources.map(objectOf).map(entry => [textOf(entry.address) ?? '', entry.change] as const),
    ...Object.entries(objectOf(document.output_changes)),
  ]
  for (const [name, change] of changes) {
    const { before, after, before_sensitive, after_sensitive } = objectOf(change)
    for (const mask of [before_sensitive, after_sensitive])
      for (const value of [before, after]) collect(value, mask, PASSWORD.test(name))
  }

  for (const state of [document.planned_values, objectOf(document.prior_state).values].map(objectOf)) {
    for (const resource of resourcesIn(state))
      collect(resource.values, resource.sensitive_values, PASSWORD.test(textOf(resource.address) ?? ''))
    for (const [name, output] of Object.entries(objectOf(state.outputs)))
      collect(objectOf(output).value, objectOf(output).sensitive, PASSWORD.test(name))
  }

  const declared = objectOf(objectOf(objectOf(document.configuration).root_module).variables)
  for (const [name, variable] of Object.entries(objectOf(document.variables)))
    collect(objectOf(variable).value, objectOf(declared[name]).sensitive, PASSWORD.test(name))
  return secrets
}
