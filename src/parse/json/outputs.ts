import { compareText } from '../../model/collections.js'
import type { OutputChange } from '../../model/plan.js'
import type { SecretSet } from '../../model/secret-set.js'
import { outputDiffOf } from '../output-diff.js'
import { arrayOf, childOf, type JsonObject, objectOf, textOf } from './document.js'
import { valuesOf } from './sides.js'

/** The outputs that `show -json` lists as changed. */
export function outputsOf(document: JsonObject, secrets: SecretSet): OutputChange[] {
  const prior = objectOf(objectOf(objectOf(document.prior_state).values).outputs)
  const planned = objectOf(document.planned_values).outputs
  const callsAllNew = /^0\.1[23]\./.test(textOf(document.terraform_version) ?? '')
  return Object.entries(objectOf(document.output_changes))
    .flatMap(([name, entry]): OutputChange[] => {
      const change = objectOf(entry)
      const action = arrayOf(change.actions).map(textOf).join()
      if (action === 'no-op') return []
      // Up to 0.13 every output is listed as created, changed or not.
      if (
        callsAllNew &&
        name in prior &&
        JSON.stringify(objectOf(prior[name]).value) === JSON.stringify(change.after)
      )
        return []
      const output: OutputChange = {
        name,
        action: action === 'create' || action === 'delete' ? action : 'update',
      }
      // Before 0.15 nothing says which values are sensitive, so none may be printed.
      if (!('before_sensitive' in change || 'after_sensitive' in change)) return [output]
      const isMarkedIn = (outputs: unknown): boolean => objectOf(childOf(outputs, name)).sensitive === true
      const [before, after] = valuesOf(
        {
          ...change,
          before_sensitive: isMarkedIn(prior) || change.before_sensitive,
          after_sensitive: isMarkedIn(planned) || change.after_sensitive,
        },
        secrets,
      )
      return [{ ...output, diff: outputDiffOf(name, before, after, secrets) }]
    })
    .sort((a, b) => compareText(a.name, b.name))
}
