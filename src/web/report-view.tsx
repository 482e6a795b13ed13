import type { VNode } from 'preact'
import { useEffect, useMemo } from 'preact/hooks'
import { code, counted, figure, type Phrase, strong } from '../model/phrase.js'
import { isReadable } from '../model/plan.js'
import type { Group, ReportUnit } from '../model/report.js'
import { table } from '../render/blocks.js'
import { EVERYTHING } from '../render/detail.js'
import type { PageData } from '../render/html.js'
import { appendix, closing, firstScreen, further, headlineOf } from '../render/outline.js'
import { ReportIndex } from '../render/report-index.js'
import { countsInWords } from '../render/sections/counts.js'
import { groupDiff } from '../render/sections/group-diff.js'
import { groupTitle, needsLook } from '../render/sections/groups.js'
import { Blocks, Fold, Units } from './blocks-view.js'
import { FilterBar } from './filter-bar.js'
import { type Filter, filtered } from './filter.js'
import { useMore } from './more.js'
import { narrowed } from './narrowed.js'
import { usePlace } from './place.js'
import { RolloutPicture } from './rollout-picture.js'
import { UnitDialog } from './unit-dialog.js'

/** The page gets every name, and folds long lists itself so that they can be opened. */
const DETAIL = { ...EVERYTHING, names: Infinity }

export function ReportView({ report, origin }: PageData): VNode {
  const [{ filter, open }, moves] = usePlace()
  const index = useMemo(() => new ReportIndex(report, DETAIL), [report])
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
      <Blocks blocks={[...(isMany ? appendix(index) : []), ...closing(report, origin)]} />,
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
        <UnitDialog
          index={index}
          unit={opened}
          among={kept.units.includes(opened) ? kept.units : report.units}
          moves={moves}
        />
      )}
    </Units.Provider>
  )
}

/** The picture, the stack and the units, under one filter. The verdict above is never filtered. */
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
  const { units } = kept
  const total = index.report.units.length
  const isNarrowed = units.length < total
  const stacked = isNarrowed ? new ReportIndex(narrowed(index.report, units, kept.groups), DETAIL) : index
  const { groups } = isNarrowed ? stacked.report : kept
  const unread = stacked.unreadable.length
  return (
    <>
      <h2>The rollout</h2>
      <FilterBar filter={filter} onChange={onFilter} />
      <p class="quiet" role="status">
        {isNarrowed && `${figure(units.length)} of `}
        {counted(total, 'unit')}, {counted(groups.length, 'resource')}
      </p>
      {groups.length > 0 && <RolloutPicture index={index} units={units} groups={groups} />}
      <h2>The stack</h2>
      {unread > 0 && <p class="quiet">Not counted: {counted(unread, 'unread plan')}.</p>}
      <Stack index={stacked} groups={groups} />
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
