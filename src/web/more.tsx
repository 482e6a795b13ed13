import type { ComponentChildren, VNode } from 'preact'
import { useState } from 'preact/hooks'
import { figure } from '../model/phrase.js'

/** The first items and a button for more, so that a long list never stalls the page. */
export function useMore<Item>(items: readonly Item[], step: number): [readonly Item[], VNode | undefined] {
  const [count, setCount] = useState(step)
  if (items.length <= count) return [items, undefined]
  const button = (
    <button class="more" onClick={() => setCount(count * 3)}>
      Show more ({figure(items.length - count)} left)
    </button>
  )
  return [items.slice(0, count), button]
}

/** An "and 13 more" button, which is replaced by `rest` when pressed. */
export function AndMore({ count, rest }: { count: number; rest: () => ComponentChildren }): VNode {
  const [isOpen, setOpen] = useState(false)
  if (isOpen) return <>{rest()}</>
  return (
    <>
      {' '}
      <button class="rest" onClick={() => setOpen(true)}>
        and {figure(count)} more
      </button>
    </>
  )
}
