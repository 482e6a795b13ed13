import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { reasonOf } from '../files/disk.js'
import type { Report } from '../model/report.js'
import { renderHtml } from '../render/html.js'
import { renderJson } from '../render/json.js'
import { renderMarkdown } from '../render/markdown.js'
import type { Origin } from '../render/outline.js'
import type { Outcome } from './outputs.js'
import type { Runner } from './runner.js'

/** Writes the report in each format, in a new folder so that two steps do not collide. */
export function writeReportFiles(
  runner: Runner,
  report: Report,
  origin: Origin,
  pageShell: URL,
): Outcome['files'] {
  const files: Outcome['files'] = {}
  try {
    const folder = mkdtempSync(join(runner.env.RUNNER_TEMP || tmpdir(), 'planstack-'))
    const write = (name: string, text: string): string => {
      writeFileSync(join(folder, name), text)
      return join(folder, name)
    }
    files.markdown = write('planstack.md', renderMarkdown(report, origin))
    files.json = write('planstack.json', renderJson(report))
    files.html = write('planstack.html', renderHtml(report, readFileSync(pageShell, 'utf8'), origin))
  } catch (error) {
    runner.warn(`Could not write the report's files: ${reasonOf(error)}.`)
  }
  return files
}
