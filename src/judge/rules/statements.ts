import { type Diff, isChanged, memberOf, type Side } from '../../model/diff.js'
import { textGlob } from '../../model/globs.js'
import { isAmong } from '../tables/globs.js'
import { NAMES_THE_CALLER } from '../tables/permissions.js'
import { hasSchema, rootOf, type Scalar, type SideOfObject } from './objects.js'

/** One side of a statement in an IAM policy. */
export interface Statement {
  object: SideOfObject
  /** Plan text hides an effect that does not change. */
  effect: 'allow' | 'deny' | 'hidden'
  actions: Scalar[]
  resources: Scalar[]
  principals: Scalar[]
  conditions: Condition[]
}

export interface Condition {
  node: Diff
  operator: string
  key: string
  values: Scalar[]
}

export function statementsOf(diff: Diff, side: Side): Statement[] {
  return rootOf(diff, side)
    .descendants(member => isChanged(member) && hasSchema(member))
    .flatMap(policy => policy.objectsUnder('Statement'))
    .map(statementOf)
}

function statementOf(object: SideOfObject): Statement {
  const [effect] = object.values('Effect')
  return {
    object,
    effect: effect === undefined ? 'hidden' : /deny/i.test(effect) ? 'deny' : 'allow',
    actions: object.scalars('Action'),
    resources: object.scalars('Resource'),
    principals: [
      ...object.scalars('Principal'),
      ...object.objectsUnder('Principal').flatMap(kinds => kinds.keys.flatMap(kind => kinds.scalars(kind))),
    ],
    conditions: object.objectsUnder('Condition').flatMap(operators =>
      operators.keys.flatMap(operator =>
        operators.objectsUnder(operator).flatMap(tests =>
          tests.keys.map(key => ({
            node: memberOf(tests.node, key) as Diff,
            operator,
            key: key.toLowerCase(),
            values: tests.scalars(key),
          })),
        ),
      ),
    ),
  }
}

/**
 * The old version of a statement. Terraform pairs statements by position, so if its partner had other principals,
 * or other actions and resources, a changed statement with the same ones is taken instead.
 */
export function predecessorOf(statement: Statement, old: Statement[]): Statement | undefined {
  const subjectOf = ({ principals, actions, resources }: Statement): string =>
    [principals, actions, resources].map(list => list.map(({ value }) => value).sort()).join('\n')
  const isAllNew = (current: Scalar[], former: Scalar[]): boolean =>
    current.length > 0 &&
    former.length > 0 &&
    !current.some(({ value }) => former.some(other => other.value === value))
  const same = old.find(({ object }) => object.node === statement.object.node)
  const isAnother =
    !same ||
    isAllNew(statement.principals, same.principals) ||
    (isAllNew(statement.actions, same.actions) && isAllNew(statement.resources, same.resources))
  if (!isAnother) return same
  return old.find(earlier => isChanged(earlier.object.node) && subjectOf(earlier) === subjectOf(statement))
}

/** The `entries` that no value or wildcard in `named` matches, whatever their case. */
export function uncovered(entries: Scalar[], named: Scalar[]): Scalar[] {
  const globs = new Set(named.map(({ value }) => value.toLowerCase()))
  const rest = entries.filter(({ value }) => !globs.has(value.toLowerCase()))
  const wildcards = rest.length ? [...globs].filter(glob => /[*?]/.test(glob)).map(textGlob) : []
  return rest.filter(({ value }) => !wildcards.some(matches => matches(value.toLowerCase())))
}

export function covers(named: Scalar[], entries: Scalar[]): boolean {
  return uncovered(entries, named).length === 0
}

/** Whether a condition says who may call, and not only how. */
export function namesTheCaller({ operator, key, values }: Condition): boolean {
  return (
    isAmong(NAMES_THE_CALLER, key) &&
    !/Not|Null/.test(operator) &&
    !values.some(({ value }) => /^(?:repo:)?\*(?:[/:]\*)*$|\/0$/.test(value))
  )
}
