import { type ComponentChildren, createContext, type VNode } from 'preact'
import { useContext, useState } from 'preact/hooks'
import type { Phrase, Piece } from '../model/phrase.js'
import type { Block } from '../render/blocks.js'
import { isWebUrl, printable, printableLines } from '../render/printable.js'
import { DiffView } from './diff-view.js'
import { type Rest, withRests } from './long-lists.js'
import { AndMore, useMore } from './more.js'

/** Makes every mention of a unit a way to open it. */
export const Units = createContext<{ names: Set<string>; open: (name: string) => void } | undefined>(
  undefined,
)

export function Blocks({ blocks }: { blocks: Block[] }): VNode {
  const [shown, more] = useMore(blocks, 100)
  return (
    <>
      {shown.map(blockView)}
      {more}
    </>
  )
}

export function Words({ phrase }: { phrase: Phrase }): VNode {
  const units = useContext(Units)
  const view = (piece: Piece | Rest): VNode | string => {
    if (typeof piece === 'string') return printable(piece)
    if ('pieces' in piece) return <AndMore count={piece.count} rest={() => piece.pieces.map(view)} />
    if ('newLine' in piece) return <br />
    if ('strong' in piece) return <strong>{printable(piece.strong)}</strong>
    if ('link' in piece) return <Link url={piece.url}>{piece.link}</Link>
    if (piece.isStrong) return <strong>{view({ code: piece.code })}</strong>
    if (!units?.names.has(piece.code)) return <code>{printable(piece.code)}</code>
    return (
      <button class="unit" onClick={() => units.open(piece.code)}>
        {printable(piece.code)}
      </button>
    )
  }
  return <>{withRests(phrase).map(view)}</>
}

export function Link({
  url,
  children,
}: {
  url: string | undefined
  children: ComponentChildren
}): VNode | null {
  return isWebUrl(url) ? (
    <a href={url} target="_blank" rel="noreferrer">
      {children}
    </a>
  ) : null
}

/** A `<details>` whose content is computed only while it is open. */
export function Fold({
  summary,
  open,
  inside,
}: {
  summary: Phrase
  open: boolean
  inside: () => Block[]
}): VNode {
  const [isOpen, setOpen] = useState(open)
  return (
    <details open={isOpen} onToggle={event => setOpen(event.currentTarget.open)}>
      <summary>
        <Units.Provider value={undefined}>
          <Words phrase={summary} />
        </Units.Provider>
      </summary>
      {isOpen && <Blocks blocks={inside()} />}
    </details>
  )
}

function blockView(block: Block): VNode {
  switch (block.kind) {
    case 'heading':
      return (
        <h1>
          <Words phrase={block.text} />
        </h1>
      )
    case 'alert':
      return (
        <div class={`alert ${block.tone}`}>
          {block.lines.map(line => (
            <p>
              <Words phrase={line} />
            </p>
          ))}
        </div>
      )
    case 'paragraph':
      return (
        <p class={block.quiet && 'quiet'}>
          <Words phrase={block.text} />
        </p>
      )
    case 'list':
      return <List items={block.items} />
    case 'table':
      return <Table head={block.head} rows={block.rows} />
    case 'diff':
      return <DiffView lines={block.lines} />
    case 'code':
      return <pre>{printableLines(block.text)}</pre>
    case 'fold':
      return <Fold summary={block.summary} open={block.open} inside={() => block.blocks} />
    case 'footer':
      return <p class="quiet">{block.markdown}</p>
  }
}

function List({ items }: { items: Phrase[] }): VNode {
  const [shown, more] = useMore(items, 50)
  return (
    <>
      <ul>
        {shown.map(item => (
          <li>
            <Words phrase={item} />
          </li>
        ))}
      </ul>
      {more}
    </>
  )
}

function Table({ head, rows }: { head: Phrase[]; rows: Phrase[][] }): VNode {
  const [shown, more] = useMore(rows, 100)
  return (
    <div class="scrolls">
      <table>
        <thead>
          <tr>
            {head.map(cell => (
              <th scope="col">
                <Words phrase={cell} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(row => (
            <tr>
              {row.map(cell => (
                <td>
                  <Words phrase={cell} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </div>
  )
}
