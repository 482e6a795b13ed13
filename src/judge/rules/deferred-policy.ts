import { linesOf } from '../../diff/lines.js'
import { parseAddress } from '../../model/address.js'
import { type Diff, memberOf, NO_DIFF } from '../../model/diff.js'
import type { Change } from '../../model/plan.js'
import { UNKNOWN } from '../../model/value.js'
import { isAmong } from '../tables/globs.js'
import { ONLY_RESTRICTS } from '../tables/permissions.js'
import { rootOf, type SideOfObject } from './objects.js'
import { grantHit, wildcardsOf } from './policy-widened.js'
import type { BuiltInRule } from './rule.js'
import { type Statement, statementsOf } from './statements.js'

/** A policy that is unknown until apply. */
interface UnknownPolicy {
  change: Change
  old: Statement[]
}

const POLICY = /(?:policy|policies|policy_document|policy_text)$|^content$/
const unknownByPlan = new WeakMap<Change[], UnknownPolicy[]>()

/**
 * Wildcards in an `aws_iam_policy_document` that is read during apply. It has no old side, and plan text does not
 * say which policy uses it, so a wildcard counts only if no policy that may use it had that wildcard before.
 */
export const deferredPolicy: BuiltInRule = ({ change, type, changes }) => {
  if (change.action !== 'read' || type !== 'aws_iam_policy_document') return []
  const granted = rootOf(change.diff, 'after')
    .objectsUnder('statement')
    .filter(isSurelyAllowing)
    .map(statementOf)
    .flatMap(wildcardsOf)
    // A resource's own policy commonly gives its owner all of its service's actions.
    .filter(
      ({ severity, statement }) =>
        severity === 'high' || (severity === 'medium' && !statement.object.has('principals')),
    )
  if (granted.length === 0) return []
  const policies = unknownPoliciesIn(changes)
  const namesakes = policies.filter(policy => nameOf(policy.change) === nameOf(change))
  const mayUseIt = namesakes.length ? namesakes : policies
  if (
    mayUseIt.length === 0 ||
    mayUseIt.some(policy => isAmong(ONLY_RESTRICTS, parseAddress(policy.change.address).type))
  )
    return []
  const had = mayUseIt.flatMap(({ old }) => old).flatMap(wildcardsOf)
  return granted
    .filter(
      ({ of, value, severity }) =>
        !had.some(was => was.of === of && was.value === value && was.severity === severity),
    )
    .map(({ statement, node, severity, of }) => grantHit(statement, node, severity, of))
}

function nameOf({ address }: Change): string {
  const { modules, resource, keys } = parseAddress(address)
  return JSON.stringify([modules, resource.split('.').at(-1), keys])
}

function unknownPoliciesIn(changes: Change[]): UnknownPolicy[] {
  const policies =
    unknownByPlan.get(changes) ??
    changes.flatMap(change => {
      const unknown = linesOf(change.diff).filter(({ path, after }) => after === UNKNOWN && POLICY.test(path))
      if (change.action === 'read' || unknown.length === 0) return []
      const values = unknown.flatMap(({ nodes }) => nodes.flatMap(({ children = [] }) => children))
      const children = values.map((value): Diff => ({ ...value, key: 'policy', action: 'delete' }))
      const old = statementsOf({ ...NO_DIFF, children }, 'before').filter(({ effect }) => effect !== 'deny')
      return { change, old }
    })
  unknownByPlan.set(changes, policies)
  return policies
}

/** Whether a statement allows, as it does by default, and neither its effect nor a condition is unknown. */
function isSurelyAllowing(block: SideOfObject): boolean {
  const isUnknown = (node: Diff | undefined): boolean => node?.kind === 'unknown'
  const conditions = memberOf(block.node, 'condition')
  return (
    !block.values('effect').includes('Deny') &&
    ![memberOf(block.node, 'effect'), conditions, ...(conditions?.children ?? [])].some(isUnknown)
  )
}

function statementOf(object: SideOfObject): Statement {
  return {
    object,
    effect: 'allow',
    actions: object.scalars('actions'),
    resources: object.scalars('resources'),
    principals: object.scalarsAt('principals.identifiers'),
    conditions: object.objectsUnder('condition').map(condition => ({
      node: condition.node,
      operator: condition.values('test').join(),
      key: condition.values('variable').join().toLowerCase(),
      values: condition.scalars('values'),
    })),
  }
}
