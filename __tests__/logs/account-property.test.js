import { expect, test } from '@jest/globals'
import { step } from '../support/job-log.js'
import { planText, retention } from '../support/plans.js'
import { CANCELLED, checked, exited, fromLogs, fromUploads, job } from '../support/runs.js'

const SEEDS = 30
const WORDS = ['api', 'load-test', 'docs-site', 'flint', 'deploy', 'report', 'validate', 'prod/db']
const NAMINGS = [w => `plan (${w})`, w => `infra (${w})`, w => `Plan ${w}`, w => `Infra (${w}) / Run`, w => w]
const SHAPES = {
  steps: units =>
    units.flatMap(unit => [
      { title: 'Init', command: `terraform -chdir=${unit.name} init`, units: [] },
      { title: 'Plan', command: `terraform -chdir=${unit.name} plan`, units: [unit] },
    ]),
  loop: units => [{ title: 'All', command: 'for d in */; do terraform plan; done', units }],
  script: units => [{ title: 'Run ./ci.sh', command: './ci.sh', units }],
}
const FAULTS = {
  fail: { ending: exited(1), conclusion: 'failure' },
  kill: { ending: [], conclusion: 'failure' },
  cancel: { ending: CANCELLED, conclusion: 'cancelled' },
  cut: { ending: [], isCut: true },
  delay: { status: 'in_progress', conclusion: undefined, log: undefined },
}
const SOURCES = {
  logs: jobs => fromLogs(jobs),
  'named uploads': jobs =>
    fromUploads(
      jobs,
      Object.fromEntries(
        jobs.flatMap(({ saved = [] }) => saved.map(unit => [`${unit.name}.txt`, unit.text])),
      ),
    ),
  'numbered artifacts': jobs =>
    fromUploads(
      jobs,
      Object.fromEntries(
        jobs.flatMap(({ saved = [] }) => saved).map((unit, index) => [`plan-${index}`, unit.text]),
      ),
      '2026-12-01T10:00:00Z',
    ),
}

/** A run of plan jobs beside others, whole and with one plan job stopped before its last plan. */
function runsOf(seed, { ending, isCut, ...fault }, source) {
  let state = seed * 7919
  const below = limit => (state = (state * 48271) % 2147483647) % limit
  const pick = items => items[below(items.length)]
  const [naming, shape, first] = [pick(NAMINGS), pick(Object.values(SHAPES)), below(WORDS.length)]
  // Nothing tells how many plans a green job saved, so there a lost upload is all of a job's.
  const size = isCut && source !== 'logs' ? 1 : 1 + below(3)
  const hasSteps = below(2) === 0
  const build = (word, stop = Infinity, rest = {}) => {
    const units = Array.from({ length: size }, (_, index) => ({
      name: `${word}/u${index}`,
      text: planText([retention(index + 1)]),
    }))
    const all = [{ title: 'Lint', command: 'tflint', units: [] }, ...shape(units)]
    const last = stop === Infinity ? all.length : all.findIndex(one => one.units.includes(units[stop]))
    const ran = all.slice(0, stop === Infinity ? undefined : last + 1 - below(stop ? 1 : last + 1))
    const saved = units.slice(0, stop)
    const printed = one =>
      one.units
        .filter(unit => saved.includes(unit))
        .map(unit => `##[group]${unit.name}\n${unit.text}##[endgroup]\n`)
    const steps = ran.map(one => step(one.command, printed(one).join('')))
    const titles = list => (hasSteps ? list.map(one => one.title) : [])
    const made = job(naming(word), stop === Infinity ? steps : [...steps, ending ?? []], {
      saved,
      steps: titles(all),
      skippedSteps: isCut ? [] : titles(all.slice(ran.length)),
      ...rest,
    })
    const isShort = isCut && stop !== Infinity
    return isShort
      ? { ...made, log: made.log.slice(0, made.log.indexOf('Post job cleanup') - below(60)) }
      : made
  }
  const words = Array.from({ length: 2 + below(3) }, (_, index) => WORDS[(first + index) % WORDS.length])
  const others = [job('find changes', [step('git diff')]), job('e2e', undefined, { conclusion: 'skipped' })]
  const whole = words.map(word => build(word))
  const victim = below(words.length)
  const isUploadLost = isCut && source !== 'logs'
  const hit = isUploadLost ? { ...whole[victim], saved: [] } : build(words[victim], below(size), fault)
  const broken = whole.with(victim, hit)
  return { whole: [...others, ...whole], broken: [...others, ...broken], count: words.length * size }
}

test.each(Object.keys(SOURCES).flatMap(source => Object.keys(FAULTS).map(fault => [source, fault])))(
  'from %s, the check never passes with a plan lost to a %s',
  (source, fault) => {
    const wrong = []
    for (let seed = 1; seed <= SEEDS; seed++) {
      const { whole, broken, count } = runsOf(seed, FAULTS[fault], source)
      const [before, after] = [whole, broken].map(jobs => checked(() => SOURCES[source](jobs)))
      if (!before.passed || before.read !== count || after.passed)
        wrong.push({ seed, jobs: broken.map(one => `${one.name} ${one.steps}`).join('; '), before, after })
    }
    expect(wrong.slice(0, 3)).toEqual([])
  },
)
