import type { Report } from '../model/report.js'
import { inertJson } from './json.js'
import type { Origin } from './outline.js'

/** What a page is given to show. */
export interface PageData {
  report: Report
  origin: Origin
}

export const DATA_ELEMENT_ID = 'planstack-data'

/** `shell` is the page with no data, `dist/planstack.html`. */
export function renderHtml(report: Report, shell: string, origin: Origin = {}): string {
  const data: PageData = { report, origin }
  const script = `<script type="application/json" id="${DATA_ELEMENT_ID}">${inertJson(JSON.stringify(data), /[<>&\u2028\u2029]|(?<=##)\[/g)}</script>`
  return shell.replace('<body>', body => body + script)
}
