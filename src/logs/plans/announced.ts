import { append, groupBy, maxBy, unique } from '../../model/collections.js'
import { counted, listed, plainText } from '../../model/phrase.js'
import { emptyPlan, isReadable } from '../../model/plan.js'
import type { Attempt, Mark } from './attempt.js'
import type { Label, Step } from '../runner/step.js'
import { outlineOf } from './fingerprint.js'

/** The announcements of one shape in one step, and what was printed after each. */
interface Series {
  marks: Mark[]
  held: Map<Mark, Attempt[]>
}

/** Units that a step announced, and that no plan bears the name of. */
interface Owed {
  step: Step
  marks: Mark[]
  /** The units ran at once, so any plan of the step may be any unit's. */
  areMixed: boolean
}

/** Bounds the work on a step that prints banners of every kind. */
const MOST_SERIES = 50
const MOST_NAMES = 20

/** Names plans after the lines that announce them, unless units were announced before earlier ones had printed. */
export function labelFromAnnouncements(attempts: Attempt[], marks: Mark[]): Owed[] {
  const marksOf = groupBy(marks, mark => mark.step)
  return [...groupBy(attempts, attempt => attempt.step)].flatMap(([step, printed]) => {
    if (printed.some(({ label }) => label.unit !== undefined)) return []
    const all = [...groupBy(marksOf.get(step) ?? [], mark => mark.shape).values()]
      .filter(alike => unique(alike.map(mark => mark.name)).length > 1)
      .slice(0, MOST_SERIES)
      .map(alike => seriesOf(alike, printed))
      .filter(({ held }) => [...held.values()].flat().some(isPlan))
    const titles = all.filter(({ marks }) => !marks[0]?.isHint)
    const hints = all.filter(series => series.marks[0]?.isHint && precedesEveryPlan(series, printed))
    const best = maxBy(hints, ({ held, marks }) => held.size + (marks[0]?.isWorkspace ? 0 : 0.5))
    const named = unique(printed.filter(isPlan).map(({ label }) => label.title)).length
    const isBetter = best && (titles.length === 0 || best.held.size > named)
    if (isBetter) labelFromHints(best)
    return (isBetter && titles.length === 0 ? [best] : titles).map(series => owedBy(series, step, printed))
  })
}

/** Stands in for each unit that was announced and printed nothing. */
export function unplanned(owed: Owed[], attempts: Attempt[]): Attempt[] {
  const named = new Set(attempts.map(({ label }) => label.title))
  return owed.flatMap(({ step, marks, areMixed }) => {
    const standIn = (label: Label, problem: string): Attempt => ({
      plan: { ...emptyPlan('incomplete', problem), form: 'text' },
      stateIds: new Map(),
      label,
      step,
    })
    if (!areMixed)
      return marks
        .filter(({ name }) => !named.has(name) && named.add(name))
        .map(({ name, isWorkspace }) =>
          standIn(
            isWorkspace ? { workspace: name } : { title: name },
            'The log announces it, but holds no plan for it. It may have been killed or skipped.',
          ),
        )
    const printed = attempts.filter(attempt => attempt.step === step)
    const names = plainText(listed(marks.map(({ name }) => name).sort(), MOST_NAMES))
    printed[0]?.plan.notices.push(`${names} ran at once, and the log does not say whose plan is whose.`)
    const problem = `${names} ran at once, but the log holds only ${counted(printed.length, 'plan')} and does not say whose.`
    return marks.slice(printed.length).map(() => standIn({}, problem))
  })
}

function isPlan({ errorOnly }: Attempt): boolean {
  return !errorOnly
}

function seriesOf(marks: Mark[], printed: Attempt[]): Series {
  const held = new Map<Mark, Attempt[]>()
  let next = 0
  for (const attempt of printed) {
    while ((marks[next]?.index ?? Infinity) < (attempt.marksBefore ?? 0)) next++
    const mark = marks[next - 1]
    if (mark && (mark.isHint || mark.name === attempt.label.title)) append(held, mark, attempt)
  }
  return { marks, held }
}

/** Rules out a line that follows each plan, such as a closing `=== dev ===`, which would name the next plan. */
function precedesEveryPlan({ held }: Series, printed: Attempt[]): boolean {
  return [...held.values()].flat().filter(isPlan).length === printed.filter(isPlan).length
}

function labelFromHints({ held }: Series): void {
  for (const [{ name, isWorkspace }, attempts] of held) {
    // A hint that is followed by several different plans is a heading, and names none of them.
    const printed = attempts.filter(({ plan, savedApply }) => isReadable(plan) && !savedApply)
    if (unique(printed.map(({ plan }) => outlineOf(plan))).length > 1) continue
    for (const { label } of attempts) {
      if (isWorkspace) label.workspace = name
      else label.title = label.title && !name.includes(label.title) ? `${label.title}/${name}` : name
    }
  }
}

function owedBy({ marks, held }: Series, step: Step, printed: Attempt[]): Owed {
  const planned = new Set([...held].flatMap(([{ name }, attempts]) => (attempts.some(isPlan) ? name : [])))
  const folders = new Set([...planned].map(folderOf))
  const isUnit = ({ name, promisesPlan = false, isWorkspace, shape }: Mark): boolean => {
    const isSibling = folders.has(folderOf(name))
    if (isSibling && name.includes('/')) return true
    // A log group's title may say `Plan` and still name no unit, so it needs more evidence.
    if (shape.startsWith('group'))
      return promisesPlan && isSibling && (step.loops === true || planned.size > 1)
    return promisesPlan || (isSibling && planned.size > 1 && Boolean(isWorkspace ?? step.loops))
  }
  const heard = new Set([...held.keys()].map(mark => mark.name))
  const units = marks.filter(mark => planned.has(mark.name) || isUnit(mark))
  const silent = units.filter(mark => !heard.has(mark.name))
  const distinct = (some: Mark[]): Mark[] => [...new Map(some.map(mark => [mark.name, mark])).values()]
  if (!runsAhead(silent, held, step)) {
    for (const attempt of [...held.values()].flat()) attempt.isAnnounced = true
    // If an announced unit printed only an error, that is the unit's failure, whatever command it came from.
    for (const mark of distinct(units.filter(({ name }) => !planned.has(name)))) {
      const [error] = held.get(mark) ?? []
      if (error) error.isSeparateUnit = true
    }
    return { step, marks: distinct(silent), areMixed: false }
  }
  for (const { label } of [...held.values()].flat()) label.title = label.workspace = undefined
  const names = distinct(units)
  const form = printed.find(isPlan)?.plan.form
  const whole = printed.filter(({ plan }) => isReadable(plan) && plan.form === form)
  for (const attempt of whole.slice(0, names.length)) attempt.isSeparateUnit = true
  return { step, marks: names, areMixed: true }
}

/** Whether a unit that seems silent may have printed its plan after a later announcement. */
function runsAhead([first]: Mark[], held: Series['held'], step: Step): boolean {
  if (!first) return false
  const counts = [...held].map(([mark, attempts]) => ({ mark, count: attempts.filter(isPlan).length }))
  const later = counts.filter(({ mark }) => mark.index > first.index)
  if (later.length && (first.mayOverlap || step.isParallel)) return true
  const planning = counts.filter(({ count }) => count > 0)
  const usual =
    planning.length > 1 ? planning.reduce((least, { count }) => Math.min(least, count), Infinity) : 1
  return later.some(({ count }) => count > usual)
}

function folderOf(name: string): string {
  return name.slice(0, Math.max(name.indexOf('/'), 0))
}
