import { withoutKeys } from '../../model/address.js'
import { remembered } from '../../model/collections.js'
import type { OutputValues, RemoteOutputs } from '../../model/outputs.js'
import { hashOfValue } from '../../model/value-digest.js'
import { referencesIn } from './dependents.js'
import { arrayOf, type JsonObject, objectOf, resourcesIn, textOf } from './document.js'

/** The data sources that read another unit's outputs, and the attributes that hold them. */
const READERS = new Map([
  ['terraform_remote_state', ['outputs']],
  ['tfe_outputs', ['nonsensitive_values', 'values']],
])

export function oldOutputsOf(document: JsonObject): OutputValues {
  const changes = Object.entries(objectOf(document.output_changes))
  return hashed(changes.map(([name, change]) => [name, objectOf(change).before]))
}

/** The outputs of other units that a plan reads. Undefined if it was trimmed of its `configuration`. */
export function remoteOutputsOf(document: JsonObject): RemoteOutputs[] | undefined {
  const root = objectOf(document.configuration).root_module
  if (root === undefined) return undefined
  const known = remembered(() => ({
    references: referencesOf(objectOf(root), ''),
    strings: new Set(
      stringsIn(arrayOf(document.resource_changes).map(entry => objectOf(objectOf(entry).change).after)),
    ),
  }))
  return resourcesIn(objectOf(document.prior_state).values).flatMap(resource => {
    const attributes = resource.mode === 'data' ? READERS.get(textOf(resource.type) ?? '') : undefined
    if (!attributes) return []
    const { references, strings } = known(undefined)
    const address = withoutKeys(textOf(resource.address) ?? '')
    const outputs = attributes.flatMap(attribute =>
      Object.entries(objectOf(objectOf(resource.values)[attribute])),
    )
    const isUsed = (name: string): boolean =>
      attributes.some(attribute => references.includes(`${address}.${attribute}.${name}`))
    return {
      values: hashed(outputs),
      used: outputs.map(([name]) => name).filter(isUsed),
      mayUse: outputs
        .filter(([, value]) => stringsIn(value).some(text => strings.has(text)))
        .map(([name]) => name),
    }
  })
}

function hashed(outputs: [string, unknown][]): OutputValues {
  return new Map(
    outputs.flatMap(([name, value]) =>
      value == null ? [] : [[name, hashOfValue('output', name, JSON.stringify(value))]],
    ),
  )
}

function referencesOf({ module_calls: calls, ...rest }: JsonObject, prefix: string): string[] {
  const inner = Object.entries(objectOf(calls)).map(([name, call]) => [name, objectOf(call)] as const)
  return [
    ...referencesIn([rest, inner.map(([, call]) => ({ ...call, module: undefined }))]).map(
      reference => prefix + withoutKeys(reference.replace(/(?<=\.outputs|values)\["([^"]*)"\]/, '.$1')),
    ),
    ...inner.flatMap(([name, call]) => referencesOf(objectOf(call.module), `${prefix}module.${name}.`)),
  ]
}

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return value ? [value] : []
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : []
}
