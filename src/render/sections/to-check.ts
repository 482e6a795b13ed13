import { editsUnit } from '../../model/cause.js'
import { groupBy, unique } from '../../model/collections.js'
import { code, counted, joined, listed, type Phrase, say, strong } from '../../model/phrase.js'
import type { Contrast, Finding, ReportDiagnosis, Risk } from '../../model/report.js'
import { type Block, type DiffLine, fold, list, paragraph } from '../blocks.js'
import { fewOf } from '../notation/stacked.js'
import type { ReportIndex } from '../report-index.js'
import { MOST_CONTRASTS, othersInWords, placeOf } from '../words/findings.js'
import { annotated, isLifecycle, riskList, severityInWords } from './risks.js'

/** More entries than this do not fit the first screen. They are ranked, and the rest go in a fold. */
const FIRST_ENTRIES = 12
const OPEN_FIXES = 3
const LONGEST_OPEN_FIX = 14

/** The findings of one unit, or of units that differ alike, with the risks that are about the same resources. */
interface Entry {
  units: string[]
  findings: Finding[]
  risks: Risk[]
}

/** Each odd unit's lines beside those of the others, and then the other risks. A high or medium risk is never folded. */
export function toCheck(index: ReportIndex): Block[] {
  const entries = entriesOf(index)
  const first = entries.slice(0, index.roomFor(FIRST_ENTRIES))
  const told = new Set(first.flatMap(({ risks }) => risks))
  const faults = index.report.edits?.filter(({ diagnosis }) => diagnosis) ?? []
  return [
    ...faults.flatMap(({ units, detail, diagnosis }) => [
      paragraph(say`${strong(counted(units.length, 'plan'))} ${detail}.`),
      ...fix(index, units, diagnosis, true),
    ]),
    ...first.flatMap((entry, at) => entryBlocks(index, entry, at)),
    ...(entries.length > first.length
      ? [
          paragraph(
            say`Also differing, and folded below: ${index.manyUnits(unique(entries.slice(first.length).flatMap(({ units }) => units)))}.`,
          ),
        ]
      : []),
    ...riskList(
      index,
      index.report.risks.filter(risk => !told.has(risk)),
    ),
  ]
}

export function moreToCheck(index: ReportIndex): Block[] {
  const first = index.roomFor(FIRST_ENTRIES)
  const rest = entriesOf(index).slice(first)
  const shown = rest.slice(0, index.detail.rows)
  return fold(
    [
      `${counted(rest.length, 'more', 'more')} to check${shown.length < rest.length ? `, of which the first ${shown.length}` : ''}`,
    ],
    shown.flatMap((entry, at) => entryBlocks(index, entry, first + at)),
  )
}

/** What differs in one unit, without its name. */
export function contrastBlocks(findings: Finding[], most = Infinity): Block[] {
  const contrasts = findings.flatMap(finding => finding.contrasts ?? [])
  const lines = contrastLines(contrasts.slice(0, most), findings[0]?.units.length ?? 1)
  if (contrasts.length > most)
    lines.push({ sign: '#', text: `and ${counted(contrasts.length - most, 'more difference')}` })
  return [
    ...list(findings.filter(finding => !finding.contrasts).map(({ detail }) => detail)),
    ...(contrasts.length ? [{ kind: 'diff' as const, lines }] : []),
  ]
}

function entriesOf({ report, seriousRisks }: ReportIndex): Entry[] {
  const risksByUnits = groupBy(seriousRisks, ({ units }) => units.join('\n'))
  const isGrave = ({ risks }: Entry): number => Number(risks.some(({ severity }) => severity === 'high'))
  const entries = Array.from(
    groupBy(report.findings, ({ units }) => units.join('\n')),
    ([key, findings]) => {
      const addresses = new Set(findings.flatMap(finding => finding.addresses))
      const risks = (risksByUnits.get(key) ?? []).filter(risk =>
        risk.addresses.every(address => addresses.has(address)),
      )
      return { units: findings[0]?.units ?? [], findings, risks }
    },
  )
  return entries.sort((a, b) => isGrave(b) - isGrave(a))
}

function entryBlocks(index: ReportIndex, { units, findings, risks }: Entry, at: number): Block[] {
  const { detail } = index
  const isEdited = units.every(name => editsUnit(index.unitNamed(name)?.cause))
  const isIdle = units.every(name => index.unitNamed(name)?.status === 'no-changes')
  const twins = unique(
    findings.flatMap(({ contrasts = [] }) => contrasts.flatMap(({ sameIn = [] }) => sameIn)),
  )
  const notes: Phrase[] = [
    ...(isIdle ? [[strong('No changes')]] : []),
    ...findings.flatMap(({ diagnosis, source, sourceUrl, contrasts }) =>
      contrasts
        ? [diagnosis?.note ?? [], source ? say`See ${placeOf({ ...source, url: sourceUrl })}` : []]
        : [],
    ),
    twins.length ? say`Same value in ${index.units(twins)}, where most plans have one of their own` : [],
    ...riskNotes(
      index,
      risks,
      findings.some(({ accepted }) => accepted),
    ),
  ].filter(note => note.length)
  const marks = {
    units,
    isNew: [...findings, ...risks].find(({ isNew }) => isNew)?.isNew,
    accepted: findings.find(({ accepted }) => accepted)?.accepted,
  }
  const name = annotated(
    index,
    marks,
    say`${index.units(units, detail.names * 2)}${isEdited ? ' (edited)' : ''}`,
  )
  const title = say`⚠️ ${name}${notes.length ? say`: ${joined(notes, '. ')}.` : ''}`
  if (at >= detail.diffs) return list(index.some(findings, finding => say`${title} It ${finding.detail}.`, 1))
  return [
    paragraph(title),
    ...contrastBlocks(findings, index.roomFor(findings.every(isSaidInFull) ? 2 : MOST_CONTRASTS)),
    ...findings.flatMap(({ diagnosis }) => fix(index, units, diagnosis, at < OPEN_FIXES)),
  ]
}

/** The diagnosis names what is lost and why, so more lines of contrast would only repeat it. */
function isSaidInFull({ diagnosis }: Finding): boolean {
  return ['missing-move', 'index-shift', 'empty-state'].includes(diagnosis?.kind ?? '')
}

/** The lines below tell what is destroyed, so of a loss only its severity is left to say. */
function riskNotes(index: ReportIndex, risks: Risk[], isAccepted: boolean): Phrase[] {
  const isLoss = (risk: Risk): boolean =>
    isLifecycle(risk) || risk.subjects.every(({ action }) => action === 'delete')
  const losses = risks.filter(risk => isLoss(risk) && (isAccepted || !risk.accepted))
  const naming = (words: string, isMeant: (risk: Risk) => boolean | undefined): Phrase[] => {
    const addresses = unique(losses.filter(isMeant).flatMap(risk => risk.addresses))
    return addresses.length ? [say`${words} ${listed(addresses, index.detail.names * 2)}`] : []
  }
  const grave = [
    ...naming('data is lost with', ({ losesData }) => losesData),
    ...naming('a secret that cannot be had again is lost with', ({ losesKey }) => losesKey),
  ]
  const lost = grave.length ? grave : naming('it takes away', ({ severity }) => severity === 'high')
  const [worst] = losses
  return [
    ...(worst ? [say`${severityInWords(worst)}${lost.length ? say`: ${joined(lost, '; ')}` : ''}`] : []),
    ...index.some(
      risks.filter(risk => !losses.includes(risk)),
      risk => annotated(index, risk, say`${severityInWords(risk)}: ${risk.detail}`),
    ),
  ]
}

/** The units stand left of each line, where a long value cannot push them out of sight. */
function contrastLines(contrasts: Contrast[], units: number): DiffLine[] {
  const sidesOf = ({ lines, others, among }: Contrast): { who: string; lines: string[] }[] => [
    { who: units > 1 ? `these ${units}` : 'this plan', lines },
    ...others.map(other => ({ who: othersInWords(other, among), lines: other.lines })),
  ]
  return [...groupBy(contrasts, ({ resources }) => fewOf(resources))].flatMap(
    ([title, alike]): DiffLine[] => {
      const width = Math.max(...alike.flatMap(sidesOf).map(({ who }) => who.length))
      return [
        { sign: '@@', text: title },
        ...alike.flatMap(contrast =>
          sidesOf(contrast).flatMap(({ who, lines }, side) =>
            lines.map((line, at): DiffLine => ({
              sign: side ? ' ' : '!',
              text: `${(at ? '' : who).padEnd(width)}  ${line}`,
            })),
          ),
        ),
      ]
    },
  )
}

function fix(
  { detail }: ReportIndex,
  units: string[],
  diagnosis: ReportDiagnosis | undefined,
  mayOpen: boolean,
): Block[] {
  if (!diagnosis?.fix || detail.diffs === 0) return []
  const { kind, fix: text } = diagnosis
  const title = say`${kind === 'index-shift' ? 'To fix it, replace the crossed blocks in' : 'To fix it, add this to'} ${listed(units)}`
  const blocks: Block[] =
    text.length > detail.offer
      ? [paragraph(say`It is in the JSON report, as ${code('diagnosis.fix')}.`)]
      : [{ kind: 'code', language: 'hcl', text }]
  return mayOpen && text.split('\n').length <= LONGEST_OPEN_FIX
    ? [paragraph(say`${title}:`), ...blocks]
    : fold(title, blocks)
}
