import { pathTo } from '../diff/subjects.js'
import { compareText, groupBy, sortedUnique } from '../model/collections.js'
import type { Excused } from '../model/excuse.js'
import { type Candidate, editOf, resourceOf } from './candidates/candidate.js'
import type { Circumstances } from './excuses/circumstances.js'
import { EXCUSES } from './excuses/table.js'
import { spotAt } from './facts/fact.js'

/** The one place that decides: a candidate is a finding unless an excuse holds. */
export function decide(
  candidates: Candidate[],
  circumstances: Circumstances,
): { odd: Candidate[]; excused: Excused[] } {
  const byExcuse = groupBy(candidates, candidate =>
    EXCUSES.find(excuse => excuse.holds(candidate, circumstances)),
  )
  const excused = EXCUSES.flatMap(row => {
    const subjects = (byExcuse.get(row) ?? []).map(candidate => ({
      ...subjectOf(candidate),
      source: row.name === 'asked-for' ? circumstances.requests.sourceOfCandidate(candidate) : undefined,
    }))
    return Array.from(
      groupBy(subjects, ({ group, attribute = '', source }) =>
        [group, attribute, source?.file, source?.line].join('\n'),
      ),
    )
      .sort(([a], [b]) => compareText(a, b))
      .map(([, same]): Excused => ({
        excuse: row.name,
        reason: row.reason,
        units: sortedUnique(same.map(({ unit }) => unit)),
        addresses: sortedUnique(same.map(({ address }) => address)),
        attribute: same[0].attribute,
        source: same[0].source,
      }))
  })
  return { odd: byExcuse.get(undefined) ?? [], excused }
}

function subjectOf(candidate: Candidate): {
  unit: string
  group: string
  address: string
  attribute?: string
} {
  const edit = candidate.kind === 'lacking-edit' ? candidate.theirs[0] : editOf(candidate)
  const resource = candidate.kind === 'lacking-operation' ? candidate.theirs[0] : resourceOf(candidate)
  return {
    unit: candidate.fact.unit.name,
    group: resource?.group ?? '',
    address: resource?.change.address ?? '',
    attribute: edit && pathTo(spotAt(edit)),
  }
}
