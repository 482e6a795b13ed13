import type { Diff } from '../model/diff.js'

// Order matters everywhere, except in an object's keys and in the lists that this file names.

/** The parts of an IAM policy that are sets. Each may also be written as one bare value. */
const POLICY_SETS = /^(?:Statement|(?:Not)?(?:Action|Resource)|AWS|Service|Federated|CanonicalUser)$/
/** A condition's key, such as `aws:SourceVpc`, whose values are alternatives. */
const CONDITION_KEY = /^[\w.-]+:[\w./:-]+$/
/** Lists that providers treat as sets, whatever their schemas call them. */
const SETS =
  /^(?:statement|(?:not_|data_)?(?:actions|resources)|identifiers|members|permissions|verbs|(?:\w+_)?(?:cidr_blocks|cidrs|ranges|prefixes|security_groups|group_ids|subnet_ids|subnets|arns))$/
/** The member that holds the value of a name and value pair. */
export const PAIR_VALUE = /^(\w*?)value(?:_?from)?$/i

export function isPolicySet(key: string | undefined): boolean {
  return key !== undefined && (POLICY_SETS.test(key) || CONDITION_KEY.test(key))
}

export function isSet(key: string | undefined): boolean {
  return isPolicySet(key) || SETS.test(key ?? '')
}

/** Whether an element with these keys is a name and value pair, as in a list of environment variables. */
export function isPair(keys: string[]): boolean {
  return keys.some(key => PAIR_VALUE.test(key)) && keys.some(key => /(?:name|key)$/i.test(key))
}

export function isPairElement({ children = [] }: Diff): boolean {
  return isPair(children.flatMap(({ key }) => key ?? []))
}

export function isUnordered(list: Diff): boolean {
  return isSet(list.key) || (list.children ?? []).some(isPairElement)
}
