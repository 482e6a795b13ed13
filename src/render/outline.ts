import { code, joined, type Phrase, say } from '../model/phrase.js'
import type { Report } from '../model/report.js'
import { type Block, quiet } from './blocks.js'
import { type Detail, READABLE } from './detail.js'
import { Scene } from './scene.js'
import { allUnits, blastRadii, causes, errors, warnings } from './sections/appendix.js'
import { concerns, furtherFindings } from './sections/concerns.js'
import { groups, plansWithoutPeers } from './sections/groups.js'
import { headline } from './sections/headline.js'
import { caveats, differences, remarks, sideEffects, totals } from './sections/notes.js'
import { plan } from './sections/plan.js'
import { sideBySide } from './sections/side-by-side.js'
import { unreadable } from './sections/unreadable.js'
import { acceptOffer, verdict } from './sections/verdict.js'

/** Where a report comes from. */
export interface Origin {
  commit?: string
  runUrl?: string
}

/** The whole report in reading order. Whatever may change a decision comes before the first fold. */
export function outline(report: Report, detail: Detail): Block[] {
  const scene = new Scene(report, detail)
  if (report.units.length <= 1) return [...firstScreen(scene), ...acceptOffer(scene), ...causes(scene)]
  return [
    ...firstScreen(scene),
    ...furtherFindings(scene),
    ...plansWithoutPeers(scene),
    ...groups(scene),
    ...appendix(scene),
    ...allUnits(scene),
  ]
}

export function firstScreen(scene: Scene): Block[] {
  const [only, second] = scene.report.units
  const opening: Block[] = [
    { kind: 'heading', text: say`${scene.report.header}: ${headline(scene)}` },
    ...verdict(scene),
  ]
  if (only && !second) return [...opening, ...concerns(scene), ...remarks(scene), ...plan(scene, only, true)]
  return [
    ...opening,
    ...unreadable(scene),
    ...concerns(scene),
    ...caveats(scene),
    ...differences(scene),
    ...sideBySide(scene),
    ...sideEffects(scene),
    ...totals(scene),
    ...remarks(scene),
  ]
}

export function headlineOf(report: Report): string {
  return `${report.header}: ${headline(new Scene(report, READABLE))}`
}

export function appendix(scene: Scene): Block[] {
  return [...errors(scene), ...blastRadii(scene), ...acceptOffer(scene), ...warnings(scene), ...causes(scene)]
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
