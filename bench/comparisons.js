// The work that is measured beside a cheaper twin. To add a shape, add a row.
//
// `files` are written to a folder, in which `command` and `twin` run. Each must print what `prints` and
// `twinPrints` say. `most` is the highest ratio of their processor times, and `mostMemory` the highest peak in MiB.
import { MIB, paddedLog, terragruntLog } from './inputs/logs.js'
import {
  almostSecrets,
  destroys,
  functions,
  hugeJson,
  hugeText,
  queueAddress,
  ranges,
  rewrittenScript,
  rotations,
} from './inputs/plans.js'
import { baselineOf, messyUnits, simpleUnits, variedUnits } from './inputs/units.js'
import { CLI, SPLIT_LINES } from './measure.js'

const planstack = (...args) => [CLI, ...args, '--format', 'markdown']
const filesOf = (folder, units, textOf = ({ text }) => text) =>
  Object.fromEntries(units.map(unit => [`${folder}/${unit.name}.txt`, textOf(unit)]))
const GROWTH = { command: planstack('large'), twin: planstack('small'), most: 12 }

const unitGrowth = (kind, unitsOf) => ({
  ...GROWTH,
  work: `5,000 ${kind} units against 500`,
  files: () => ({ ...filesOf('large', unitsOf(5000)), ...filesOf('small', unitsOf(500)) }),
  prints: /(?:all|of) 5,000/,
  twinPrints: /(?:all|of) 500/,
  mostMemory: 1024,
})

const resourceGrowth = (form, planOf) => ({
  ...GROWTH,
  work: `50,000 resources against 5,000, as ${form}`,
  files: () => ({ 'large/plan': planOf(50_000), 'small/plan': planOf(5000) }),
  prints: /50,?000 to change/,
  twinPrints: /5,?000 to change/,
})

const MESSY = {
  ...GROWTH,
  work: 'a messy estate of 4,000 units against 400',
  files() {
    const [large, small] = [messyUnits(100), messyUnits(10)]
    return {
      ...filesOf('large', large),
      ...filesOf('small', small),
      ...filesOf('large-base', baselineOf(large)),
      ...filesOf('small-base', baselineOf(small)),
    }
  },
  prints: /1 of 4,000 differs/,
  twinPrints: /1 of 400 differs/,
}

export const COMPARISONS = {
  logs: {
    work: '256 logs of 1 MiB, against splitting them',
    files: () =>
      Object.fromEntries(
        simpleUnits(256).map(unit => [`${unit.name.replace('/', '-')}.txt`, paddedLog(unit, MIB)]),
      ),
    command: [CLI, '.'],
    twin: [SPLIT_LINES, '.'],
    prints: /of 256 differ/,
    twinPrints: /^\d+$/m,
    rounds: 5,
    most: 1.5,
    mostMemory: 300,
  },
  terragrunt: {
    work: 'a Terragrunt log of 100 MB, against splitting it',
    files: () => ({ 'run-all.txt': terragruntLog(simpleUnits(94), 100e6) }),
    command: [CLI, '.'],
    twin: [SPLIT_LINES, '.'],
    prints: /3 of 94 differ/,
    twinPrints: /^\d+$/m,
    rounds: 5,
    most: 1.5,
  },
  'units-simple': unitGrowth('simple', simpleUnits),
  'units-varied': unitGrowth('varied', variedUnits),
  'resources-text': resourceGrowth('text', hugeText),
  'resources-json': resourceGrowth('JSON', hugeJson),
  messy: MESSY,
  'messy-baseline': {
    ...MESSY,
    work: `${MESSY.work}, with a baseline`,
    command: planstack('large', '--baseline', 'large-base'),
    twin: planstack('small', '--baseline', 'small-base'),
  },
  scripts: {
    ...GROWTH,
    work: '8 units that each rewrite a script of 5,000 lines, against 500',
    files: () => ({
      ...filesOf('large', simpleUnits(8), ({ name }) => rewrittenScript(5000, name)),
      ...filesOf('small', simpleUnits(8), ({ name }) => rewrittenScript(500, name)),
    }),
    prints: /8 to change|\*\*8\*\* to change/,
    most: 10,
  },
  hashes: {
    work: '20 units of 200 functions with their own hashes, against equal ones',
    files: () => ({
      ...filesOf('own', simpleUnits(20), ({ name }) => functions(200, name, name)),
      ...filesOf('equal', simpleUnits(20), ({ name }) => functions(200, name, 'shared')),
    }),
    command: planstack('own'),
    twin: planstack('equal'),
    prints: /all 20 agree/,
    most: 2,
  },
  secrets: {
    work: '8,000 resources with a `secret_id`, against another name',
    files: () => ({ 'secret.txt': rotations(8000, 'secret_id'), 'other.txt': rotations(8000, 'source_id') }),
    command: planstack('secret.txt'),
    twin: planstack('other.txt'),
    prints: /secret_id += \(hidden/,
    twinPrints: /source_id += "production/,
    most: 1.5,
  },
  redaction: {
    ...GROWTH,
    work: 'values of 3 MB that keep starting a secret, against 0.3 MB',
    files: () => ({ 'large/plan': almostSecrets(3e6), 'small/plan': almostSecrets(3e5) }),
    command: planstack('large', '--mask', '^x$'),
    twin: planstack('small', '--mask', '^x$'),
    prints: /9 to add/,
  },
  expected: {
    work: '`expected-units` with a path prefix on 6,000 units, against none',
    files() {
      const units = simpleUnits(6000)
      const expected = [...units.map(({ name }) => `infra/live/${name}`), 'infra/live/never/planned']
      return {
        ...filesOf('plans', units),
        'config.yml': `expected-units:\n${expected.map(name => `  - ${name}\n`).join('')}`,
      }
    },
    command: planstack('plans', '--config', 'config.yml', '--warn-only'),
    twin: planstack('plans', '--warn-only'),
    prints: /of 6,001 differ, 1 could not be read/,
    twinPrints: /of 6,000 differ/,
    most: 1.5,
  },
  accept: {
    work: '400 `accept` entries on 8,000 destroys, against none',
    files: () => ({
      ...filesOf('plans', simpleUnits(20), ({ name }) => destroys(400, name)),
      'config.yml': `accept:\n${Array.from(
        { length: 400 },
        (_, index) =>
          `  - unit: '**'\n    address: ${queueAddress(index)}\n    reason: Tenant ${index} has left\n`,
      ).join('')}`,
    }),
    command: planstack('plans', '--fail-on-risk', 'medium', '--config', 'config.yml'),
    twin: planstack('plans', '--fail-on-risk', 'medium'),
    prints: /Check passed/,
    twinPrints: /Check failed/,
    most: 1.5,
  },
  ranges: {
    work: '100 units with a list of 5,000 ranges, against 50 ranges',
    files: () => ({
      ...filesOf('long', simpleUnits(100), ({ name }) => ranges(5000, name)),
      ...filesOf('short', simpleUnits(100), ({ name }) => ranges(50, name)),
    }),
    command: planstack('long'),
    twin: planstack('short'),
    prints: /all 100 agree/,
    mostMemory: 450,
  },
  demo: {
    work: 'the demo, against an empty Node process',
    files: () => ({}),
    command: [CLI, 'demo'],
    twin: ['-e', ''],
    prints: /3 of 94 differ/,
    twinPrints: /^$/,
    rounds: 11,
  },
}
