import { readFileSync, writeFileSync } from 'node:fs'
import picocolors from 'picocolors'
import wrapAnsi from 'wrap-ansi'
import { reasonOf } from '../files/disk.js'
import { UserError } from '../model/errors.js'
import { quoted } from '../model/phrase.js'
import type { Report } from '../model/report.js'
import { renderHtml } from '../render/html.js'
import { renderJson } from '../render/json.js'
import { renderMarkdown } from '../render/markdown.js'
import type { Origin } from '../render/outline.js'
import { renderText, type TerminalOptions } from '../render/terminal.js'
import type { Flags } from './invocation.js'
import { type Terminal, wantsColour } from './terminal.js'

export function formatted(
  report: Report,
  origin: Origin,
  { format, output }: Flags,
  terminal: Terminal,
  pageShell: URL,
): string {
  if (format === 'json') return renderJson(report)
  if (format === 'markdown') return renderMarkdown(report, origin)
  if (format === 'html') return renderHtml(report, readFileSync(pageShell, 'utf8'), origin)
  return renderText(report, { ...origin, ...(output === undefined && styleOf(terminal)) })
}

export function styleOf(terminal: Terminal): TerminalOptions {
  const colours = picocolors.createColors(wantsColour(terminal))
  const width = terminal.stdout.columns || Number(terminal.env.COLUMNS)
  if (!(width > 0)) return { colours }
  const wrap = (text: string, room: number): string =>
    text.length <= room / 2 ? text : wrapAnsi(text, room, { hard: true })
  return { colours, fit: { width, wrap } }
}

export function deliver(text: string, { output }: Flags, { stdout }: Terminal): void {
  if (output === undefined || output === '-') return void stdout.write(text)
  try {
    writeFileSync(output, text)
  } catch (error) {
    throw new UserError(`Cannot write ${quoted(output)}: ${reasonOf(error)}. Check \`--output\`.`)
  }
}
