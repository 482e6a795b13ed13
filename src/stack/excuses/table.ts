import { nameOfElement } from '../../diff/element-names.js'
import { linesAt, trailTo } from '../../diff/subjects.js'
import { isDestructive } from '../../model/action.js'
import { isMost, sum } from '../../model/collections.js'
import { UNKNOWN } from '../../model/value.js'
import { type Candidate, editOf, operationOf, resourceOf } from '../candidates/candidate.js'
import { nearestTo } from '../candidates/mismatches.js'
import { type EditFact, spotAt, unitsOf } from '../facts/fact.js'
import { directionOf } from '../patterns/direction.js'
import { mostExceptions } from '../patterns/question.js'
import { isNotAskedOf } from '../requests/requests.js'
import type { Circumstances } from './circumstances.js'
import type { Comparison } from '../comparison.js'
import { isOnePerEnvironment, isOnlyProduction, isWholeCohort, isWholeService } from './cohorts.js'
import { isLargerOrElsewhere, ratioTo } from './sizes.js'
import { isSetAside } from './set-aside.js'
import { isPermanentDiff } from './permanent-diffs.js'
import { followsOwnNames, hasResultOf, hasUpdateOf, isDoneToEach, unchangedAt } from './state.js'
import { onlyGains } from './versions.js'

export interface Excuse {
  name: string
  /** For the report and the manual. */
  reason: string
  holds(candidate: Candidate, circumstances: Circumstances): boolean
}

/** Sizes, replicas and memory go up by a half or by doubling. A port that is off by one is no size. */
const NEXT_SIZE = { least: 1.25, most: 2 }

/** Every reason for which a unit may differ from its peers and be no outlier. The first that holds is the one reported. */
export const EXCUSES: Excuse[] = [
  {
    name: 'pending',
    reason: 'The base branch plans it too.',
    holds(candidate, { pending }) {
      const resource = operationOf(candidate) && resourceOf(candidate)
      return resource !== undefined && pending.has(resource.change)
    },
  },
  {
    name: 'set-aside',
    reason: 'It makes this change too, but there the change is ignored or already pending.',
    holds: (candidate, { setAside }) => isSetAside(candidate, setAside),
  },
  {
    name: 'permanent-diff',
    reason: 'It shows in every plan: a new time, an etag, or a value that the API spells another way.',
    holds: candidate =>
      (candidate.kind === 'extra-edit' && isPermanentDiff(spotAt(candidate.edit))) ||
      (candidate.kind === 'extra-operation' && isPermanentDiff(spotAt(candidate))),
  },
  {
    name: 'no-effect',
    reason: 'It only moves, imports or reads something, or leaves a value unknown until apply.',
    holds(candidate) {
      const isUnknown = ({ branch }: EditFact): boolean => branch.after === UNKNOWN
      return (
        ['move', 'import', 'read'].includes(operationOf(candidate) ?? '') ||
        resourceOf(candidate)?.change.action === 'read' ||
        (candidate.kind === 'extra-edit' && isUnknown(candidate.edit)) ||
        (candidate.kind === 'lacking-edit' && candidate.theirs.every(isUnknown))
      )
    },
  },
  {
    name: 'asked-for',
    reason: 'The pull request writes it in one of the unit’s own files.',
    holds: (candidate, { requests, hasDiagnosis }) =>
      requests.isAskedFor(candidate) && !hasDiagnosis(candidate),
  },
  {
    name: 'promotion',
    reason:
      'The pull request makes this edit in other units’ files, and not in nearly all of every environment.',
    holds: isNotAskedOf,
  },
  {
    name: 'not-from-this-diff',
    reason: 'No changed file reaches the unit, so it is reported as the risk `unexplained-change`.',
    holds(candidate, { unexplained }) {
      const change = candidate.kind.startsWith('lacking') ? undefined : resourceOf(candidate)?.change
      return change !== undefined && unexplained.has(change) && !isDestructive(change.action)
    },
  },
  {
    name: 'no-norm',
    reason: 'The other units change nothing, or nothing in common.',
    holds({ kind, alike }, { comparison }) {
      const odd = unitsOf(alike)
      const others = (family: typeof comparison.changed): number =>
        family.length - sum(odd, unit => Number(comparison.familyOf.get(unit) === family))
      return (
        kind.startsWith('extra') &&
        comparison.families.slice(0, odd.size + 1).every(family => others(family) < 2)
      )
    },
  },
  {
    name: 'faulty-norm',
    reason: 'What the others do and it does not is a fault of theirs.',
    holds(candidate, { faulty }) {
      if (candidate.kind !== 'lacking-operation' && candidate.kind !== 'other-operation') return false
      const theirs =
        candidate.kind === 'lacking-operation'
          ? candidate.theirs
          : candidate.peers().map(({ resource }) => resource)
      return isMost(theirs, ({ change }) => faulty.has(change))
    },
  },
  {
    name: 'has-it-already',
    reason: 'It has already what the others get, or gets what they have already.',
    holds(candidate, { versions }) {
      const { fact } = candidate
      if (candidate.kind === 'extra-edit') {
        const { edit, peers } = candidate
        const telling = peers().filter(peer => !peer.branch || unchangedAt(peer, edit).length)
        return telling.length > 1 && isMost(telling, peer => hasResultOf(peer, edit))
      }
      if (candidate.kind === 'lacking-edit')
        return (
          candidate.theirs.some(edit => hasResultOf(fact, edit)) ||
          (versions.get(fact.unit) === 'ahead' && !unchangedAt(fact, candidate.theirs[0] as EditFact).length)
        )
      if (candidate.kind !== 'lacking-operation') return false
      const { operation, theirs } = candidate
      if (versions.get(fact.unit) === 'ahead') return true
      if (operation === 'create') return theirs.some(({ name }) => fact.unit.has.has(name))
      return operation !== 'delete' && hasUpdateOf(fact.unit, theirs)
    },
  },
  {
    name: 'has-none',
    reason: 'It has no such resource to change, or is another kind of unit.',
    holds(candidate) {
      if (candidate.kind !== 'lacking-operation') return false
      const { theirs, operation, among, cohort, isUnlike = false } = candidate
      const { unit } = candidate.fact
      const hasOne = theirs.some(({ type, name }) => unit.has.has(among === 'type' ? type : name))
      return (
        isUnlike ||
        (operation !== 'create' && !hasOne && (unit.isStateKnown || cohort !== undefined || among !== 'type'))
      )
    },
  },
  {
    name: 'own-instances',
    reason: 'Instance keys, and how many there are, are each unit’s own.',
    holds: candidate =>
      candidate.kind === 'lacking-operation'
        ? candidate.among === 'key'
        : candidate.kind === 'extra-operation' &&
          candidate.among !== 'type' &&
          !isDestructive(candidate.operation),
  },
  {
    name: 'done-to-each',
    reason: 'The others destroy or replace every such resource of theirs too.',
    holds: candidate =>
      candidate.kind === 'extra-operation' && candidate.among !== 'type' && isDoneToEach(candidate),
  },
  {
    name: 'other-resource',
    reason: 'It makes the shared edit too, on another resource of the type or on one more.',
    holds(candidate, { comparison }) {
      if (candidate.kind === 'lacking-edit') {
        const { fact, theirs, path, isAdditional } = candidate
        const isNamesake = isMost(theirs, ({ resource }) => resource.name === fact.resource.name)
        const hasOthers = fact.unit.byGroup.get(fact.resource.group)?.length !== 1
        return isAdditional || ((hasOthers || !isNamesake) && comparison.editorsOf(path).has(fact.unit))
      }
      if (candidate.kind !== 'extra-edit') return false
      const { path, editors, scope } = candidate
      return comparison.editorsOf(path).size > Math.max(editors, mostExceptions(scope.units.length, scope))
    },
  },
  {
    name: 'own-entries',
    reason: 'Most units have entries of their own in that map or list.',
    holds: candidate => candidate.kind === 'extra-edit' && candidate.isAmongOwn === true,
  },
  {
    name: 'all-that-have-it',
    reason: 'Only a few units have such a resource, and all of them make the edit.',
    holds(candidate, { comparison }) {
      const units = unitsOf(candidate.alike).size
      return (
        candidate.kind === 'extra-edit' &&
        units > 1 &&
        comparison.ownersOf(candidate.edit.resource.type) <= units
      )
    },
  },
  {
    name: 'optional-feature',
    reason:
      'Like another unit, it only adds what was absent, or leaves out a resource that is behind a `count`.',
    holds: candidate =>
      unitsOf(candidate.alike).size > 1 && (onlyAdds(candidate) || leavesOutOption(candidate)),
  },
  {
    name: 'catching-up',
    reason: 'It starts from an older version than most, and gains what the versions between added.',
    holds(candidate, { versions }) {
      if (versions.get(candidate.fact.unit) !== 'behind') return false
      if (candidate.kind !== 'extra-edit') return candidate.kind === 'old-value' || onlyAdds(candidate)
      const { edit, alike } = candidate
      // Moving away from a value that all the peers keep is not catching up.
      const leavesTheirs = candidate
        .peers()
        .every(peer => unchangedAt(peer, edit).some(({ after }) => after === edit.branch.before))
      return (
        !leavesTheirs &&
        (onlyGains(edit) || sum(unitsOf(alike), unit => Number(versions.get(unit) === 'behind')) > 1)
      )
    },
  },
  {
    name: 'whole-cohort',
    reason: 'All of its environment, region or team does the same.',
    holds: candidate => candidate.kind !== 'other-operation' && isWholeCohort(candidate),
  },
  {
    name: 'service-setting',
    reason: 'Its service differs in every environment, in something that is the service’s own.',
    holds: (candidate, { comparison }) => isWholeService(candidate) && isServicesOwn(candidate, comparison),
  },
  {
    name: 'own-environment',
    reason: 'Each unit is another environment, and may have features that the others do not, or lack theirs.',
    holds(candidate, { comparison }) {
      if (!isOnePerEnvironment(comparison.units)) return false
      if (candidate.kind !== 'value') return candidate.kind.startsWith('lacking') || onlyAdds(candidate)
      const { before, after } = candidate.fact.branch
      return before === undefined && (!isOnlyProduction(candidate) || /^"?true"?$/.test(after ?? ''))
    },
  },
  {
    name: 'only-production',
    reason: 'The only production unit may be larger than the rest, and in another account.',
    holds: candidate => isOnlyProduction(candidate) && againstPeer(candidate, isLargerOrElsewhere),
  },
  {
    name: 'own-start',
    reason: 'It ends where the others do, and like another unit it starts from the other side of that value.',
    holds: ({ kind, alike }) => kind === 'old-value' && unitsOf(alike).size > 1,
  },
  {
    name: 'own-naming',
    reason:
      'Each unit has a value of its own there, and what is unusual in this one is in the names that it has already.',
    holds: candidate => candidate.kind === 'value' && followsOwnNames(candidate.fact, candidate.peers()),
  },
  {
    name: 'next-size',
    reason: 'A new amount is larger than the others’, and at most twice as large.',
    holds: candidate =>
      againstPeer(candidate, (edit, peer) => {
        const ratio = ratioTo(edit, peer) ?? 0
        return edit.branch.before === undefined && ratio >= NEXT_SIZE.least && ratio <= NEXT_SIZE.most
      }),
  },
]

function againstPeer(candidate: Candidate, test: (edit: EditFact, peer: EditFact) => boolean): boolean {
  const peer = candidate.kind === 'value' ? nearestTo(candidate.fact, candidate.peers()) : undefined
  return peer !== undefined && test(candidate.fact as EditFact, peer)
}

/** Whether a difference can be one service's choice. Destroys, and edits of a value that the peers share, cannot. */
function isServicesOwn(candidate: Candidate, comparison: Comparison): boolean {
  if (candidate.kind.startsWith('lacking')) return candidate.fact.unit.resources.length > 0
  const [resource, edit] = [resourceOf(candidate), editOf(candidate)]
  if (!resource || resource.change.action === 'delete') return false
  if (candidate.kind === 'value') {
    const { before } = candidate.fact.branch
    return before === undefined || !candidate.peers().some(({ branch }) => branch.before === before)
  }
  const isOneOfSeveral = (resource.unit.has.get(resource.name) ?? 0) > 1
  if (isOneOfSeveral || comparison.ownersOf(resource.name) <= unitsOf(candidate.exceptions).size) return true
  if (!edit || !trailTo(spotAt(edit)).some(node => node.kind === 'json' || nameOfElement(node) !== undefined))
    return false
  return linesAt(spotAt(edit)).every(
    ({ before, after }) =>
      after !== undefined && directionOf(before, after) >= 0 && !/^"?(?:true|false)"?$/.test(before ?? ''),
  )
}

function leavesOutOption(candidate: Candidate): boolean {
  if (candidate.kind !== 'lacking-operation' || candidate.operation !== 'create') return false
  return (
    candidate.fact.unit.resources.length > 0 &&
    candidate.theirs.every(({ change }) => change.address.includes('[0]'))
  )
}

function onlyAdds(candidate: Candidate): boolean {
  if (candidate.kind === 'extra-operation') return candidate.operation === 'create'
  return (
    candidate.kind === 'extra-edit' &&
    linesAt(spotAt(candidate.edit)).every(({ before }) => before === undefined)
  )
}
