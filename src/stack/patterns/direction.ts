import { quantityOf } from './quantity.js'

const VERSION = /(?<![\d.])\d+(?:\.\d+){1,2}(?![\d.]*\d)/

export function versionIn(text: string): string | undefined {
  return VERSION.exec(text)?.[0]
}

/** Whether a version goes up (1) or down (-1) with nothing else in the value changing; else 0. */
export function versionStep(before: string, after: string): number {
  const [old, next] = [before, after].map(text => versionIn(text)?.split('.').map(Number))
  if (!old || !next || before.replace(VERSION, '') !== after.replace(VERSION, '')) return 0
  const at = old.findIndex((part, index) => part !== next[index])
  return at < 0 || next[at] === undefined ? 0 : Math.sign((next[at] ?? 0) - (old[at] ?? 0))
}

/** Whether an amount or a version is raised (1) or lowered (-1); 0 for anything else. */
export function directionOf(before: string | undefined, after: string | undefined): number {
  if (before === undefined || after === undefined) return 0
  const [old, next] = [before, after].map(quantityOf)
  // As a string, "1.10" comes after "1.9".
  const step = before.startsWith('"') || !old ? versionStep(before, after) : 0
  return step || (old && old.unit === next?.unit ? Math.sign(next.amount - old.amount) : 0)
}
