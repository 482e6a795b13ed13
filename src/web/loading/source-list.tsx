import type { VNode } from 'preact'
import { counted } from '../../model/phrase.js'
import type { Contents } from './outcome.js'
import { type Source, withBoth } from './sources.js'

interface Props {
  sources: Source[]
  contents?: Map<number, Contents>
  onChange: (sources: Source[]) => void
}

export function SourceList({ sources, contents, onChange }: Props): VNode {
  // The pressed button is about to be removed, so the focus moves to a neighbour, or else to the paste box.
  const leave = (button: HTMLElement, next: Source[]): void => {
    const item = button.closest('li')
    const neighbour =
      next.length < sources.length ? (item?.nextElementSibling ?? item?.previousElementSibling) : undefined
    const target =
      neighbour?.querySelector<HTMLElement>('button:last-child') ?? document.getElementById('paste')
    target?.focus()
    onChange(next)
  }
  const keep = (button: HTMLElement, kept: Source): void =>
    leave(
      button,
      sources.map(source => (source === kept ? { ...source, isKept: true } : source)),
    )
  return (
    <ul class="sources" aria-label="Loaded">
      {sources.map(source => (
        <li key={source.id} class="controls">
          <code>{source.name}</code>
          <span class="quiet">{inWords(source, contents?.get(source.id))}</span>
          {source.kind === 'paste' && !source.isKept && (
            <>
              <span class="quiet">The next paste replaces it.</span>
              <button onClick={event => keep(event.currentTarget, source)}>Keep it, and paste another</button>
            </>
          )}
          {source.replaced && (
            <>
              <span class="quiet">It replaced the earlier one of this name.</span>
              <button onClick={event => leave(event.currentTarget, withBoth(sources, source))}>
                Keep both
              </button>
            </>
          )}
          <button
            aria-label={`Remove ${source.name}`}
            onClick={event =>
              leave(
                event.currentTarget,
                sources.filter(other => other !== source),
              )
            }
          >
            Remove
          </button>
        </li>
      ))}
    </ul>
  )
}

function inWords({ kind }: Source, contents: Contents | undefined): string {
  if (!contents) return ''
  if (contents.isCut && kind === 'paste')
    return 'Only part of a plan. Copy all of it, down to the “Plan:” line or the JSON’s last brace, and paste again.'
  return contents.plans ? counted(contents.plans, 'plan') : 'no plan'
}
