const REASONS = new Map([
  ['tainted', 'tainted'],
  ['request', 'requested with -replace'],
  ['requested', 'requested with -replace'],
  ['triggers', 'replace_triggered_by'],
  ['replace_triggered_by', 'replace_triggered_by'],
  ['no_resource_config', 'not in configuration'],
  ['no_module', 'its module is not in configuration'],
  ['wrong_repetition', 'count or for_each was added or removed'],
  ['count_index', 'index is out of range for count'],
  ['each_key', 'key is not in for_each map'],
  ['no_move_target', 'moved to an address that is not in configuration'],
  ['enabled_false', 'enabled is false'],
  ['config_unknown', 'config refers to values not yet known'],
  ['dependency_pending', 'depends on a resource or a module with changes pending'],
  ['check_nested', 'config will be reloaded to verify a check block'],
])

/** Terraform's reason code in the words of its text output. */
export function reasonInWords(reason: string | undefined): string | undefined {
  const bare = reason?.replace(/^\w+?_(?:because|by)_/, '')
  // The forcing attributes say this one better.
  if (bare === undefined || bare === 'cannot_update') return undefined
  return REASONS.get(bare) ?? bare.replaceAll('_', ' ')
}
