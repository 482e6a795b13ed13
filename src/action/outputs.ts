import { hasDrift } from '../model/changed.js'
import { isReadable } from '../model/plan.js'
import type { Report, ReportUnit } from '../model/report.js'

/** What the outputs are made from. */
export interface Outcome {
  report: Report
  commentUrl?: string
  /** `reviewed` names a run that could not be had. */
  lacksReview?: boolean
  files: Partial<Record<'markdown' | 'json' | 'html', string>>
}

interface Output {
  description: string
  of: (outcome: Outcome) => unknown
}

const names = (description: string, isMeant: (unit: ReportUnit, outcome: Outcome) => boolean): Output => ({
  description: `${description}, as a JSON array of names.`,
  of: outcome => outcome.report.units.filter(unit => isMeant(unit, outcome)).map(unit => unit.name),
})

/** The one definition of the outputs. `action.yml` and the docs come from it. */
export const OUTPUTS: Record<string, Output> = {
  passed: { description: '`true` unless the check failed.', of: ({ report }) => report.gate.passed },
  'has-changes': {
    description: '`false` only when every unit was read and has no changes.',
    of: ({ report }) => report.units.some(unit => unit.status !== 'no-changes'),
  },
  'unit-count': {
    description: 'How many units there are, unreadable ones included.',
    of: ({ report }) => report.units.length,
  },
  'outlier-count': {
    description: 'How many units a finding names.',
    of: ({ report }) => report.units.filter(unit => unit.outlier).length,
  },
  'outlier-units': names('The units that a finding names', unit => unit.outlier),
  'changed-units': names('The units with changes', unit => unit.status === 'changes'),
  'drifted-units': names('The units with drift that matters', hasDrift),
  'unreadable-units': names(
    'The units whose plan failed, is incomplete or is missing',
    unit => !isReadable(unit),
  ),
  'reviewed-units': names(
    'The units with changes that are as `reviewed`',
    ({ status, review }) => status === 'changes' && review === 'same',
  ),
  'unreviewed-units': names(
    'The units that plan anything else than the `reviewed` run did',
    ({ status, review }, { lacksReview }) =>
      lacksReview ? status !== 'no-changes' : review === 'different' || review === 'unreviewed',
  ),
  'to-add': { description: 'Resources to add, without replacements.', of: ({ report }) => report.totals.add },
  'to-change': { description: 'Resources to update in place.', of: ({ report }) => report.totals.change },
  'to-replace': { description: 'Resources to replace.', of: ({ report }) => report.totals.replace },
  'to-destroy': {
    description: 'Resources to destroy, without replacements.',
    of: ({ report }) => report.totals.destroy,
  },
  'comment-url': { description: "The comment's URL, if there is one.", of: ({ commentUrl }) => commentUrl },
  'markdown-file': {
    description: 'The path of the report as Markdown, of a size that fits a comment.',
    of: ({ files }) => files.markdown,
  },
  'json-file': { description: 'The path of the JSON report.', of: ({ files }) => files.json },
  'html-file': {
    description: 'The path of the page, which holds everything.',
    of: ({ files }) => files.html,
  },
}
