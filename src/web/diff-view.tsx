import type { VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import type { DiffLine } from '../render/blocks.js'
import { fewOf, MOST_NAMES } from '../render/notation/stacked.js'
import { printable } from '../render/printable.js'
import { AndMore, useMore } from './more.js'

const SIGN_CLASSES: Record<DiffLine['sign'], string> = {
  '+': 'added',
  '-': 'removed',
  '!': 'changed',
  ' ': 'grey',
  '#': 'grey',
  '@@': 'section',
}

export function DiffView({ lines }: { lines: DiffLine[] }): VNode {
  const [shown, more] = useMore(lines, 300)
  const isPrinting = usePrinting()
  return (
    <>
      <pre class="diff">{(isPrinting ? lines : shown).map(lineView)}</pre>
      {!isPrinting && more}
    </>
  )
}

function lineView({ sign, text, isFlagged, hasSign, units }: DiffLine): VNode {
  const whole = hasSign ? text : `${sign} ${text}`
  const words = units ? withNames(whole, units) : printable(whole)
  return <div class={SIGN_CLASSES[sign]}>{isFlagged ? <mark>{words}</mark> : words}</div>
}

/** A diff line whose shortened list of units ends in a button that shows the rest. */
function withNames(text: string, units: string[]): VNode | string {
  const few = fewOf(units)
  const at = text.lastIndexOf(few)
  if (at < 0 || units.length <= MOST_NAMES) return printable(text)
  const rest = units.slice(MOST_NAMES)
  return (
    <>
      {printable(text.slice(0, at) + units.slice(0, MOST_NAMES).join(', '))}
      <AndMore key={few} count={rest.length} rest={() => printable(`, ${rest.join(', ')}`)} />
      {printable(text.slice(at + few.length))}
    </>
  )
}

/** Whether the page is being printed, when a diff must be shown whole. */
function usePrinting(): boolean {
  const [isPrinting, setPrinting] = useState(false)
  useLayoutEffect(() => {
    const listening = new AbortController()
    addEventListener('beforeprint', () => setPrinting(true), { signal: listening.signal })
    addEventListener('afterprint', () => setPrinting(false), { signal: listening.signal })
    return () => listening.abort()
  }, [])
  return isPrinting
}
