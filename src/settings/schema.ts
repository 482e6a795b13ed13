import * as v from 'valibot'
import { type Settings, SEVERITIES } from '../model/settings.js'
import {
  ACCEPTANCE,
  APPROVER,
  CHANGES,
  IGNORE_ENTRY,
  listOf,
  mapping,
  oneOf,
  PATH_GLOB,
  PATTERN,
  RULE,
  RUN_REFERENCE,
  RUN_REFERENCES,
  shortText,
  SWITCH,
  text,
  wholeNumber,
} from './shapes.js'

/** How a setting is written as an input or a flag. `config` ones exist only in the config file. */
export type Form = 'text' | 'number' | 'switch' | 'list' | 'config'

export interface Definition {
  form: Form
  schema: v.GenericSchema
  description: string
  /** Only the Action has a use for it. */
  actionOnly?: true
}

const limit = (description: string): Definition => ({ form: 'number', schema: wholeNumber(0), description })

/** The one definition of every input, flag and config key. `action.yml`, the docs and the JSON Schema come from it. */
export const DEFINITIONS: Record<keyof Settings, Definition> = {
  'run-id': {
    form: 'number',
    schema: wholeNumber(1),
    actionOnly: true,
    description:
      'The run whose logs to read. By default this run, or under `workflow_run` the run that triggered it.',
  },
  jobs: {
    form: 'list',
    schema: listOf(text('a glob')),
    description: 'Globs on job names: read only these jobs.',
  },
  'unit-pattern': {
    form: 'text',
    schema: PATTERN,
    description:
      "A regular expression on the job name or file path. Its groups, joined by `/`, form the unit's name.",
  },
  artifacts: {
    form: 'list',
    schema: listOf(text('a glob')),
    description: 'Globs on artifact names: read the plans in these in place of job logs.',
  },
  'plan-files': {
    form: 'list',
    schema: listOf(PATH_GLOB),
    description: 'Globs on files: read these in place of job logs.',
  },
  'expected-units': {
    form: 'list',
    schema: listOf(text("a unit's name")),
    description:
      'Units that must have a plan; any without one is reported as missing. A JSON array works too.',
  },
  baseline: {
    form: 'text',
    schema: RUN_REFERENCE,
    description:
      "The base branch's plans: a workflow's file name (for its latest finished run there), a run id, or a path. A change that they have too makes no unit an outlier, but keeps its risks.",
  },
  reviewed: {
    form: 'list',
    schema: RUN_REFERENCES,
    description:
      "The approved plans: a workflow's file name (for its runs for the pull requests that are merged or queued, and not yet applied), a run id, or a path. List several oldest first. The check fails if a unit plans anything else.",
  },
  header: {
    form: 'text',
    schema: shortText(200),
    description: 'The heading. There is one comment per planning workflow and header.',
  },
  footer: { form: 'text', schema: shortText(4000), description: 'Markdown to put at the end.' },
  comment: {
    form: 'text',
    schema: oneOf(['always', 'on-changes', 'on-findings', 'never']),
    actionOnly: true,
    description:
      'When to comment: `always`, `on-changes`, `on-findings` or `never`. Ignored changes and harmless drift do not count as changes. Changed files that could not all be read count as a finding.',
  },
  'comment-method': {
    form: 'text',
    schema: oneOf(['update', 'recreate']),
    actionOnly: true,
    description: '`update` the comment in place, or `recreate` it at the end of the conversation.',
  },
  'pr-number': {
    form: 'number',
    schema: wholeNumber(1),
    actionOnly: true,
    description: 'The pull request to comment on. By default it is found from the event.',
  },
  summary: {
    form: 'switch',
    schema: SWITCH,
    actionOnly: true,
    description: 'Whether to write the job summary.',
  },
  compare: {
    form: 'text',
    schema: oneOf(['explain', 'literal']),
    description:
      "`explain` allows differences that follow a pattern, such as the unit's name or environment. `literal` flags whatever few units have.",
  },
  'outlier-share': {
    form: 'number',
    schema: v.pipe(
      v.number('a number from 0 to 1'),
      v.minValue(0, 'a number from 0 to 1'),
      v.maxValue(1, 'a number from 0 to 1'),
    ),
    description:
      'A change can be an outlier only if less than this share of the units make it. Lower it to flag less.',
  },
  'lone-line-min': {
    form: 'number',
    schema: wholeNumber(1),
    description: 'How many units must be compared before one that differs can be an outlier.',
  },
  ignore: {
    form: 'list',
    schema: listOf(IGNORE_ENTRY),
    description:
      'Changes to leave out of the comparison, as `ADDRESS [ATTRIBUTE [UNIT]]` globs. Their risks are still reported.',
  },
  mask: {
    form: 'list',
    schema: listOf(PATTERN),
    description: 'Regular expressions whose matches are never printed.',
  },
  'show-values': { form: 'switch', schema: SWITCH, description: '`false` prints attribute names only.' },
  'max-outlier-units': limit('Fail when more units than this are outliers.'),
  'max-outlier-groups': limit(
    'Fail when more resources than this are outliers. The same resource in several units counts once.',
  ),
  'max-outlier-lines': limit(
    'Fail when more diff lines than this are outliers. The same line in several units counts once.',
  ),
  'max-destroys': limit('Fail above this many destroys. A replacement counts too, unless its risk is low.'),
  'max-replaces': limit('Fail above this many replacements.'),
  'max-changed-units': limit(
    'Fail when more units than this have changes that `ignore` does not name, or drift that matters.',
  ),
  'fail-on-risk': {
    form: 'text',
    schema: oneOf(SEVERITIES),
    description: 'Fail on a risk of this severity or above: `high`, `medium` or `low`.',
  },
  'allow-unreadable': {
    form: 'switch',
    schema: SWITCH,
    description: 'With a limit or `fail-on-risk` set, pass even when a plan could not be read.',
  },
  'override-label': {
    form: 'text',
    schema: text(),
    actionOnly: true,
    description: 'A pull request label that passes the check for what was reported before it was applied.',
  },
  approvers: {
    form: 'list',
    schema: listOf(APPROVER),
    actionOnly: true,
    description:
      'Whose approving review passes the check for what was reported before it: logins, `org/team` names, or a least role (`write`, `maintain`, `admin`). With it, `override-label` too must come from one of them.',
  },
  labels: {
    form: 'switch',
    schema: SWITCH,
    actionOnly: true,
    description: 'Keep labels on the pull request for: no changes, destroys, outliers and unreadable plans.',
  },
  'warn-only': { form: 'switch', schema: SWITCH, description: 'Report exceeded limits, but pass.' },
  rules: {
    form: 'config',
    schema: listOf(RULE),
    description: 'Risks of your own, and other severities for the built-in ones.',
  },
  accept: {
    form: 'config',
    schema: listOf(ACCEPTANCE),
    description: 'Known findings and risks that should not fail the check. They stay visible.',
  },
  changes: {
    form: 'config',
    schema: CHANGES,
    description: 'How changed files are classified: `ignore`, `account-factory` and `any-unit-file`.',
  },
}

const CONFIG_VERSION = 1

export const CONFIG_SCHEMA = mapping({
  version: v.optional(
    v.literal(CONFIG_VERSION, `${CONFIG_VERSION}; a later version needs a later planstack`),
  ),
  ...Object.fromEntries(
    Object.entries(DEFINITIONS).map(([name, { schema, description }]) => [
      name,
      v.optional(v.pipe(schema, v.description(description))),
    ]),
  ),
})
