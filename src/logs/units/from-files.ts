import { countBy, groupBy } from '../../model/collections.js'
import { UserError } from '../../model/errors.js'
import { counted, listed, plainText, quoted } from '../../model/phrase.js'
import { emptyPlan, isReadable, type Plan } from '../../model/plan.js'
import { WRONG_FILES } from '../../parse/wrong-files.js'
import { accountOf } from '../jobs/account.js'
import { jobFromLog } from '../jobs/log-archive.js'
import { isGenericName, nameOfFile, PLAN_EXTENSION } from '../names/of-files.js'
import { type NamedLog, unitsOf } from '../names/units.js'
import { outlineOf } from '../plans/fingerprint.js'
import { combined } from '../plans/repeats.js'
import type { Reading } from '../reading.js'
import type { InputFile } from './input-file.js'
import type { FoundUnits } from './found.js'

export interface ReadFile extends Omit<InputFile, 'read'> {
  /** Absent for a file that was not worth opening. */
  reading?: Reading
}

const NEVER_A_PLAN =
  /\.(?:md|markdown|rst|tf|tfvars|hcl|ya?ml|toml|html?|css|[cm]?[jt]sx?|py|go|sh|ps1|png|jpe?g|gif|svg|pdf|gz|tgz|exe|lock)$/i
const SIDE_FILE = /(?:^|\/)(?:\.|stderr\b)[^/]*$|(?:^|[/._-])(?:init|stderr)(?:\.\w+)?$/i
const GIVE_A_PLAN = 'Give what `terraform plan` or `terraform show -json` printed.'

/** Folders that are passed over when looking for plans. */
export const NEVER_ENTERED = new Set(['.git', '.terraform', 'node_modules'])

/** Whether a file that turns up in a folder or an archive is worth opening. */
export function mayHoldPlan(path: string): boolean {
  return !NEVER_A_PLAN.test(path) && !/(?:^|\/)(?:\._|__MACOSX\/)/.test(path)
}

/**
 * Names the plans in a set of files, and accounts for every file that holds none. Throws a `UserError` if
 * none holds a plan, unless `mustHoldPlan` is false.
 */
export function unitsFromFiles(files: ReadFile[], unitPattern?: string, mustHoldPlan = true): FoundUnits {
  const nameOf = ({ path }: ReadFile): string => nameOfFile(path, unitPattern)
  const holders = files.filter(file => file.reading?.plans.length)
  const [names, extensions] = [new Set(holders.map(nameOf)), new Set(holders.map(extensionOf))]
  const sorted = groupBy(files, file =>
    file.reading?.plans.length
      ? 'plans'
      : fateOf(file, {
          hasPlanBeside: names.has(nameOf(file)),
          isInUnit: names.has(file.path.replace(/\/?[^/]*$/, '')),
          isLikePlans: extensions.has(extensionOf(file)),
        }),
  )
  const [plans = [], unreadable = [], wrong = [], idle = [], other = []] = (
    ['plans', 'unreadable', 'wrong', 'idle', 'other'] as const
  ).map(fate => sorted.get(fate))
  const complaint = (file: ReadFile): string => `${quoted(file.path)}: ${problemOf(file.reading)}`
  if (plans.length + idle.length === 0 && mustHoldPlan) {
    const reasons = [...unreadable, ...wrong].slice(0, 10).map(complaint)
    throw new UserError(
      reasons.join('\n') || `Found no plan in ${counted(files.length, 'file')}. ${GIVE_A_PLAN}`,
    )
  }

  const kept = [...[...groupBy(plans, nameOf).values()].flatMap(asOneUnit), ...unreadable]
  const uses = countBy(kept, nameOf)
  const logs = kept.map((file): NamedLog => ({
    name: uses.get(nameOf(file)) === 1 ? nameOf(file) : file.path,
    plans: file.reading?.plans.length
      ? file.reading.plans
      : [{ plan: emptyPlan('incomplete', problemOf(file.reading)), label: {} }],
    rest: restIn(file),
  }))
  const notices = Array.from(
    groupBy(wrong, file => problemOf(file.reading)),
    ([problem, alike]) => `Skipped ${pathsInWords(alike)}. ${problem}`,
  ).sort()
  if (idle.length) notices.push(`Terragrunt found no units to plan in ${pathsInWords(idle)}.`)
  if (other.length)
    notices.push(`Skipped ${counted(other.length, 'file')} with no plan: ${pathsInWords(other)}.`)
  return { units: unitsOf(logs), notices }
}

/** A job's log is accounted for as that job, also when it comes as a file. */
function restIn({ path, reading }: ReadFile): Plan | undefined {
  if (!reading?.isJobLog || reading.plans.length === 0) return undefined
  const job = jobFromLog(path, reading)
  const held = new Map([[job, reading.plans.map(({ plan }) => plan)]])
  return accountOf({ source: 'logs', all: [job], jobs: [job], held, areChosen: true }).gaps.get(job)
}

/** A directory's `plan.txt` and `plan.json` are one plan in two forms. */
function asOneUnit(files: ReadFile[]): ReadFile[] {
  const [first, second, ...more] = files.flatMap(file => file.reading?.plans ?? [])
  const [file] = files
  if (!file?.reading || !first || !second || more.length || files.length !== 2) return files
  const areGeneric = files.every(({ path }) => isGenericName(path.slice(path.lastIndexOf('/') + 1)))
  const areTwoForms =
    first.plan.form !== second.plan.form && [first, second].every(({ plan }) => isReadable(plan))
  if (!areGeneric || !areTwoForms || outlineOf(first.plan) !== outlineOf(second.plan)) return files
  const [text, other] = first.plan.form === 'text' ? [first, second] : [second, first]
  return [
    { ...file, reading: { ...file.reading, plans: [{ ...text, plan: combined(text.plan, other.plan) }] } },
  ]
}

function extensionOf({ path }: ReadFile): string {
  return /\.[^./]*$/.exec(path)?.[0] ?? ''
}

/** How a file without a plan stands to those that have one. */
interface Neighbours {
  /** Another file has its unit's plan. */
  hasPlanBeside: boolean
  /** It lies in the folder of a unit that has its plan. */
  isInUnit: boolean
  /** It has the extension of a file that holds a plan. */
  isLikePlans: boolean
}

function fateOf(
  { path, reading, isExplicit, isMatched }: ReadFile,
  { hasPlanBeside, isInUnit, isLikePlans }: Neighbours,
): 'unreadable' | 'wrong' | 'idle' | 'other' {
  if (!reading) return 'other'
  if (reading.refusal) return 'unreadable'
  if (reading.hasNothingToPlan && !reading.looksBroken) return 'idle'
  const isPlanName = /(?:^|\/)(?:plan|tfplan)$/i.test(path.replace(PLAN_EXTENSION, '')) && !hasPlanBeside
  const isSideFile =
    hasPlanBeside || SIDE_FILE.test(path) || (!isLikePlans && /(?:^|\/)init\b[^/]*$/i.test(path))
  const isOwed =
    isMatched &&
    !isSideFile &&
    !isInUnit &&
    (isLikePlans || isExplicit || reading.wrongKind === 'binary-plan')
  if (reading.wrongKind) return isOwed || (isPlanName && path.includes('/')) ? 'unreadable' : 'wrong'
  const isBroken = PLAN_EXTENSION.test(path) && !isSideFile && (reading.isEmpty || reading.looksBroken)
  return isExplicit || isPlanName || isOwed || isBroken ? 'unreadable' : 'other'
}

function problemOf(reading: Reading | undefined): string {
  if (reading?.refusal) return reading.refusal
  if (reading?.wrongKind) return WRONG_FILES[reading.wrongKind]
  if (reading?.isEmpty) return 'The file is empty. Check that the command that wrote it succeeded.'
  return reading?.looksBroken
    ? 'It is cut off or damaged before any plan, or its command crashed. Run the plan again.'
    : `It holds no plan. ${GIVE_A_PLAN}`
}

function pathsInWords(files: ReadFile[]): string {
  return plainText(listed(files.map(file => file.path.replaceAll('`', "'")).sort()))
}
