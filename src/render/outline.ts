import { code, joined, type Phrase, say } from '../model/phrase.js'
import type { Report } from '../model/report.js'
import { type Block, quiet } from './blocks.js'
import { type Detail, READABLE } from './detail.js'
import { ReportIndex } from './report-index.js'
import { allUnits, blastRadii, causes, errors, warnings } from './sections/appendix.js'
import { applies, applyErrors, unsavedStates } from './sections/applies.js'
import { askedFor, excused } from './sections/excused.js'
import { stack } from './sections/groups.js'
import { headline } from './sections/headline.js'
import { caveats, remarks, sideEffects, totals } from './sections/notes.js'
import { againstReview, alreadyPending, furtherPending } from './sections/other-runs.js'
import { introduction, onlyPlan, remarksOn } from './sections/plan.js'
import { lesserRisks } from './sections/risks.js'
import { moreToCheck, toCheck } from './sections/to-check.js'
import { unreadable } from './sections/unreadable.js'
import { acceptOffer, verdict } from './sections/verdict.js'
import { whatChanges } from './sections/what-changes.js'
import { wholePlans } from './sections/whole-plans.js'

/** Where a report comes from. */
export interface Origin {
  commit?: string
  runUrl?: string
}

/** The whole report in reading order. Whatever may change a decision comes before the first fold. */
export function outline(report: Report, detail: Detail): Block[] {
  const index = new ReportIndex(report, detail)
  if (report.units.length <= 1)
    return [
      ...firstScreen(index),
      ...applyErrors(index),
      ...lesserRisks(index),
      ...acceptOffer(index),
      ...causes(index),
    ]
  return [
    ...firstScreen(index),
    ...further(index),
    ...(index.edits.isFew ? [] : stack(index)),
    ...wholePlans(index),
    ...appendix(index),
    ...allUnits(index),
  ]
}

export function firstScreen(index: ReportIndex): Block[] {
  const [only, second] = index.report.units
  const opening: Block[] = [
    { kind: 'heading', text: say`${index.report.header}: ${headline(index)}` },
    ...unsavedStates(index),
    ...verdict(index),
    ...againstReview(index),
    ...applies(index),
  ]
  if (only && !second)
    return [
      ...opening,
      ...introduction(index, only),
      ...toCheck(index),
      ...remarksOn(index, only),
      ...alreadyPending(index),
      ...remarks(index),
      ...onlyPlan(index, only),
    ]
  const [changed, secondChanged] = index.edits.changed
  return [
    ...opening,
    ...unreadable(index),
    ...totals(index),
    ...toCheck(index),
    ...askedFor(index),
    ...caveats(index),
    ...alreadyPending(index),
    ...remarks(index),
    ...(changed && !secondChanged ? onlyPlan(index, changed) : whatChanges(index)),
    ...sideEffects(index),
  ]
}

/** What the first screen had no room for. */
export function further(index: ReportIndex): Block[] {
  return [...moreToCheck(index), ...excused(index), ...lesserRisks(index), ...furtherPending(index)]
}

export function headlineOf(report: Report): string {
  return `${report.header}: ${headline(new ReportIndex(report, READABLE))}`
}

export function appendix(index: ReportIndex): Block[] {
  return [
    ...applyErrors(index),
    ...errors(index),
    ...blastRadii(index),
    ...acceptOffer(index),
    ...warnings(index),
    ...causes(index),
  ]
}

export function closing({ footer }: Report, { commit, runUrl }: Origin): Block[] {
  const parts: Phrase[] = []
  if (commit) parts.push(say`Commit ${code(commit.slice(0, 7))}`)
  if (runUrl) parts.push([{ link: 'workflow run', url: runUrl }])
  return [
    ...(footer ? [{ kind: 'footer' as const, markdown: footer }] : []),
    ...(parts.length ? [quiet(joined(parts, ' · '))] : []),
  ]
}
