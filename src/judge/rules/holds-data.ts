import { remembered } from '../../model/collections.js'
import {
  AZURE_HOLDS_DATA,
  CLOUDFORMATION_HOLDS_DATA,
  KINDS_BY_PLURAL,
  OPERATOR_HOLDS_DATA,
} from '../tables/generic-types.js'
import { isAmong, snakeCase } from '../tables/globs.js'
import { HOLDS_DATA, POINTS_AT_DATA } from '../tables/resource-types.js'
import type { SideOfObject } from './objects.js'

const isHolder = remembered(
  (type: string): boolean =>
    Object.values(HOLDS_DATA).some(types => isAmong(types, type)) && !isAmong(POINTS_AT_DATA, type),
)

/** Whether destroying a resource loses data. For a generic type such as `azapi_resource`, its values decide. */
export function holdsData(type: string, old: SideOfObject): boolean {
  if (type === 'azapi_resource') return isAmong(AZURE_HOLDS_DATA, azureTypeOf(old))
  if (type === 'aws_cloudcontrolapi_resource') return old.values('type_name').some(isAwsHolder)
  if (type === 'aws_cloudformation_stack') return deletedWithStack(old).some(isAwsHolder)
  if (type.endsWith('_manifest')) return isKubernetesHolder(old)
  return isHolder(type.replace(/^awscc_/, 'aws_'))
}

/** Plan text hides an unchanged `type`, so the id serves too: `…/providers/NAMESPACE/TYPE/NAME/TYPE/NAME`. */
function azureTypeOf(old: SideOfObject): string {
  const [id = ''] = old.values('id')
  const [namespace, ...steps] = /^.*\/providers\/(.*)$/i.exec(id)?.[1]?.split('/') ?? []
  const ofId = /^\/subscriptions\/[^/]+\/resourceGroups\/[^/]+$/i.test(id)
    ? 'Resources/resourceGroups'
    : [namespace, ...steps.filter((_, at) => at % 2 === 0)].join('/')
  return (old.values('type')[0] ?? ofId).replace(/^Microsoft\.|@.*/gi, '')
}

function isAwsHolder(typeName: string): boolean {
  const [, service = '', name = ''] = typeName.split('::')
  return (
    isAmong(CLOUDFORMATION_HOLDS_DATA, typeName) ||
    isHolder(`aws_${service.toLowerCase()}_${snakeCase(name)}`)
  )
}

function deletedWithStack(stack: SideOfObject): string[] {
  return stack
    .objectsUnder('template_body')
    .flatMap(template => template.objectsUnder('Resources'))
    .flatMap(all => all.keys.flatMap(name => all.objectsUnder(name)))
    .filter(resource => resource.values('DeletionPolicy').every(policy => policy === 'Delete'))
    .flatMap(resource => resource.values('Type'))
}

/** Plan text hides a `kind` that does not change. `kubectl_manifest` has it in its id too. */
function isKubernetesHolder(old: SideOfObject): boolean {
  const copies = [...old.objectsUnder('manifest'), ...old.objectsUnder('object'), old]
  const first = (...keys: string[]): string | undefined =>
    copies.flatMap(copy => keys.flatMap(key => copy.values(key)))[0]
  const kind = first('kind') ?? KINDS_BY_PLURAL.get(old.values('id')[0]?.split('/').at(-2) ?? '') ?? ''
  const group = first('apiVersion', 'api_version')?.split('/')[0] ?? ''
  // Flux's buckets and repositories only say where to fetch from.
  if (group.endsWith('.fluxcd.io')) return false
  return isAmong(OPERATOR_HOLDS_DATA, `${group}/${kind}`) || isHolder(`kubernetes_${snakeCase(kind)}`)
}
