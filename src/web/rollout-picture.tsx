import type { VNode } from 'preact'
import { useContext, useRef } from 'preact/hooks'
import { type ActionKind, kindOf, worstFirst } from '../model/action.js'
import { isReadable } from '../model/plan.js'
import type { Group, ReportUnit } from '../model/report.js'
import { printable } from '../render/printable.js'
import { Units } from './blocks-view.js'
import { useMore } from './more.js'

type Mark = ActionKind | 'lacking' | 'unreadable' | 'untouched'

/** Each has a sign as well as a colour. */
const MARKS: Record<Mark, [sign: string, meaning: string]> = {
  create: ['+', 'create'],
  update: ['~', 'update'],
  replace: ['±', 'replace'],
  delete: ['×', 'destroy'],
  forget: ['/', 'forget'],
  read: ['<', 'read'],
  'no-op': ['>', 'move or import'],
  lacking: ['!', 'lacks what its peers do'],
  unreadable: ['?', 'could not be read'],
  untouched: ['', 'no change'],
}
const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
}
const FIRST_UNITS = 200
const FIRST_GROUPS = 25

/** A row for each resource and a column for each unit. It is one tab stop, and the arrow keys move within it. */
export function RolloutPicture({ units, groups }: { units: ReportUnit[]; groups: Group[] }): VNode {
  const opener = useContext(Units)
  const caption = useRef<HTMLParagraphElement>(null)
  const needsLook = (unit: ReportUnit): number => Number(unit.outlier || !isReadable(unit))
  const [columns, moreUnits] = useMore(
    units.length > FIRST_UNITS ? units.toSorted((a, b) => needsLook(b) - needsLook(a)) : units,
    FIRST_UNITS,
  )
  const [rows, moreGroups] = useMore(groups, FIRST_GROUPS)
  const used = new Set<Mark>()

  const row = (group: Group, rowIndex: number): VNode => {
    const flagged = new Set(group.flagged)
    const actions = new Map(
      group.actions
        .toSorted((a, b) => worstFirst(b, a))
        .flatMap(({ action, units: names }) => names.map(name => [name, kindOf(action)])),
    )
    const cell = (unit: ReportUnit, columnIndex: number): VNode => {
      const isFlagged = flagged.has(unit.name)
      const mark = isReadable(unit)
        ? (actions.get(unit.name) ?? (isFlagged ? 'lacking' : 'untouched'))
        : 'unreadable'
      const label = printable(`${unit.name}, ${group.key}: ${MARKS[mark][1]}${isFlagged ? ' (differs)' : ''}`)
      used.add(mark)
      return (
        <td>
          <button
            class={`mark ${mark}${isFlagged ? ' flagged' : ''}`}
            aria-label={label}
            tabIndex={rowIndex + columnIndex ? -1 : 0}
            onClick={() => opener?.open(unit.name)}
          >
            {MARKS[mark][0]}
          </button>
        </td>
      )
    }
    return (
      <tr>
        <th scope="row" title={group.key}>
          {printable(group.key)}
        </th>
        {columns.map(cell)}
      </tr>
    )
  }
  const body = rows.map(row)
  // Written directly: as state, every move of the pointer would draw thousands of cells again.
  const describe = ({ target }: Event): void =>
    caption.current?.replaceChildren((target as HTMLElement).closest('button')?.ariaLabel ?? '')
  return (
    <figure class="picture">
      <div class="scrolls">
        <table
          role="grid"
          aria-label="Units by resources"
          onKeyDown={moveFocus}
          onFocusIn={describe}
          onMouseOver={describe}
        >
          <tbody>{body}</tbody>
        </table>
      </div>
      <figcaption>
        {[...used].map(mark => (
          <span>
            <span class={`mark ${mark}`}>{MARKS[mark][0]}</span> {MARKS[mark][1]}
          </span>
        ))}
        <span>
          <span class="mark flagged" /> differs from its peers
        </span>
        <p
          class="quiet"
          ref={caption}
          data-hint="One column for each unit. Click one, or use the arrow keys and Enter, to open it."
        />
      </figcaption>
      {moreUnits && <p>Units that need a look come first. {moreUnits}</p>}
      {moreGroups && <p>Resources: {moreGroups}</p>}
    </figure>
  )
}

function moveFocus(event: KeyboardEvent): void {
  const step = STEPS[event.key]
  const cell = (event.target as HTMLElement).closest('td')
  if (!step || !cell) return
  event.preventDefault()
  const row = cell.closest('table')?.rows[(cell.closest('tr')?.rowIndex ?? 0) + step[0]]
  row?.cells[cell.cellIndex + step[1]]?.querySelector('button')?.focus()
}
