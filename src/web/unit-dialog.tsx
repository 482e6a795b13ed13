import { Fragment, type VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { figure } from '../model/phrase.js'
import type { ReportUnit } from '../model/report.js'
import { printable } from '../render/printable.js'
import type { ReportIndex } from '../render/report-index.js'
import { Blocks, Link } from './blocks-view.js'
import type { Moves } from './place.js'
import { unitSections } from './unit-blocks.js'

/** The units that Previous and Next step through, and the words that follow "3 of 12". */
export interface UnitCycle {
  units: ReportUnit[]
  words: string
}

export function UnitDialog({
  index,
  unit,
  among: { units: among, words },
  moves,
}: {
  index: ReportIndex
  unit: ReportUnit
  among: UnitCycle
  moves: Moves
}): VNode {
  const dialog = useRef<HTMLDialogElement>(null)
  useLayoutEffect(() => {
    const element = dialog.current
    element?.showModal()
    // `close` restores the focus, which unmounting alone, as on Back, would not.
    return () => element?.close()
  }, [])
  useLayoutEffect(() => dialog.current?.scrollTo(0, 0), [unit])
  const at = among.indexOf(unit)
  const step = (by: number) => (): void => moves.open((among.at((at + by) % among.length) ?? unit).name)
  return (
    <dialog ref={dialog} aria-labelledby="unit-name" onClose={moves.close}>
      <header>
        <h2 id="unit-name" aria-live="polite">
          {printable(unit.name)}
        </h2>
        <Link url={unit.url}>Its log</Link>
        {among.length > 1 && (
          <nav aria-label="Units">
            <button onClick={step(-1)}>Previous</button>
            <span class="quiet">
              {figure(at + 1)} of {figure(among.length)} {words}
            </span>
            <button onClick={step(1)}>Next</button>
          </nav>
        )}
        <button autofocus onClick={() => dialog.current?.close()}>
          Close
        </button>
      </header>
      {unitSections(index, unit).map(({ title, blocks }) => (
        <Fragment key={`${unit.name} ${title}`}>
          <h3>{title}</h3>
          <Blocks blocks={blocks} />
        </Fragment>
      ))}
    </dialog>
  )
}
