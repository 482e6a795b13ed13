import { withoutLastKey } from '../../model/address.js'
import { groupBy, unique } from '../../model/collections.js'
import type { Mismatch, RawFinding } from '../../model/finding.js'
import type { Contrast } from '../../model/report.js'
import type { Verdict } from '../../model/verdict.js'
import { editsAt } from '../edits/attribute-edits.js'
import type { Edits } from '../edits/edits.js'
import { factsOf } from '../edits/facts.js'
import { noiseOf } from '../edits/noise.js'
import { withKeys } from '../edits/resource-names.js'
import { attributeSides } from './attributes.js'
import { positionSides, settingAt } from './context.js'
import { FactIndex } from './fact-index.js'
import { absenceSides, operationSides } from './operations.js'
import { exampleOf, NOT_EDITED, type Sides } from './sides.js'

/** For each finding, what its units do beside what the others do. Both sides are read from the plans, so each count is true of its line. */
export function contrastsOf(edits: Edits, { findings, families }: Verdict): Contrast[][] {
  if (findings.length === 0) return []
  const isInCreated = ({ spot }: Mismatch): boolean =>
    spot.action === 'create' && (spot.node ?? spot.lacks) !== undefined
  const needsCreated = findings.some(({ mismatches }) => mismatches[0]?.some(isInCreated))
  const facts = new FactIndex(
    needsCreated ? factsOf(edits.read, true) : edits.facts,
    edits.read.map(({ name }) => name),
    families,
  )
  return findings.map(finding => contrastsIn(facts, finding))
}

function contrastsIn(facts: FactIndex, { mismatches: all }: RawFinding): Contrast[] {
  const units = new Set(all.map(([first]) => first?.spot.unit ?? ''))
  const nameOf = ({ spot: { address }, group }: Mismatch): string =>
    all.every(ofUnit => ofUnit.some(({ spot }) => spot.address === address)) ? address : group
  const [mismatches = []] = all
  // A block that is printed again whole drops its defaults, and those lines would hide the value that changes.
  const telling = mismatches.filter(
    ({ spot }) => !spot.node || !editsAt(spot).every(edit => noiseOf(edit, 'update') === 'empty'),
  )
  const told = (telling.length ? telling : mismatches).flatMap(mismatch =>
    sidesOf(facts, mismatch, units).map(sides => ({ sides, mismatch })),
  )
  // One edit in several of a unit's resources is told once.
  const alike = groupBy(told, ({ sides }) => JSON.stringify([sides.lines, sides.others, sides.sameIn]))
  const contrasts = Array.from(alike.values(), (same): Contrast => {
    const [{ sides, mismatch }] = same
    const addresses = unique(same.map(entry => nameOf(entry.mismatch)))
    const resources = sides.resources
      ? unique(same.flatMap(entry => entry.sides.resources ?? []))
      : Array.from(groupBy(addresses, withoutLastKey), ([base, instances]) => withKeys(base, instances))
    return { ...sides, resources, among: mismatch.peers.cohort || undefined }
  })
  const differing = contrasts.filter(({ lines, others: [usual] }) => lines.join() !== usual?.lines.join())
  return Array.from(groupBy(differing.length ? differing : contrasts, sameOthersOf).values(), together)
}

function sidesOf(facts: FactIndex, mismatch: Mismatch, units: Set<string>): Sides[] {
  const { spot, peers } = mismatch
  const among = peers.units && new Set(peers.units)
  const parties = { units, isOther: (unit: string) => !units.has(unit) && (among?.has(unit) ?? true) }
  if (mismatch.kind === 'lacking-operation') return [absenceSides(facts, mismatch, parties)]
  if (mismatch.kind === 'position') return [positionSides(mismatch)]
  if (!spot.node && !spot.lacks) return [operationSides(facts, mismatch, parties)]
  const all = editsAt(spot.lacks ?? spot)
  const telling = all.filter(edit => noiseOf(edit, 'update') !== 'empty')
  const edits = telling.length ? telling : all
  if (edits.length) return edits.map(edit => attributeSides(facts, mismatch, edit, parties))
  // What stays as it is has no edit.
  return [
    {
      lines: [settingAt(spot)],
      others: peers.example ? [exampleOf(peers.example.unit, [settingAt(peers.example)])] : [],
    },
  ]
}

/** A key that is equal for contrasts with the same other units. Equal counts are not enough, unless those units do nothing. */
function sameOthersOf(contrast: Contrast): string | Contrast {
  const { resources, among, others } = contrast
  return others.every(({ lines, units }) => units !== undefined || lines.join() === NOT_EDITED)
    ? JSON.stringify([
        resources,
        among,
        others.map(({ count, units, isExample }) => [count, units, isExample]),
      ])
    : contrast
}

function together(alike: Contrast[]): Contrast {
  const [first, second] = alike as [Contrast, Contrast?]
  if (!second) return first
  const linesIn = (all: { lines: string[] }[]): string[] => unique(all.flatMap(({ lines }) => lines))
  return {
    ...first,
    lines: linesIn(alike),
    others: first.others.map((other, at) => ({
      ...other,
      lines: linesIn(alike.flatMap(({ others }) => others[at] ?? [])),
    })),
    sameIn: alike.find(({ sameIn }) => sameIn)?.sameIn,
  }
}
