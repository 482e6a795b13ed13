import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { renderMarkdown, stackPlans } from '../../src/library.js'
import { randomFrom } from '../support/estates.js'
import { alike, create, fleet, planJson, planText, update } from '../support/plans.js'

const FORMS = [
  ['text', planText],
  ['JSON', planJson],
]
const policy = (...Statement) => JSON.stringify({ Version: '2012-10-17', Statement })
const allow = (...Action) => ({ Effect: 'Allow', Action, Resource: 'arn:aws:s3:::data/*' })
const deny = (...Action) => ({ ...allow(...Action), Effect: 'Deny' })
const script = (...lines) => `${lines.join('\n')}\n`
const created = value => [create('a_b.c', { value })]
const changed = (before, value) => [update('a_b.c', { value: before }, { value })]
const variables = (...names) => names.map(name => ({ name, value: `${name.length}` }))
const containers = (app, sidecar) =>
  JSON.stringify([
    { name: 'app', env: variables('PORT', ...app) },
    { name: 'sidecar', env: variables('PORT', ...sidecar) },
  ])

describe.each(FORMS)('as %s, one unit of six', (_, print) => {
  const reportOn = (usual, odd) =>
    stackPlans(
      fleet(
        alike(6, name => (name === 'cart' ? odd : usual)),
        print,
      ),
    )
  const guarded = ['if [ -n "$SEED" ]; then', '  seed', 'fi', 'if true; then', '  warm', 'fi', 'start']
  const withLine = (at, line) => script(...guarded.toSpliced(at, 0, line))
  const statements = [allow('s3:Get', 's3:List'), deny('s3:Delete', 's3:Put')]
  const weights = (blue, green) =>
    Object.entries({ blue, green }).map(([key, weight]) =>
      update(`a_b.c["${key}"]`, { weight: 50 }, { weight }),
    )

  test.each([
    [
      'allows what the others deny',
      created(policy(allow('s3:Get'), deny('s3:Delete'))),
      created(policy(allow('s3:Delete'), deny('s3:Get'))),
      's3:Delete',
    ],
    [
      'adds an action to the other statement',
      changed(policy(...statements), policy(statements[0], deny('s3:Delete', 's3:Put', 's3:Tag'))),
      changed(policy(...statements), policy(allow('s3:Get', 's3:List', 's3:Tag'), statements[1])),
      's3:Tag',
    ],
    [
      'runs two steps in the other order',
      created(script('mount', 'backup', 'wipe', 'start')),
      created(script('mount', 'wipe', 'backup', 'start')),
      'wipe',
    ],
    [
      'adds a line outside its block',
      changed(script(...guarded), withLine(2, '  drop')),
      changed(script(...guarded), withLine(6, '  drop')),
      'drop',
    ],
    [
      'swaps two arguments',
      created(['--from', 'primary', '--to', 'replica']),
      created(['--from', 'replica', '--to', 'primary']),
      'replica',
    ],
    [
      'gives a range to the other port',
      created([
        { cidr: '10.0.0.0/16', port: 5432 },
        { cidr: '203.0.113.0/24', port: 443 },
      ]),
      created([
        { cidr: '10.0.0.0/16', port: 443 },
        { cidr: '203.0.113.0/24', port: 5432 },
      ]),
      '5432',
    ],
    [
      'regroups inner lists',
      created([
        ['admins', 'oncall'],
        ['guests', 'staff'],
      ]),
      created([
        ['admins', 'guests'],
        ['oncall', 'staff'],
      ]),
      'guests',
    ],
    [
      'adds a variable to the other container',
      changed(containers([], []), containers(['POOL'], [])),
      changed(containers([], []), containers([], ['POOL'])),
      'sidecar',
    ],
    [
      'adds a key under the other parent',
      changed('a:\n  x: 1\nb:\n  x: 1\n', 'a:\n  x: 1\n  on: true\nb:\n  x: 1\n'),
      changed('a:\n  x: 1\nb:\n  x: 1\n', 'a:\n  x: 1\nb:\n  x: 1\n  on: true\n'),
      'b.on',
    ],
    [
      'changes a key in the other document',
      changed('n: 1\n---\nn: 1\nm: 1\n', 'n: 2\n---\nn: 1\nm: 1\n'),
      changed('n: 1\n---\nn: 1\nm: 1\n', 'n: 1\n---\nn: 2\nm: 1\n'),
      'in line 3',
    ],
    ['nests what the others write as a dotted key', created({ 'a.b': 1 }), created({ a: { b: 1 } }), 'a.b'],
    ['swaps the values of two instances', weights(100, 0), weights(0, 100), 'green'],
  ])('differs if it %s', (...[, usual, odd, evidence]) => {
    const { findings } = reportOn(usual, odd)
    expect([...new Set(findings.flatMap(finding => finding.units))]).toEqual(['cart'])
    expect(findings.map(finding => finding.message).join()).toContain(evidence)
  })

  test.each([
    [
      'orders statements otherwise',
      created(policy(...statements)),
      created(policy(...statements.toReversed())),
    ],
    [
      'orders actions otherwise',
      created(policy(allow('s3:Put', 's3:Get'))),
      created(policy(allow('s3:Get', 's3:Put'))),
    ],
    [
      'writes one action without a list',
      created(policy(allow('s3:Get'))),
      created(policy({ ...allow(), Action: 's3:Get' })),
    ],
    ['orders variables otherwise', created(variables('B', 'AA')), created(variables('AA', 'B'))],
    ['orders the keys of YAML otherwise', created('a: 1\nb: 2\n'), created('b: 2\na: 1\n')],
    [
      'makes the same edit in a longer script',
      changed(script('a', 'run 1', 'z'), script('a', 'run 2', 'z')),
      changed(script('a', 'more', 'run 1', 'z'), script('a', 'more', 'run 2', 'z')),
    ],
  ])('agrees if it only %s', (...[, usual, odd]) => {
    expect(renderMarkdown(reportOn(usual, odd))).toMatch(/^## .*all 6 (?:agree|change, none stands out)\n/)
  })
})

describe('whatever one thing is changed in one unit, the report never says that all agree', () => {
  const WORDS =
    'amber birch cedar delta ember fjord grove heath inlet jetty knoll ledge marsh nook oasis plain quay ridge shoal trail'.split(
      ' ',
    )
  const swap = (a, b, key) => ([a[key], b[key]] = [b[key], a[key]])

  /** A resource with every kind of structure, and no word in it twice. */
  function valuesOf(random) {
    const words = random.some(WORDS, WORDS.length)
    const take = count => words.splice(0, count)
    const isNamed = random.pick([true, false])
    return {
      rules: take(random.between(2, 4)).map((source, index) => ({
        ...(isNamed && { name: `rule${index}` }),
        source,
        port: 8000 + index,
      })),
      steps: take(random.between(3, 6)).map(word => `run ${word}`),
      groups: [take(2), take(random.between(1, 3))],
      settings: take(3)
        .map(word => [`${word}:`, `  size: ${word.length}`, `  ${word}_on: true`])
        .flat(),
    }
  }

  const MUTATIONS = {
    'two values swap between elements': ({ rules }, random) =>
      swap(...random.some(rules, 2), random.pick(['source', 'port'])),
    'a line moves': ({ steps }, random) => {
      const [from, to] = random.some([...steps.keys()], 2)
      steps.splice(to, 0, ...steps.splice(from, 1))
    },
    'a line of a script is indented': ({ steps }, random) => {
      const at = random.between(1, steps.length - 1)
      steps[at] = `  ${steps[at]}`
    },
    'a line of YAML is indented otherwise': ({ settings }, random) => {
      const at = random.between(1, settings.length - 1)
      settings[at] = settings[at].startsWith(' ')
        ? random.pick(['', '    ']) + settings[at].trim()
        : `  ${settings[at]}`
    },
    'a list is regrouped': ({ groups: [first, second] }) => second.unshift(first.pop()),
  }

  function changeOf({ rules, steps, groups, settings }, asJson) {
    return {
      rules: asJson ? JSON.stringify(rules) : rules,
      groups,
      script: script(...steps),
      values: script(...settings),
    }
  }

  /** Each mutation starts from the same fleets, which need to be stacked only once. */
  const headlines = new Map()
  function headlineOf(files) {
    const key = JSON.stringify(files)
    if (!headlines.has(key)) headlines.set(key, renderMarkdown(stackPlans(files)).split('\n')[0])
    return headlines.get(key)
  }

  test.each(Object.keys(MUTATIONS).flatMap(name => FORMS.map(([form, print]) => [name, form, print])))(
    '%s, as %s',
    (name, _, print) => {
      const isNoticed = (seed, start) => {
        const random = randomFrom(seed)
        const [usual, count, asJson] = [valuesOf(random), random.between(4, 12), random.pick([true, false])]
        const [odd, mutated] = [random.between(0, count - 1), structuredClone(usual)]
        MUTATIONS[name](mutated, random)
        const old = {
          id: 'x',
          tag: 'v1',
          ...changeOf(start === 'from other values' ? valuesOf(random) : usual, asJson),
        }
        const planOf = values => {
          const after = { tag: 'v2', ...changeOf(values, asJson) }
          return [start === 'created' ? create('a_b.c', after) : update('a_b.c', old, after)]
        }
        const headlineWith = values =>
          headlineOf(
            fleet(
              alike(count, (_, index) => planOf(index === odd ? values : usual)),
              print,
            ),
          )
        expect(headlineWith(usual)).toContain('agree')
        expect(headlineWith(mutated)).not.toContain('agree')
      }
      fc.assert(
        fc.property(fc.nat(), fc.constantFrom('created', 'updated', 'from other values'), isNoticed),
        { seed: 11, numRuns: 30 },
      )
    },
  )
})
