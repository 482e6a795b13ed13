import { ADDRESS } from '../../model/address.js'
import type { ApplyTotals, Operation } from '../apply.js'
import type { Drafts } from '../drafts.js'
import { literalPattern } from '../literal-pattern.js'
import { ACTION_STARTS } from './line-starts.js'

const STEP = new RegExp(
  `^\\s*(${ADDRESS})(?: \\([^)]*\\))?: (?:(Creating|Modifying|Destroying)\\.\\.\\.|(Creation|Modifications|Destruction) complete)`,
  'u',
)
const PROVISIONER = new RegExp(`^\\s*${ADDRESS} \\((?!deposed)[a-z-]+\\):`, 'u')
const ACTION = new RegExp(
  `^\\s*(${literalPattern(ACTION_STARTS)})((?:module|action)\\..*?)(?: \\(triggered by .*?\\))?(?: - (.*))?$`,
)
const END = /^\s*(?:Apply|Destroy) complete! Resources: /
const MAY_BE_PROGRESS = /: (?:Creat|Modif|Destr)| complete! /
/** An address is never this long, and the patterns need not see the rest. */
const LONGEST_SEARCHED = 2000

/** Reads a line of an apply's progress, or its last. Returns false for any other line. */
export function addApplyLine(drafts: Drafts, whole: string): boolean {
  const line = whole.slice(0, LONGEST_SEARCHED)
  // A provisioner may print anything, such as another Terraform's output.
  if (drafts.isApplying && PROVISIONER.test(line)) return true
  if (addActionLine(drafts, line)) return true
  if (!MAY_BE_PROGRESS.test(line)) return false
  if (END.test(line)) {
    drafts.applying().end(totalsIn(line), line)
    return true
  }
  const [, address, begun, ended] = STEP.exec(line) ?? []
  if (!address) return false
  const operation = operationOf(begun ?? ended ?? '')
  if (begun) drafts.applying({ address, operation }).note(address, operation, false)
  else if (drafts.isApplying) drafts.open?.apply?.note(address, operation, true)
  return true
}

function addActionLine(drafts: Drafts, line: string): boolean {
  const [, start, address, error = ''] = ACTION.exec(line.trimEnd()) ?? []
  if (!start || !address) return false
  // The action's error may have come first, on standard error, and must not end the apply.
  const apply = drafts.isApplying ? drafts.current().beginApply() : drafts.applying()
  // A line that was cut may end in a part of a secret, which could not be recognized.
  if (start.includes('failed')) apply.noteFailedAction(address, line.length < LONGEST_SEARCHED ? error : '')
  return true
}

function operationOf(word: string): Operation {
  return word.startsWith('C') ? 'create' : word.startsWith('M') ? 'update' : 'delete'
}

function totalsIn(line: string): Partial<ApplyTotals> {
  return Object.fromEntries(
    Array.from(line.matchAll(/ (\d+) (added|changed|destroyed)/g), ([, count, key = '']) => [
      key,
      Number(count),
    ]),
  )
}
