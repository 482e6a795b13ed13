import { useLayoutEffect, useMemo, useState } from 'preact/hooks'
import { ACTIONS, type Filter, NO_FILTER, STATES } from './filter.js'

/** What the reader is looking at. It lives in the URL's hash, so that it can be sent, reloaded and left by Back. */
export interface Place {
  filter: Filter
  open: string | undefined
}

export interface Moves {
  setFilter: (filter: Filter) => void
  open: (name: string) => void
  close: () => void
}

/** The state of a history entry that opening a unit added. */
const OPENED_HERE = 'opened here'

export function usePlace(): [Place, Moves] {
  const [place, setPlace] = useState(current)
  useLayoutEffect(() => {
    const follow = (): void => setPlace(current())
    addEventListener('popstate', follow)
    return () => removeEventListener('popstate', follow)
  }, [])
  const moves = useMemo((): Moves => {
    const go = (change: Partial<Place>, isStep = false): void => {
      const next = { ...current(), ...change }
      if (isStep) history.pushState(OPENED_HERE, '', urlOf(next))
      else history.replaceState(history.state, '', urlOf(next))
      setPlace(next)
    }
    return {
      setFilter: filter => go({ filter }),
      // Moving between units adds no history entry, so that one Back closes whichever is open.
      open: name => go({ open: name }, current().open === undefined),
      close: () => {
        if (current().open === undefined) return
        // Someone who was sent the link has no entry to go back to.
        if (history.state === OPENED_HERE) history.back()
        else go({ open: undefined })
      },
    }
  }, [])
  // An unchanged filter keeps its identity, or opening a unit would filter and draw the stack again.
  const filter = useMemo(() => place.filter, [JSON.stringify(place.filter)])
  return [{ filter, open: place.open }, moves]
}

function current(): Place {
  const fields = new URLSearchParams(location.hash.slice(1))
  const filter = { ...NO_FILTER }
  for (const name of Object.keys(filter) as (keyof Filter)[]) filter[name] = fields.get(name) ?? ''
  if (!ACTIONS.includes(filter.action)) filter.action = ''
  if (!STATES.has(filter.only)) filter.only = ''
  return { filter, open: fields.get('open') ?? undefined }
}

function urlOf({ filter, open = '' }: Place): string {
  const url = new URL(location.href)
  const fields = Object.entries({ ...filter, open }).filter(([, value]) => value !== '')
  url.hash = new URLSearchParams(fields).toString().replaceAll('%2F', '/')
  return url.href
}

/** Clears the filter and the open unit from the URL, for when other plans are loaded. */
export function leavePlace(): void {
  history.replaceState(null, '', urlOf({ filter: NO_FILTER, open: undefined }))
}
