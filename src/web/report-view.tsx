import type { VNode } from 'preact'
import { useEffect, useMemo } from 'preact/hooks'
import { code, counted, figure, type Phrase, strong } from '../model/phrase.js'
import { isReadable } from '../model/plan.js'
import type { Group, ReportUnit } from '../model/report.js'
import { table } from '../render/blocks.js'
import { PAGE } from '../render/detail.js'
import type { PageData } from '../render/html.js'
import { appendix, closing, firstScreen, further, headlineOf } from '../render/outline.js'
import { ReportIndex } from '../render/report-index.js'
import { applyErrors } from '../render/sections/applies.js'
import { acceptOffer } from '../render/sections/verdict.js'
import { countsInWords } from '../render/sections/counts.js'
import { groupDiff } from '../render/sections/group-diff.js'
import { groupTitle, needsLook } from '../render/sections/groups.js'
import { Blocks, Fold, Units } from './blocks-view.js'
import { FilterBar } from './filter-bar.js'
import { type Filter, filtered, STATES } from './filter.js'
import { useMore } from './more.js'
import { usePlace } from './place.js'
import { type UnitCycle, UnitDialog } from './unit-dialog.js'

export function ReportView({ report, origin }: PageData): VNode {
  const [{ filter, open }, moves] = usePlace()
  const index = useMemo(() => new ReportIndex(report, PAGE), [report])
  const units = useMemo(
    () => ({ names: new Set(report.units.map(unit => unit.name)), open: moves.open }),
    [report],
  )
  const isMany = report.units.length > 1
  const kept = useMemo(() => filtered(index, filter), [index, filter])
  // Each part is drawn again only when what it shows changes.
  const [above, below] = useMemo(
    () => [
      <Blocks blocks={[...firstScreen(index), ...further(index)]} />,
      <Blocks
        blocks={[
          ...(isMany ? appendix(index) : [...applyErrors(index), ...acceptOffer(index)]),
          ...closing(report, origin),
        ]}
      />,
    ],
    [index],
  )
  const explorer = useMemo(
    () => isMany && <Explorer index={index} kept={kept} filter={filter} onFilter={moves.setFilter} />,
    [kept],
  )
  useEffect(() => void (document.title = headlineOf(report)), [report])
  const opened = open === undefined ? undefined : index.unitNamed(open)
  return (
    <Units.Provider value={units}>
      {above}
      {explorer}
      {below}
      {opened && (
        <UnitDialog index={index} unit={opened} among={cycleOf(index, kept.units, opened)} moves={moves} />
      )}
    </Units.Provider>
  )
}

/** What Next steps through: the filtered units, those to check, or all, whichever first holds the open unit. */
function cycleOf(index: ReportIndex, kept: ReportUnit[], opened: ReportUnit): UnitCycle {
  const all = index.report.units
  if (kept.length < all.length && kept.includes(opened))
    return { units: kept, words: 'that the filter keeps' }
  const notable = all.filter(unit => [...STATES.values()].some(({ has }) => has(unit, index)))
  return notable.includes(opened) ? { units: notable, words: 'to check' } : { units: all, words: 'units' }
}

/** The stack and the units, under one filter. It narrows what is shown, and never what was counted. */
function Explorer({
  index,
  kept,
  filter,
  onFilter,
}: {
  index: ReportIndex
  kept: { units: ReportUnit[]; groups: Group[] }
  filter: Filter
  onFilter: (filter: Filter) => void
}): VNode {
  const { units, groups } = kept
  const total = index.report.units.length
  const isNarrowed = units.length < total
  const unread = index.unreadable.length
  return (
    <>
      <h2>The stack</h2>
      <FilterBar filter={filter} onChange={onFilter} />
      <p class="quiet" role="status">
        {isNarrowed && `${figure(units.length)} of `}
        {counted(total, 'unit')}, {counted(groups.length, 'resource')}
      </p>
      {(isNarrowed || groups.length < index.report.groups.length) && (
        <p class="quiet">The counts below are still out of all units.</p>
      )}
      {unread > 0 && <p class="quiet">Not counted: {counted(unread, 'unread plan')}.</p>}
      <Stack index={index} groups={groups} />
      <h2>Units</h2>
      <Fold
        summary={[counted(units.length, 'unit')]}
        open={units.length <= 20}
        key={units.length <= 20}
        inside={() => table(['Unit', 'Plan', 'Log'], units.map(unitRow))}
      />
    </>
  )
}

function Stack({ index, groups }: { index: ReportIndex; groups: Group[] }): VNode {
  const [shown, more] = useMore(
    [...groups.filter(needsLook), ...groups.filter(group => !needsLook(group))],
    40,
  )
  return (
    <section aria-label="The stack">
      {shown.map(group => (
        <Fold
          key={`${group.key} ${String(needsLook(group))}`}
          summary={groupTitle(index, group)}
          open={needsLook(group)}
          inside={() => [{ kind: 'diff', lines: groupDiff(index, group) }]}
        />
      ))}
      {more}
    </section>
  )
}

function unitRow(unit: ReportUnit): Phrase[] {
  const state = isReadable(unit)
    ? [countsInWords(unit), ...(unit.outlier ? ['; ', strong('differs')] : [])]
    : [strong(unit.status)]
  return [[code(unit.name)], state, unit.url ? [{ link: 'log', url: unit.url }] : []]
}
