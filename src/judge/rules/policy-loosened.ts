import { type Diff, isChanged, memberOf } from '../../model/diff.js'
import type { Limit } from '../../model/risk.js'
import type { Severity } from '../../model/settings.js'
import { isAmong } from '../tables/globs.js'
import { MOSTLY_DENIES } from '../tables/permissions.js'
import { type BuiltInRule, type Hit, uncheckedHit } from './rule.js'
import {
  type Condition,
  covers,
  namesTheCaller,
  predecessorOf,
  type Statement,
  statementsOf,
  uncovered,
} from './statements.js'

/** A limit that an IAM policy loses: a denial, or a condition on what it allows. */
export const policyLoosened: BuiltInRule = ({ change, type }) => {
  if (change.action === 'create' || change.action === 'delete') return []
  const old = statementsOf(change.diff, 'before')
  const now = old.length ? statementsOf(change.diff, 'after') : []
  const successors = new Map(now.map(statement => [predecessorOf(statement, old), statement]))
  return old.flatMap(was => {
    if (!isChanged(was.object.node)) return []
    const successor = successors.get(was)
    // A statement that seems to change or go may only have moved, or be covered by another.
    const others = now.filter(statement => statement !== successor)
    if (others.some(statement => takesThePlaceOf(was, statement))) return []
    if (was.effect === 'deny') return denialLifted(was, successor, now)
    return successor ? [...conditionsDropped(was, successor), ...mayLeaveADenial(was, others, type)] : []
  })
}

function loosened(of: Limit, node: Diff | undefined, severity: Severity, isEffectHidden = false): Hit {
  return { rule: 'wildcard-grant', severity, hazard: { kind: 'loosened', of, isEffectHidden }, node }
}

/** Whether `other` says all that `was` is seen to say. */
function takesThePlaceOf(was: Statement, other: Statement): boolean {
  const keysOf = ({ conditions }: Statement): string[] => conditions.map(({ key }) => key)
  const [fewer, more] = was.effect === 'deny' ? [other, was] : [was, other]
  return (
    (was.effect === 'deny' ? other.effect === 'deny' : other.effect !== 'deny') &&
    (was.effect === 'deny' || (isChanged(other.object.node) && was.conditions.length > 0)) &&
    (was.actions.length > 0 || isChanged(other.object.node)) &&
    (['actions', 'resources', 'principals'] as const).every(list => covers(other[list], was[list])) &&
    keysOf(fewer).every(key => keysOf(more).includes(key))
  )
}

function denialLifted(was: Statement, successor: Statement | undefined, now: Statement[]): Hit[] {
  const member = (key: string): Diff | undefined => memberOf(was.object.node, key)
  if (successor?.effect === 'allow') return [loosened('effect', member('Effect'), 'medium')]
  // An action that goes to another denial, as wide as this one, stays denied.
  const heirs = now.filter(
    statement => statement === successor || takesThePlaceOf({ ...was, actions: [] }, statement),
  )
  const stillDenied = heirs.flatMap(({ actions }) => actions)
  if (heirs.length === 0 || !covers(stillDenied, was.actions))
    return [loosened('denied-action', member('Action') ?? member('NotAction') ?? was.object.node, 'medium')]
  const exception = successor && exceptionGained(was, successor)
  return exception ? [loosened('exception', memberOf(successor.object.node, exception), 'medium')] : []
}

/** The key of the statement whose change makes a denial hold in fewer cases. */
function exceptionGained(was: Statement, now: Statement): string | undefined {
  const exemptions = ({ conditions }: Statement): number =>
    conditions.flatMap(({ operator, values }) => (operator.includes('Not') ? values : values.slice(0, 1)))
      .length
  if (exemptions(now) > exemptions(was)) return 'Condition'
  const wasOnEverything = was.resources.some(({ value }) => value === '*')
  if (
    !covers(now.resources, was.resources) &&
    (wasOnEverything || now.resources.length < was.resources.length)
  )
    return 'Resource'
  return ['NotAction', 'NotResource'].find(
    key => now.object.values(key).length > was.object.values(key).length,
  )
}

/** Plan text hides whether a statement that loses an action is a denial. It likely is if another gains the action. */
function mayLeaveADenial({ effect, actions, object }: Statement, others: Statement[], type: string): Hit[] {
  const lost = effect === 'hidden' ? actions.filter(({ node }) => node.action === 'delete') : []
  if (lost.length === 0) return []
  const list = memberOf(object.node, 'Action')
  const staysOtherwise = object.node.children?.every(member => member === list || !isChanged(member))
  const gained = others
    .filter(statement => statement.effect !== 'deny')
    .flatMap(statement => statement.actions.filter(({ node }) => node.action === 'create'))
  return staysOtherwise && uncovered(lost, gained).length < lost.length
    ? [loosened('denied-action', list, 'medium', true)]
    : [
        {
          ...uncheckedHit('wildcard-grant', list, 'hidden-statement'),
          severity: isAmong(MOSTLY_DENIES, type) ? 'medium' : 'low',
        },
      ]
}

function conditionsDropped(was: Statement, now: Statement): Hit[] {
  if (now.effect === 'deny') return []
  const isTrust =
    now.object.path.includes('assume_role') || now.actions.some(({ value }) => /^sts:Assume/i.test(value))
  const mayHavePrincipal = now.principals.length > 0 || now.object.hidesMembers
  const isSwapped = now.conditions.some(({ key }) => was.conditions.every(condition => condition.key !== key))
  return was.conditions.flatMap((condition): Hit[] => {
    const next = now.conditions.find(({ key }) => key === condition.key)
    const isStillNamed = next !== undefined && namesTheCaller(next)
    if (next && (!namesTheCaller(condition) || (isStillNamed && !hasWiderWildcard(next, condition))))
      return []
    const letsOthersIn =
      !isStillNamed && !isSwapped && (isTrust || (mayHavePrincipal && namesTheCaller(condition)))
    const of = next ? 'wider-condition' : 'condition'
    return [loosened(of, (next ?? condition).node, letsOthersIn ? 'high' : 'medium', now.effect === 'hidden')]
  })
}

function hasWiderWildcard(now: Condition, was: Condition): boolean {
  return uncovered(was.values, uncovered(now.values, was.values)).length < was.values.length
}
