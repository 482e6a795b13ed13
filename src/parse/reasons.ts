/** By Terraform's reason code. The words name no address or key, so that units and forms can share them. */
export const REASONS = {
  tainted: 'tainted',
  request: 'requested with -replace',
  triggers: 'replace_triggered_by',
  no_resource_config: 'not in configuration',
  no_module: 'its module is not in configuration',
  wrong_repetition: 'count or for_each was added or removed',
  count_index: 'index is out of range for count',
  each_key: 'key is not in for_each map',
  no_move_target: 'moved to an address that is not in configuration',
  enabled_false: 'enabled is false',
  config_unknown: 'config refers to values not yet known',
  dependency_pending: 'depends on a resource or a module with changes pending',
  check_nested: 'config will be reloaded to verify a check block',
}

/** The JSON stream has other codes for two of the reasons. */
const BY_CODE = new Map(
  Object.entries({ ...REASONS, requested: REASONS.request, replace_triggered_by: REASONS.triggers }),
)

export function reasonInWords(code: string | undefined): string | undefined {
  const bare = code?.replace(/^\w+?_(?:because|by)_/, '')
  // For `cannot_update`, the attributes that force the replacement say more.
  if (bare === undefined || bare === 'cannot_update') return undefined
  return BY_CODE.get(bare) ?? bare.replaceAll('_', ' ')
}
