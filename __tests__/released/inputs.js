// What the releases were given when they wrote the files in fixtures/released. A change here makes those stale.
import { FAILING_CHECK } from '../support/checks.js'
import { filesIn, fixture, fixtureText } from '../support/fixtures.js'
import { planJob } from '../support/job-log.js'
import {
  alike,
  create,
  destroy,
  fleet,
  planJson,
  planText,
  replace,
  retention,
  UNKNOWN,
  update,
} from '../support/plans.js'

/** Each names a folder of fixtures/released. */
export const RELEASES = ['50db5ec', '95b999b']

const ODD = {
  'dev/cart': [retention(7)],
  'prod/docs': [retention(), destroy('aws_s3_bucket.exports')],
}

function changesOf(unit) {
  const size = unit.startsWith('prod/') ? 'm5.large' : 't3.small'
  return [
    ...(ODD[unit] ?? [retention()]),
    update('aws_instance.app', { instance_type: 't2.micro' }, { instance_type: size }),
  ]
}

/** Eight plans, of which two are odd, and a job that failed. */
export const ROLLOUT = {
  jobs: [
    ...['dev', 'prod']
      .flatMap(stage => ['auth', 'billing', 'cart', 'docs'].map(name => `${stage}/${name}`))
      .map(unit => planJob(unit, planText(changesOf(unit)))),
    planJob('prod/email', 'Error: Error acquiring the state lock\n\nError message: held\n', {
      conclusion: 'failure',
    }),
  ],
  state: { files: [{ filename: 'modules/service/main.tf', status: 'modified' }] },
  inputs: {
    'max-outlier-units': 0,
    'max-destroys': 0,
    'override-label': 'reviewed',
    footer: 'Ask the platform team.',
    config: 'accept:\n  - { unit: dev/cart, address: "*", reason: A week is enough here }',
  },
}

export const SINGLE = planText([
  retention(),
  create('aws_sqs_queue.jobs', { name: 'jobs', arn: UNKNOWN }),
  replace('aws_db_instance.main', { engine: 'mysql' }, { engine: 'postgres' }),
])

const pairs = values => Object.entries(values).map(([name, value]) => ({ name, value }))
const containers = env => JSON.stringify([{ name: 'app', environment: pairs(env) }])

const sample = (...path) => ({ files: [{ path: 'app.txt', content: fixtureText(...path) }] })
const ingress = (...cidr_blocks) => ({ ingress: [{ from_port: 22, to_port: 22, cidr_blocks }] })

/** Files and options for the library that fill the report's optional fields. */
export const FIELD_SAMPLES = {
  'kitchen sink as JSON': sample('formats', 'tf-1.15.5-kitchen-sink', 'plan.json'),
  'kitchen sink as text': sample('formats', 'tf-1.15.5-kitchen-sink', 'plan.txt'),
  'a targeted plan': sample('formats', 'tf-target-warning', 'plan.txt'),
  'name and value pairs': sample('reports', 'unmarked-secret-in-env-pair', 'input.txt'),
  'excused risks and unknown wording': {
    files: fleet({
      open: [update('aws_security_group.a', ingress('10.0.0.0/8'), ingress('0.0.0.0/0'))],
      unknown: [update('aws_iam_policy.a', { policy: '{}' }, { policy: UNKNOWN })],
      forgets: planText([create('a_b.c', { id: 'x' })])
        .replace('will be created', 'must be replaced, but the existing object will not be destroyed')
        .replace('Plan:', 'Something else\nPlan:'),
      state: '{"lineage":"x","serial":1}',
    }),
    options: {
      'fail-on-risk': 'low',
      'warn-only': true,
      accept: [{ unit: 'open', address: '*', reason: 'Meant' }],
    },
  },
  drift: sample('formats', 'tf-drift', 'plan.txt'),
  'an apply': sample('formats', 'tf-plan-then-apply', 'plan.txt'),
  'a failed check': { files: fleet({ app: FAILING_CHECK.text('The site is down.') }) },
  environments: {
    files: filesIn(fixture('rollouts', 'three-environments')).filter(({ path }) => /\/[a-c]/.test(path)),
  },
  'a missing move': {
    files: fleet({
      ...alike(5, () => [retention()]),
      odd: [retention(), destroy('a_b.old', { name: 'reports' }), create('a_b.new', { name: 'reports' })],
    }),
  },
  'other runs': {
    files: fleet({ api: [retention()], web: [retention(7), destroy('a_b.c')] }),
    options: {
      baseline: fleet({ web: [destroy('a_b.c')] }),
      reviewed: fleet({ api: [retention()], web: [retention()], gone: [retention()] }),
    },
  },
}

/** Plans with the ordinary shapes of value. Where a name has two forms, both gave the same lines. */
export const LINE_SAMPLES = {
  ...Object.fromEntries(
    ['tf-update', 'tf-collections', 'tf-jsonencode', 'tf-nested-blocks', 'tf-sensitive'].map(name => [
      name,
      { text: fixtureText('formats', name, 'plan.txt'), json: fixtureText('formats', name, 'plan.json') },
    ]),
  ),
  heredoc: { text: fixtureText('reports', 'heredoc-yaml-list-dashes', 'input.txt') },
  'destroyed-pairs': { text: fixtureText('reports', 'unmarked-secret-in-env-pair', 'input.txt') },
  'pairs-and-text': {
    json: planJson([
      update('a_b.pairs', { env: pairs({ A: '1', B: '2' }) }, { env: pairs({ A: '1', B: '3', C: '4' }) }),
      update(
        'a_b.encoded',
        { task: containers({ A: '1', B: '2' }) },
        { task: containers({ A: '5', B: '2' }) },
      ),
      update(
        'a_b.text',
        { values: 'app:\n  tag: v1\n  port: 80\n' },
        { values: 'app:\n  tag: v2\n  port: 80\n' },
      ),
      update('a_b.script', { run: 'set -e\nmake\n' }, { run: 'set -e\nmake\nmake install\n' }),
    ]),
  },
}
