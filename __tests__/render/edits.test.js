import { describe, expect, test } from '@jest/globals'
import { renderMarkdown, stackPlans } from '../../src/library.js'
import { aboveTheFolds, rendered } from '../support/gfm.js'
import {
  alike,
  create,
  destroy,
  fleet,
  planJson,
  replace,
  retention,
  UNKNOWN,
  update,
} from '../support/plans.js'

const top = units => aboveTheFolds(renderMarkdown(stackPlans(fleet(units))))
const set = (key, from, to, address = 'a_b.c') => update(address, { [key]: from }, { [key]: to })
const inEach = (environments, count, changesOf) =>
  Object.fromEntries(
    environments.flatMap(environment =>
      Object.entries(alike(count, (name, index) => changesOf(environment, name, index))).map(
        ([name, changes]) => [`${environment}/${name}`, changes],
      ),
    ),
  )
const rowsOf = markdown => markdown.split('\n').filter(line => line.startsWith('| '))

describe('the columns', () => {
  test('are the environments, production first, and one that is idle says so', () => {
    const comment = top(
      inEach(['dev', 'staging', 'prod'], 3, environment => (environment === 'staging' ? [] : [retention()])),
    )
    expect(rowsOf(comment)[0]).toBe('| Change | `prod` (3) | `dev` (3) |')
    expect(comment).toContain('**No changes** in `staging` (3 plans)')
  })

  test('do not call an environment idle while one of its plans failed', () => {
    const units = inEach(['dev', 'prod'], 5, environment => (environment === 'dev' ? [retention()] : []))
    expect(top({ ...units, 'prod/zed': 'Error: no\n' })).not.toContain('No changes')
  })

  test('are five at most, with production among them', () => {
    const environments = ['prod', 'staging', 'uat', 'qa', 'test', 'dev', 'sandbox']
    const [head] = rowsOf(top(inEach(environments, 2, () => [retention()])))
    expect(head).toBe('| Change | `prod` (2) | `staging` (2) | `uat` (2) | `qa` (2) | other (6) |')
  })

  test('are not made of one service that is called like an environment', () => {
    expect(rowsOf(top({ ...alike(8, () => [retention()]), 'live-chat': [retention()] }))[0]).toContain(
      'Plans (9)',
    )
  })
})

describe('values that vary', () => {
  const from = values => top(alike(values.length, (_, index) => [set('v', values[index], 'next')]))

  test.each([
    [['1.9.0', '1.10.0', '1.11.2', '1.12.0', '1.9.4'], '(1.9.0 to 1.12.0)'],
    [[5, 40, 300, 2000, 10], '(5 to 2000)'],
    [['0.25', '0.8', '1.5', '3', '2'], '(5 values)'],
  ])('%j are %s', (values, told) => expect(from(values)).toContain(`\`${told} -> "next"\``))

  test("are a placeholder where they are each unit's own name", () => {
    const comment = top(alike(6, name => [set('topic', 'all', `events-${name}`)]))
    expect(comment).toMatch(/all 6 agree[^]*"events-‹name›"[^]*‹name› is a part/)
  })

  test('are not called the same while they are hidden', () => {
    const comment = top(alike(2, name => [set('password', 'old-Secret-1', `new-Secret-${name}-2`)]))
    expect(comment).toContain('hidden, so it may differ')
    expect(top(alike(6, () => [set('password', 'old-Secret-1', 'new-Secret-2')]))).not.toContain('agree')
  })
})

describe('a row', () => {
  test('calls a chart by its name, at whichever address', () => {
    const chart = (name, address, version) => update(address, { name, version: '1.0.0' }, { version })
    const comment = top(
      alike(6, unit => [
        chart('mesh', `helm_release.${unit}_a`, '2.0.0'),
        chart('certs', `helm_release.${unit}_b`, '3.0.0'),
      ]),
    )
    expect(comment).toMatch(/helm_release "mesh".*"2.0.0"/)
    expect(comment).toMatch(/helm_release "certs".*"3.0.0"/)
  })

  test('counts a unit that gets the value in a replacement', () => {
    const units = alike(6, name => [
      name === 'cart'
        ? replace('a_b.c', { zone: 'a', size: 1 }, { zone: 'b', size: 2 })
        : update('a_b.c', { zone: 'a', size: 1 }, { size: 2 }),
    ])
    expect(top(units)).toContain('`size` `1 -> 2` | all |')
  })

  test('says how many are flagged for lacking its edit', () => {
    const units = alike(8, name => [retention(), ...(name === 'cart' ? [] : [create('a_alarm.this', {})])])
    expect(top(units)).toContain('| 7 (⚠️ 1 missing) |')
  })

  test('is not made of elements that only change places', () => {
    const comment = top(
      alike(6, () => [
        retention(),
        set(
          'rows',
          [
            ['a', 1],
            ['b', 2],
            ['c', 3],
          ],
          [
            ['c', 3],
            ['b', 2],
            ['a', 1],
          ],
        ),
      ]),
    )
    expect(rowsOf(comment).join()).not.toContain('rows')
    expect(comment).toContain('changes of order or spacing (`a_b.rows`)')
  })

  test('keeps text from a plan in its cell', () => {
    const comment = top(alike(6, () => [set('v', 'a', 'x | <br> `y` \\| </b>')]))
    expect(rendered(comment).elements.filter(({ tag }) => tag === 'td')).toHaveLength(2)
  })

  test('is folded by its kind, and never for being rare', () => {
    const tags = Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`k${index}`, 'v']))
    const comment = renderMarkdown(
      stackPlans(
        fleet(
          alike(12, (_, index) => [
            set('tags', {}, tags),
            ...(index < 5 ? [set('tls', true, false, 'x_y.z')] : []),
          ]),
        ),
      ),
    )
    expect(aboveTheFolds(comment)).toContain('`tls` `true -> false`')
    expect(aboveTheFolds(comment)).not.toContain('k17')
    expect(comment).toContain('<summary>Tags in 12 plans')
  })
})

describe('one plan', () => {
  const many = changeOf =>
    Array.from({ length: 50 }, (_, index) => changeOf(`a_log.this["n${index}"]`, index))

  test('opens with the edit that one resource has and the others do not', () => {
    const changes = many((address, index) =>
      update(
        address,
        { days: 365, tags: { rev: '1' } },
        { days: index === 30 ? 3 : 365, tags: { rev: '2' } },
      ),
    )
    expect(top({ only: changes })).toContain(
      '```diff\n@@ update a_log.this["n30"] @@\n!     days = 365 -> 3\n@@ update a_log.this[*] (50 instances) @@\n!     tags.rev = "1" -> "2"\n```',
    )
  })

  test('has what only becomes unknown in a footnote', () => {
    const comment = top({ only: [...many(address => set('policy', '{}', UNKNOWN, address)), retention()] })
    expect(comment).toMatch(
      /retention_in_days = 30 -> 90\n```\n\n.*known only after apply \(`a_log.policy`\)/,
    )
    expect(comment).not.toContain('n17')
  })

  test('shows a hash where nothing else of the resource changes', () => {
    const changes = [...many(address => set('policy', '{}', UNKNOWN, address)), set('code_hash', 'aa', 'bb')]
    expect(top({ only: changes })).toContain('code_hash = "aa" -> "bb"')
  })
})

test('an output shows its values, an empty one too', () => {
  const planOf = after =>
    planJson([], {
      output_changes: {
        mode: { actions: ['create'], before: null, after, before_sensitive: false, after_sensitive: false },
      },
    })
  expect(top({ dev: planOf('1'), prod: planOf('') })).toContain('| `+ ""` | `+ "1"` |')
})

describe('what to check', () => {
  test('names the instance that the others destroy', () => {
    const units = alike(8, name => [destroy(`a_b.c["${name === 'cart' ? 'primary' : 'spare'}"]`)])
    const states = Object.fromEntries(
      Object.entries(units).map(([name, changes]) => [
        name,
        [
          ...changes,
          {
            address: `a_b.c["${name === 'cart' ? 'spare' : 'primary'}"]`,
            actions: ['no-op'],
            before: {},
            after: {},
          },
        ],
      ]),
    )
    expect(top(states)).toContain('7 others   destroy (other instances: spare)')
  })

  test('shows of a list only the element that differs', () => {
    const units = alike(8, name => [
      set('checks', ['a', 'b', 'c'], name === 'cart' ? ['c', 'd'] : ['b', 'c', 'd']),
    ])
    expect(top(units)).toContain('! this plan  checks: - "b"\n  7 others   (no such change)\n```')
  })

  test('names the unit whose value it has', () => {
    const units = alike(8, name => [set('owner', 'none', `id-${name === 'cart' ? 'auth' : name}`)])
    expect(top(units)).toContain('⚠️ `cart`: Same value in `auth`, where most plans have one of their own.')
  })
})

test('a unit with a high risk is the first to check', () => {
  const days = backup_retention_period =>
    set('backup_retention_period', 7, backup_retention_period, 'aws_db_instance.this')
  const units = alike(12, name => [
    retention(name === 'auth' ? 1 : 90),
    ...(name === 'help' ? [days(0)] : []),
  ])
  expect(top(units)).toMatch(/⚠️ `help`[^]*⚠️ `auth`/)
})

test('others that update the like resource in another module are not said to lack it', () => {
  const units = alike(8, name => [
    name === 'cart'
      ? replace('module.b.a_db.this', { zone: 'a' }, { zone: 'b' })
      : set('size', 1, 2, 'module.a.a_db.this'),
    set('size', 1, 2, 'module.c.a_db.this'),
  ])
  expect(top(units)).toMatch(/7 others +update in place/)
})
