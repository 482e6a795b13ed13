import { code, joined, type Phrase, say } from '../model/phrase.js'
import type { Report } from '../model/report.js'
import { type Block, quiet } from './blocks.js'
import { type Detail, READABLE } from './detail.js'
import { ReportIndex } from './report-index.js'
import { allUnits, blastRadii, causes, errors, warnings } from './sections/appendix.js'
import { applies, applyErrors } from './sections/applies.js'
import { concerns, furtherFindings, lesserRisks } from './sections/concerns.js'
import { differences, furtherDifferences } from './sections/differences.js'
import { askedFor, excused } from './sections/excused.js'
import { groups } from './sections/groups.js'
import { headline } from './sections/headline.js'
import { caveats, remarks, sideEffects, totals } from './sections/notes.js'
import { againstReview, alreadyPending, furtherPending } from './sections/other-runs.js'
import { plan } from './sections/plan.js'
import { furtherEdits, recipe } from './sections/recipe.js'
import { sideBySide } from './sections/side-by-side.js'
import { isSmall } from './sections/small.js'
import { unreadable } from './sections/unreadable.js'
import { acceptOffer, verdict } from './sections/verdict.js'
import { stackedPlans, unstackedPlans } from './sections/whole-plans.js'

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
    ...unstackedPlans(index),
    ...(isSmall(index) ? [] : groups(index)),
    ...further(index),
    ...(isSmall(index) ? [] : stackedPlans(index)),
    ...appendix(index),
    ...allUnits(index),
  ]
}

export function firstScreen(index: ReportIndex): Block[] {
  const [only, second] = index.report.units
  const opening: Block[] = [
    { kind: 'heading', text: say`${index.report.header}: ${headline(index)}` },
    ...verdict(index),
    ...againstReview(index),
    ...applies(index),
  ]
  if (only && !second)
    return [
      ...opening,
      ...concerns(index),
      ...alreadyPending(index),
      ...remarks(index),
      ...plan(index, only, true),
    ]
  return [
    ...opening,
    ...unreadable(index),
    ...(isSmall(index) ? [] : recipe(index)),
    ...concerns(index),
    ...askedFor(index),
    ...caveats(index),
    ...differences(index),
    ...sideBySide(index),
    ...sideEffects(index),
    ...alreadyPending(index),
    ...totals(index),
    ...remarks(index),
  ]
}

/** What the first screen had no room for. */
export function further(index: ReportIndex): Block[] {
  return [
    ...furtherFindings(index),
    ...(isSmall(index) ? [] : furtherEdits(index)),
    ...furtherDifferences(index),
    ...excused(index),
    ...lesserRisks(index),
    ...furtherPending(index),
  ]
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
