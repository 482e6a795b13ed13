import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { parse } from 'yaml'
import * as library from '../../src/library.js'
import { fixtureText, ROOT } from '../support/fixtures.js'
import { bundledAction, bundledCli } from '../support/bundles.js'
import { githubWith } from '../support/with-github.js'
import { keysOf } from './fields.js'
import { RELEASES, ROLLOUT, SINGLE } from './inputs.js'

const read = path => readFileSync(join(ROOT, path), 'utf8')
const lost = (released, present) => released.filter(name => !present.includes(name))

describe.each(RELEASES)('as in %s,', release => {
  const RELEASED = JSON.parse(fixtureText('released', release, 'surface.json'))

  test.each(['inputs', 'outputs'])('action.yml declares the released %s', kind => {
    expect(lost(RELEASED[kind], Object.keys(parse(read('action.yml'))[kind]))).toEqual([])
  })

  test('the Action sets every released output, with the released value', async () => {
    const { outputs } = await bundledAction(await githubWith(ROLLOUT.jobs, ROLLOUT.state), ROLLOUT.inputs)
    expect(lost(RELEASED.outputs, Object.keys(outputs))).toEqual([])
    expect(outputs).toMatchObject(RELEASED.outputValues)
  })

  test('the command line has the released flags', async () => {
    const { stdout } = await bundledCli(['--help'])
    expect(lost(RELEASED.flags, stdout.match(/(?<=^ {2}(?:-\w, )?)--[\w-]+|(?<=^ {2})-\w/gm))).toEqual([])
  })

  test.each([
    [0, 'passes', [], SINGLE],
    [1, 'fails', ['--max-replaces', '0'], SINGLE],
    [2, 'finds no plan', [], 'hello'],
  ])('the command line exits with %i when it %s', async (code, _, flags, input) => {
    expect((await bundledCli(['-', ...flags], { input })).code).toBe(code)
  })

  test('the config has the released keys and choices', () => {
    expect(lost(RELEASED.config, keysOf(JSON.parse(read('config.schema.json'))))).toEqual([])
  })

  test('the package has the released entry points, functions and types', () => {
    const { exports, bin } = JSON.parse(read('package.json'))
    const declared = read('dist/types/library.d.ts').match(
      /^export (?:type )?\{.*\}|^export (?:interface|type) \w+/gm,
    )
    expect(lost(RELEASED.entryPoints, [...Object.keys(exports), ...Object.keys(bin)])).toEqual([])
    expect(RELEASED.functions.filter(name => typeof library[name] !== 'function')).toEqual([])
    expect(lost(RELEASED.types, declared.join(' ').match(/\w+/g))).toEqual([])
  })
})
