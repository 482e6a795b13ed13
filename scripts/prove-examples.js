// Runs the example workflows' shell steps, with a stand-in for `gh`. It needs bash, git and jq.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { parse } from 'yaml'
import { inFolder, ROOT } from '../__tests__/support/fixtures.js'
import { destroy, planText, retention } from '../__tests__/support/plans.js'
import { renderMarkdown, stackPlans } from '../dist/library.js'

const example = name => parse(readFileSync(join(ROOT, 'examples/workflows', name), 'utf8'))

/** As the runner does for `shell: bash`. */
function runStep({ run }, cwd, env) {
  const options = { cwd, env: { PATH: process.env.PATH, RUNNER_TEMP: cwd, ...env }, stdio: 'pipe' }
  execFileSync('bash', ['--noprofile', '--norc', '-eo', 'pipefail', '-c', run], options)
}

test('forks.yml reports only on a run that got to plan', () => {
  const condition = example('forks.yml').jobs.report.if
  const holds = new Function('github', 'contains', 'fromJSON', `return ${condition}`)
  const reports = conclusion =>
    holds(
      {
        repository: 'o/r',
        event: { workflow_run: { conclusion, head_repository: { full_name: 'fork/r' } } },
      },
      (list, item) => list.includes(item),
      JSON.parse,
    )
  const conclusions = ['success', 'failure', 'timed_out', 'action_required', 'cancelled', 'skipped']
  assert.deepEqual(conclusions.filter(reports), ['success', 'failure', 'timed_out'])
})

const ESTATE = {
  'README.md': '',
  LICENSE: '',
  'live/api/main.tf': 'policy = file("../../policies/read.json")',
  'live/api/README.md': '',
  'live/api/vars/prod.tfvars': '',
  'live/web/main.tf': 'rules = file("../../rules/${var.name}.json")',
  'live/web/templates/user data.tftpl': '',
  'modules/queue/main.tf': '',
  'modules/queue/policy.json': '',
  'policies/read.json': '',
  'rules/edge.json': '',
}

for (const [file, expected, isDeleted] of [
  ['live/api/main.tf', ['live/api/main.tf']],
  ['live/api/vars/prod.tfvars', ['live/api/main.tf']],
  ['live/web/templates/user data.tftpl', ['live/web/main.tf']],
  ['live/web/templates/user data.tftpl', ['live/web/main.tf'], true],
  ['modules/queue/policy.json', ['modules/queue/main.tf']],
  ['policies/read.json', ['live/api/main.tf']],
  ['rules/edge.json', ['live/web/main.tf']],
  ['live/api/README.md', []],
  ['LICENSE', []],
])
  test(`affected-projects.yml takes ${isDeleted ? 'deleted' : 'changed'} ${file} for [${expected}]`, () =>
    inFolder(ESTATE, cwd => {
      const git = (...args) =>
        execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], {
          cwd,
          stdio: 'pipe',
        })
      git('init')
      git('add', '.')
      git('commit', '-m', 'Base')
      if (isDeleted) rmSync(join(cwd, file))
      else writeFileSync(join(cwd, file), 'changed')
      git('commit', '-am', 'Change')
      const step = example('affected-projects.yml').jobs.affected.steps.find(({ id }) => id === 'changed')
      runStep(step, cwd, { GITHUB_OUTPUT: 'output' })
      assert.equal(readFileSync(join(cwd, 'output'), 'utf8'), ['files<<END', ...expected, 'END\n'].join('\n'))
    }))

/** It keeps the open issue's body in `issue`, and logs what it is asked to write. */
const GH = `#!/usr/bin/env bash
case "$1 $2" in
  'issue list') if [ -f issue ]; then echo 5; fi; exit ;;
  'issue view') cat issue; exit ;;
esac
echo "$1 $2" >> writes
case "$1 $2" in
  'issue create' | 'issue edit') cp "\${@: -1}" issue ;;
  'issue comment') printf %s "\${@: -1}" > comment ;;
  'issue close') rm issue ;;
  'label create') [[ $* == *--force* ]] && echo recoloured >> writes; [ ! -f label ] && touch label ;;
esac
`

test('drift.yml tells of new drift once, and leaves its label alone', () =>
  inFolder({ 'bin/gh': GH }, cwd => {
    chmodSync(join(cwd, 'bin/gh'), 0o755)
    const { steps, permissions } = example('drift.yml').jobs.report
    const read = name => readFileSync(join(cwd, name), 'utf8')
    const night = (api, web, markdown) => {
      const files = Object.entries({ api, web }).map(([name, changes]) => ({
        path: `${name}.txt`,
        content: planText(changes),
      }))
      const report = stackPlans(files)
      writeFileSync(join(cwd, 'report.json'), JSON.stringify(report))
      writeFileSync(join(cwd, 'report.md'), markdown ?? renderMarkdown(report))
      writeFileSync(join(cwd, 'writes'), '')
      runStep(steps.at(-1), cwd, {
        PATH: `${cwd}/bin:${process.env.PATH}`,
        JSON: 'report.json',
        REPORT: 'report.md',
        IS_CLEAN: String(api.length + web.length === 0),
      })
      return read('writes').trim().replaceAll('\n', ', ')
    }
    const [one, two] = [[retention()], [retention(), destroy('aws_sqs_queue.jobs')]]
    assert.equal(permissions.contents, 'read')
    assert.equal(night([], []), '')
    assert.equal(night(one, []), 'label create, issue create')
    assert.ok(read('issue').endsWith(read('report.md')))
    assert.equal(night(one, []), 'issue edit')
    assert.equal(night(one, one), 'issue comment, issue edit')
    assert.equal(read('comment'), 'New or changed drift in:\n- `web`')
    assert.equal(night(two, one), 'issue comment, issue edit')
    assert.equal(night(two, [], 'é'.repeat(65_536)), 'issue edit')
    assert.equal(read('issue').length, 65_536)
    assert.equal(night([], []), 'issue edit, issue close')
    assert.equal(night(one, []), 'label create, issue create')
  }))
