import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { type PageData, renderHtml } from '../../render/html.js'
import { renderJson } from '../../render/json.js'
import { fittedMarkdown } from '../../render/markdown.js'
import { pageShell } from './page-shell.js'

/** What is copied or saved is made from the report, whose secrets are masked, and never from what was loaded. */
export function ShareBar({ report, origin }: PageData): VNode {
  const [said, say] = useState('')
  const copy = async (): Promise<void> => {
    const { text: markdown, isCut } = fittedMarkdown(report, origin)
    const caveat = isCut ? ' It is cut to fit a GitHub comment: save the page to share all of it.' : ''
    try {
      await navigator.clipboard.writeText(markdown)
      say(`Copied.${caveat}`)
    } catch {
      save('planstack-report.md', markdown)
      say(`The browser refused the clipboard, so the Markdown was saved as a file.${caveat}`)
    }
  }
  return (
    <p class="controls share">
      <span aria-live="polite">{said}</span>
      <button onClick={() => void copy()}>Copy as Markdown</button>
      <button onClick={() => save('planstack-report.html', renderHtml(report, pageShell(), origin))}>
        Save the page
      </button>
      <button onClick={() => save('planstack-report.json', renderJson(report))}>Save the JSON</button>
    </p>
  )
}

function save(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  // The browser reads the blob some time after the click, so the URL must outlive it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}
