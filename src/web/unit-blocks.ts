import { holdsOutlier } from '../model/diff.js'
import { say, strong } from '../model/phrase.js'
import type { ReportChange, ReportUnit } from '../model/report.js'
import { type Block, list, paragraph } from '../render/blocks.js'
import type { ReportIndex } from '../render/report-index.js'
import { aboutPlan, planDiff } from '../render/sections/plan.js'
import { contrastBlocks } from '../render/sections/to-check.js'

/** The sections of a unit's dialog. What differs from its peers comes before the rest of its plan. */
export function unitSections(index: ReportIndex, unit: ReportUnit): { title: string; blocks: Block[] }[] {
  const findings = index.report.findings.filter(({ units }) => units.includes(unit.name))
  const risks = index.report.risks.filter(({ units }) => units.includes(unit.name))
  const named = new Set(
    findings.flatMap(({ subjects }) =>
      subjects.flatMap(subject => (subject.unit === unit.name ? subject.address : [])),
    ),
  )
  const differs = ({ address, diff }: ReportChange): boolean => named.has(address) || holdsOutlier(diff)
  const diffOf = (changes: ReportChange[], outputs: ReportUnit['outputs']): Block[] =>
    changes.length || outputs.length
      ? [{ kind: 'diff', lines: planDiff(index, { ...unit, changes, outputs }) }]
      : []
  const differing = unit.changes.filter(differs)
  const others = unit.changes.filter(change => !differs(change))
  const about = aboutPlan(index, unit)
  const applyErrors = (unit.applied?.errors ?? []).map(({ title, detail }): Block => ({
    kind: 'code',
    language: 'text',
    text: `Error: ${title}\n${detail}`,
  }))
  const isUnread = unit.problem !== undefined
  return [
    { title: 'What went wrong', blocks: [...(isUnread ? about : []), ...applyErrors] },
    {
      title: 'How it differs',
      blocks: [
        ...list(findings.flatMap(({ diagnosis }) => (diagnosis?.note ? [diagnosis.note] : []))),
        ...contrastBlocks(findings),
        ...diffOf(differing, []),
      ],
    },
    {
      title: 'Risks',
      blocks: list(risks.map(({ severity, detail }) => say`${strong(`Risk, ${severity}:`)} ${detail}`)),
    },
    {
      title: differing.length ? 'The rest of its plan' : 'Its plan',
      blocks: [
        ...(unit.status === 'no-changes' ? [paragraph(['No changes.'])] : []),
        ...diffOf(others, unit.outputs),
        ...(isUnread ? [] : about),
      ],
    },
  ].filter(({ blocks }) => blocks.length > 0)
}
