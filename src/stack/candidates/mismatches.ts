import { maxBy, mostCommon, remembered } from '../../model/collections.js'
import type { Mismatch, Peers } from '../../model/finding.js'
import { spotOf } from '../../model/spot.js'
import { type EditFact, type Fact, namesOf, nodesOf, type Resource, spotAt, unitsOf } from '../facts/fact.js'
import { MOST_CANDIDATES } from '../peers/likeness.js'
import type { Candidate } from './candidate.js'

/** The peer in another unit that is most like a fact: first by the same old value, then by the same instance key. */
export function nearestTo<Row extends Fact>(fact: Fact, peers: Row[]): Row | undefined {
  return maxBy(peers.slice(0, MOST_CANDIDATES), ({ unit, resource, branch }) =>
    unit === fact.unit
      ? -1
      : 2 * Number(branch?.before === fact.branch?.before) +
        Number(resource?.instanceKey === fact.resource?.instanceKey),
  )
}

/** Candidates as pointers into the plans, which is all that later stages see of them. */
export function mismatchesOf(candidates: Candidate[]): Mismatch[] {
  const unitsAmong = remembered(unitsOf)
  const namesAmong = remembered(namesOf)
  return candidates.flatMap((candidate): Mismatch | Mismatch[] => {
    const others = unitsAmong(candidate.peers())
    const peers: Peers = {
      count: others.size - Number(others.has(candidate.fact.unit)),
      cohort: candidate.cohort,
      units: candidate.cohort ? namesAmong(candidate.peers()) : undefined,
    }
    const unit = candidate.fact.unit.name
    switch (candidate.kind) {
      case 'extra-operation': {
        const { kind, operation, resource } = candidate
        return { kind, operation, group: resource.group, spot: spotAt({ resource }), peers }
      }
      case 'lacking-operation': {
        const { kind, operation, theirs } = candidate
        const group = mostCommon(theirs.map(resource => resource.group)) ?? ''
        const usual = theirs.filter(resource => resource.group === group)
        const address = mostCommon(usual.map(({ change }) => change.address)) ?? group
        return {
          kind,
          operation,
          isOfTags: theirs.some(({ type }) => type !== usual[0]?.type),
          group,
          spot: { unit, address, action: 'absent' },
          peers: {
            ...peers,
            example: spotAt({ resource: usual[0] as Resource }),
            areAlike: usual.length * 2 > others.size,
          },
        }
      }
      case 'extra-edit': {
        const { branch, resource } = candidate.edit
        return nodesOf(branch).map(node => ({
          kind: 'extra-edit',
          group: resource.group,
          spot: spotOf(unit, resource.change, node),
          peers,
        }))
      }
      case 'lacking-edit': {
        const { fact, theirs } = candidate
        const peer = nearestTo(fact, candidate.peers())
        const example = spotAt(theirs.find(({ parent }) => parent === peer) ?? (theirs[0] as EditFact))
        const spot = { ...spotAt({ resource: fact.resource }), lacks: example }
        return { kind: 'lacking-edit', group: fact.resource.group, spot, peers: { ...peers, example } }
      }
    }
    const { fact } = candidate
    const peer = fact.branch && nearestTo(fact, candidate.peers())
    const common = {
      group: fact.resource.group,
      spot: spotAt(fact),
      peers: { ...peers, example: peer && spotAt(peer) },
    }
    switch (candidate.kind) {
      case 'other-operation':
        return { ...common, kind: candidate.kind, operation: candidate.operation, theirs: candidate.theirs }
      case 'value':
        return { ...common, kind: candidate.kind, explained: candidate.explained, source: candidate.source }
      case 'position':
        return { ...common, kind: candidate.kind, neighbour: candidate.neighbour, side: candidate.side }
      default:
        return { ...common, kind: candidate.kind }
    }
  })
}
