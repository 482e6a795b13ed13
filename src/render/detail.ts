/** How much of a report is shown. Each figure is an upper limit. */
export interface Detail {
  /** Rows of a table, and items of a list. */
  rows: number
  /** Names in a sentence. */
  names: number
  /** Flagged groups, and plans without peers, that get a diff. */
  diffs: number
  /** Consensus groups that get a diff. */
  consensus: number
  /** Whole plans under the stack. A single one is a typical one. */
  plans: number
  /** Lines of one diff. */
  lines: number
  /** Names of unreadable, outlying and risky units, in the list of all units. */
  notable: number
  /** Names of the other units, and of groups without a diff. */
  ordinary: number
  /** Characters of one value or name. */
  text: number
  /** Characters of the `accept` entries, which are of use only whole. */
  offer: number
  links: 'all' | 'notable' | 'none'
  /** Whether the stack has what only follows from an action, such as a new object's unknown attributes. */
  exhaustive: boolean
}

const EVERYTHING: Detail = {
  rows: Infinity,
  names: 8,
  diffs: Infinity,
  consensus: Infinity,
  plans: Infinity,
  lines: Infinity,
  notable: Infinity,
  ordinary: Infinity,
  text: 2000,
  offer: Infinity,
  links: 'all',
  exhaustive: true,
}

/** The page gets every name, and folds long lists itself so that they can be opened. */
export const PAGE: Detail = { ...EVERYTHING, names: Infinity }

/** All that is worth reading, where there is no limit on size. */
export const READABLE: Detail = { ...EVERYTHING, names: 4, text: 300, exhaustive: false }

/** The order in which detail is shed: first whole plans and consensus diffs, last the names of the units that need a look. */
const SHEDDING: Partial<Detail>[] = [
  { rows: 2000, diffs: 500, consensus: 1000, plans: 3000, lines: 2000, ordinary: 5000 },
  { plans: 500 },
  { plans: 50 },
  { consensus: 100, plans: 1, lines: 400 },
  { consensus: 20, plans: 0, lines: 150 },
  { consensus: 0 },
  { rows: 400, diffs: 100, lines: 60, ordinary: 1000, links: 'notable' },
  { rows: 200, diffs: 25, lines: 30, ordinary: 300 },
  { rows: 100, diffs: 5, lines: 15 },
  { diffs: 0, ordinary: 0 },
  { rows: 40, offer: 0 },
  { links: 'none' },
  { rows: 15, names: 2 },
  { rows: 5, notable: 1000, text: 160 },
  { notable: 250 },
  { rows: 3, notable: 25, text: 80 },
  { rows: 1, names: 1, notable: 2, text: 30 },
]

/** Ever less detail, starting from `most`. */
export function levelsFrom(most: Detail): Detail[] {
  let level = most
  return SHEDDING.flatMap((step, at) => {
    const next = { ...level, ...step, plans: Math.min(level.plans, step.plans ?? Infinity) }
    const shedsNothing = at > 0 && JSON.stringify(next) === JSON.stringify(level)
    level = next
    return shedsNothing ? [] : next
  })
}
