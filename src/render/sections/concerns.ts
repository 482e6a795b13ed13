import { groupBy, unique } from '../../model/collections.js'
import {
  agreeing,
  code,
  counted,
  figure,
  joined,
  listed,
  type Phrase,
  say,
  strong,
} from '../../model/phrase.js'
import { isReadable } from '../../model/plan.js'
import type { Concern, Finding, Risk, Subject } from '../../model/report.js'
import { type Block, fold, quiet, table } from '../blocks.js'
import type { Scene } from '../scene.js'

/** More findings than this are no first screen. They are ranked, so the rest go in a fold. */
const FIRST_FINDINGS = 15
const FIRST_LOW_RISKS = 3
const MOST_DESTROYS_APART = 3
const FINDINGS_HEAD = ['Unit', 'How it differs']

/** The findings and the risks. A high or medium risk is never folded. */
export function concerns(scene: Scene): Block[] {
  const { findings, units } = scene.report
  const first = findings.slice(0, firstCount(scene))
  const told = new Map(
    first.map(finding => [finding, scene.seriousRisks.filter(risk => isSameEvent(finding, risk))]),
  )
  const covered = new Set([...told.values()].flat())
  // A single plan's table of resources says which of them are lost.
  const isInPlan = (risk: Risk): boolean =>
    units.length === 1 && units.every(isReadable) && isLifecycle(risk) && !risk.accepted && !risk.isNew
  const risks = scene.report.risks.filter(risk => !covered.has(risk) && !isInPlan(risk))

  const findingRows = first.map(finding => findingRow(scene, finding, told.get(finding)?.[0]))
  if (findings.length > first.length)
    findingRows.push([say`and ${findings.length - first.length} more`, ['folded below']])
  const riskRows = scene.rows(
    withDestroysTogether(
      scene,
      risks.filter(risk => risk.severity !== 'low'),
    ),
    'risk',
    risk => [
      [risk.severity === 'high' ? strong('high') : risk.severity],
      whoHas(scene, risk),
      annotated(scene, risk, risk.detail),
    ],
  )
  const low = risks.filter(risk => risk.severity === 'low')
  return [
    ...table(FINDINGS_HEAD, findingRows),
    ...table(['Risk', 'Units', 'Change'], riskRows),
    ...quietLine(
      scene,
      'Low risk',
      low.filter(risk => !risk.unchecked),
    ),
    ...quietLine(
      scene,
      'Not checked',
      low.filter(risk => risk.unchecked),
    ),
  ]
}

export function furtherFindings(scene: Scene): Block[] {
  const rest = scene.report.findings.slice(firstCount(scene))
  const rows = scene.rows(rest, 'finding', finding => findingRow(scene, finding))
  return fold([counted(rest.length, 'more finding')], table(FINDINGS_HEAD, rows))
}

export function isLifecycle({ rule }: Risk): boolean {
  return rule === 'destroy' || rule === 'replace' || rule === 'forget'
}

function firstCount({ detail }: Scene): number {
  return Math.min(FIRST_FINDINGS, detail.rows)
}

/** One destroy is one row, although it is both a finding and a risk. */
function isSameEvent(finding: Finding, risk: Risk): boolean {
  const isPlain =
    (risk.rule === 'destroy' || risk.rule === 'replace') &&
    finding.groups.length === 1 &&
    (finding.kind === 'resource' || finding.kind === 'action')
  if (!isPlain || risk.subjects.length !== finding.subjects.length) return false
  const keyOf = ({ unit, address, action }: Subject): string => `${unit}\n${address}\n${action}`
  const own = new Set(finding.subjects.map(keyOf))
  return risk.subjects.every(subject => own.has(keyOf(subject)))
}

function findingRow(scene: Scene, finding: Finding, risk?: Risk): Phrase[] {
  const isGone = risk?.subjects[0]?.action === 'delete-then-create'
  const danger = risk
    ? say`. ${strong(risk.severity === 'high' ? 'High risk' : 'Medium risk')}${isGone ? ': it is gone until the new one is ready' : ''}`
    : ''
  const text = say`${finding.units.length > 1 ? 'each ' : ''}${finding.detail}${danger}`
  return [
    scene.units(finding.units, scene.detail.names * 2),
    annotated(scene, { ...finding, isNew: finding.isNew ?? risk?.isNew }, text),
  ]
}

function annotated(scene: Scene, { isNew, accepted, units }: Concern, text: Phrase): Phrase {
  const where =
    accepted && accepted.units.length < units.length
      ? say` in ${listed(accepted.units, scene.detail.names)}`
      : ''
  return say`${isNew ? say`${strong('New:')} ` : ''}${text}${accepted ? say` (${strong('accepted')}${where}: ${accepted.reason})` : ''}`
}

function whoHas(scene: Scene, { units, total }: Risk): Phrase {
  if (units.length <= 3) return scene.units(units)
  const share = strong(`${figure(units.length)}/${figure(total)}`)
  return units.length === scene.report.units.length ? [share] : say`${share}: ${scene.units(units)}`
}

/** A unit that is torn down is one row for each severity, which names the resources. */
function withDestroysTogether(scene: Scene, risks: Risk[]): Risk[] {
  const alike = groupBy(risks, risk =>
    risk.rule === 'destroy' && !risk.accepted ? [risk.severity, risk.isNew, ...risk.units].join('\n') : risk,
  )
  return [...alike.values()].flatMap(same => {
    const [first] = same as [Risk]
    if (same.length <= MOST_DESTROYS_APART) return same
    const addresses = unique(same.flatMap(risk => risk.addresses))
    const names = listed(addresses, first.severity === 'high' ? scene.detail.rows : scene.detail.names * 3)
    return {
      ...first,
      detail: say`${strong(agreeing(first.units.length, 'destroy'))} ${counted(addresses.length, 'resource')}: ${names}`,
    }
  })
}

function quietLine(scene: Scene, title: string, risks: Risk[]): Block[] {
  const inWords = ({ units, total, detail }: Risk): Phrase => {
    const who = units.length === 1 ? code(units[0] ?? '') : `${figure(units.length)}/${figure(total)}`
    return say`${who} ${detail.map(piece => (typeof piece === 'object' && 'strong' in piece ? piece.strong : piece))}`
  }
  const most = scene.detail.exhaustive ? Infinity : Math.min(FIRST_LOW_RISKS, scene.detail.rows)
  return risks.length ? [quiet(say`${title}: ${joined(scene.some(risks, inWords, most), ' · ')}.`)] : []
}
