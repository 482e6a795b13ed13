// Holds a comment and a JSON report against the plans. Nothing in this folder may import from src/.
import { marked } from 'marked'
import { checkContrast, contrastsIn } from './contrasts.js'
import { checkEdits } from './edits.js'
import { checkHeading, checkTotals } from './heading.js'
import { checkReport } from './messages.js'
import { checkPlan, checkStack, checkSummary } from './notation.js'
import { checkNotes, checkRisk } from './notes.js'
import { CODE, CODES, proseOf } from './prose.js'
import { checkTable } from './table.js'
import { Tally } from './tally.js'
import { unitNamed, unitOf } from './units.js'

/**
 * `plans` is `{ unit: plan JSON }`. Gives the numbers of statements that were and were not checked, the
 * false ones as `lies`, and the unchecked ones as `unread`.
 */
export function checkTruth(plans, markdown, report = {}) {
  const tally = new Tally()
  const context = { units: Object.entries(plans).map(([name, plan]) => unitOf(name, plan)), tally }
  checkComment(markdown, context)
  checkReport(report, context)
  return { checked: tally.checked, unchecked: tally.unread.length, lies: tally.lies, unread: tally.unread }
}

function checkComment(markdown, context) {
  const { tally } = context
  const blocks = marked.lexer(markdown).filter(({ type }) => type !== 'space')
  const flagged = new Set()
  // Each heading, paragraph or summary says how to read the fences after it.
  const onlyUnit = oneUnit(context.units.length === 1 ? context.units[0] : undefined, context)
  let checkFence = onlyUnit
  for (const [index, block] of blocks.entries()) {
    const fence = blocks[index + 1]?.lang === 'diff' ? blocks[index + 1].text : undefined
    if (block.lang === 'diff') checkFence(block.text)
    else if (block.type === 'paragraph')
      checkFence = checkParagraph(proseOf(block.text), fence, flagged, context) ?? checkFence
    else if (block.type === 'html') checkFence = checkFold(block.text, context) ?? onlyUnit
    else if (block.type === 'list') for (const { text } of block.items) checkRisk(proseOf(text), context)
    else if (block.type === 'table' && /^Change/.test(block.header[0].text)) checkTable(block, context)
    else if (block.type === 'table') for (const [first] of block.rows) tally.skip('table', first.text)
    else if (block.type !== 'heading') tally.skip(block.type, block.raw)
  }
  const heading = blocks.find(({ type }) => type === 'heading')
  if (heading) checkHeading(heading.text, flagged.size, context)
}

function checkParagraph(prose, fence, flagged, context) {
  const { units, tally } = context
  const { text, codes, quote } = prose
  const [, warned, notes = ''] = new RegExp(`^⚠️ (${CODES})(?:: (.*))?$`, 's').exec(text) ?? []
  const [, each] = new RegExp(`^In each of (${CODES}):$`).exec(text) ?? []
  if (warned) {
    const outliers = codes(warned).map(name => unitNamed(units, name))
    tally.hold(outliers.every(Boolean), 'unit', quote(warned), 'there is no such plan')
    if (!outliers.every(Boolean)) return oneUnit(undefined, context)
    for (const unit of outliers) flagged.add(unit)
    const contrasts = fence ? contrastsIn(fence, tally) : []
    for (const contrast of contrasts) checkContrast(contrast, outliers, context)
    checkNotes(prose, notes, outliers, contrasts, context)
    return next => next === fence || oneUnit(undefined, context)(next)
  }
  if (fence && each) {
    const named = codes(each).map(name => unitNamed(units, name))
    tally.hold(named.every(Boolean), 'unit', quote(), 'there is no such plan')
    return next => checkEdits(next, named.filter(Boolean), context)
  }
  if (fence && new RegExp(`^${CODE}:$`).test(text)) return oneUnit(unitNamed(units, codes(text)[0]), context)
  if (/(?:^|· )\d+ to add/.test(text)) checkTotals(prose, context)
  else checkRisk(prose, context)
  return undefined
}

function oneUnit(unit, context) {
  return fence => {
    if (!unit) for (const row of fence.split('\n')) context.tally.skip('fence', row)
    else if (/^@@ (?:\S.*: [a-z].*|[Oo]utputs) @@/m.test(fence)) checkPlan(fence, unit, context)
    else checkEdits(fence, [unit], context)
  }
}

function checkFold(html, context) {
  const summary = [...html.matchAll(/<summary>(.*?)<\/summary>/g)].at(-1)?.[1] ?? ''
  const plain = text =>
    text.replace(/&(quot|lt|gt|amp);/g, (_, name) => ({ quot: '"', lt: '<', gt: '>', amp: '&' })[name])
  const [, count, total, key, verbs] =
    /^<b>(\d+)\/(\d+)<\/b> <code>(.*?)<\/code>: ([^;]*)/.exec(summary) ?? []
  const [, name] = /^(?:A typical plan: )?<code>(.*?)<\/code>/.exec(summary) ?? []
  if (!key) {
    if (summary && !name) context.tally.skip('summary', summary)
    return name ? oneUnit(unitNamed(context.units, plain(name)), context) : undefined
  }
  checkSummary({ count: Number(count), total: Number(total), key: plain(key), verbs }, context)
  return fence => checkStack(fence, plain(key), context)
}
