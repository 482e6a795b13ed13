import { gzipSync } from 'node:zlib'
import { describe, expect, test } from '@jest/globals'
import { renderMarkdown, stackPlans } from '../../src/library.js'
import { decoded } from '../../src/parse/base64.js'
import { alike, create, fleet, planJson, planText, update } from '../support/plans.js'

const base64 = text => Buffer.from(text).toString('base64')
const gzipped = (text, options) => gzipSync(text, options).toString('base64')
const script = (version, last = 'systemctl start app') => `#!/bin/sh\nfetch app ${version}\n${last}\n`
const SECRET = 'k7Qw2xVb9sLm'

const reportOn = (change, print, options) => stackPlans(fleet({ app: [change] }, print), options)
const changeIn = report => report.units[0].changes[0]
const edit = (before, after, key = 'user_data') => update('a_b.c', { [key]: before }, { [key]: after })

describe.each([
  ['JSON', planJson],
  ['text', planText],
])('from plan %s', (_, print) => {
  test.each([
    ['base64', base64],
    ['base64gzip', gzipped],
    ['base64', text => base64(text).replace(/.{20}/g, '$&\n')],
  ])('%s is compared and shown by its lines', (encoding, encode) => {
    const changeOf = (name, last) => edit(encode(script(`1 ${name}`)), encode(script(`2 ${name}`, last)))
    const report = reportOn(changeOf('x'), print)
    expect(changeIn(report).lines).toMatchObject([{ before: 'fetch app 1 x', after: 'fetch app 2 x' }])
    expect(changeIn(report).diff.children[0]).toMatchObject({ kind: 'text', encoding })
    expect(renderMarkdown(report)).toMatch(/# decoded from (?:gzipped )?base64/)
    expect(JSON.stringify(report)).not.toContain('undecoded')
    const oddAmong = odd =>
      stackPlans(
        fleet(
          alike(6, name => [changeOf(name, name === odd ? 'reboot' : undefined)]),
          print,
        ),
      )
    expect(oddAmong('cart').findings.flatMap(({ units }) => units)).toContain('cart')
    expect(oddAmong('').findings).toEqual([])
  })

  test.each([
    ['one line', { run: base64('echo größer') }, { path: 'run', after: 'echo größer' }],
    ['one word under a name that says base64', { custom_data: base64('reboot') }, { after: 'reboot' }],
    ['a map', { metadata: { boot: base64('a: b\n') } }, { path: 'metadata.boot', after: 'a: b' }],
    ['JSON', { content: base64('{"port":80}') }, { path: 'content.port', after: '80' }],
    ['a string in JSON', { body: JSON.stringify({ run: base64('echo a b') }) }, { after: 'echo a b' }],
  ])('%s is decoded', (...[, values, line]) => {
    expect(changeIn(reportOn(create('a_b.c', values), print)).lines).toMatchObject([line])
  })

  test.each([
    ['another compression', gzipped(script(1), { level: 0 }), gzipped(script(1))],
    ['gzip', base64(script(1)), gzipped(script(1))],
    ['base64', script(1), base64(script(1))],
  ])('the same text in %s changes only its encoding', (...[, before, after]) => {
    expect(changeIn(reportOn(edit(before, after), print)).lines).toMatchObject([{ only: 'encoding' }])
  })

  const words = base64('plain old words')
  test.each([
    ['a secret-like name', 'a_b.c', { db_password: words }],
    ['a pair with such a name', 'a_b.c', { env: [{ name: 'API_TOKEN', value: words }] }],
    ['a key', 'a_b.c', { tls: { key: words } }],
    ["a Secret's data", 'a_b.c', { manifest: { kind: 'Secret', data: { notes: words } } }],
    ['a resource that is a secret', 'kubernetes_secret_v1.c', { binary_data: { notes: words } }],
    ['a certificate', 'a_b.c', { ca: base64('-----BEGIN CERTIFICATE-----\nplain old words\n') }],
    ['one word', 'a_b.c', { login: base64('plain:words') }],
    ['a short word', 'a_b.c', { user_data: 'dGVz' }],
    ['bytes', 'a_b.c', { user_data: base64('plain old\0words') }],
  ])('%s is not decoded', (...[, address, values]) => {
    expect(JSON.stringify(reportOn(create(address, values), print))).not.toMatch(/plain|encoding/)
  })

  const leaky = encode => encode(`echo harmless\nlogin ${SECRET}\n`)
  test.each([
    ['an assignment', { user_data: gzipped(`echo harmless\nexport DB_PASSWORD=${SECRET}\n`) }],
    ['a member of JSON', { user_data: base64(`{"a":"harmless","token":"${SECRET}"}`) }],
    ["a password's copy", { password: SECRET, user_data: leaky(gzipped) }],
    ['a match of `mask`', { user_data: leaky(base64) }, { mask: [SECRET] }],
  ])('%s is hidden in decoded text', (...[, values, options]) => {
    const printed = JSON.stringify(reportOn(create('a_b.c', values), print, options))
    expect(printed).toContain('harmless')
    expect(printed).not.toContain(SECRET)
  })

  test.each([
    ['is a copy of a secret', { password: leaky(base64), copy: leaky(base64) }],
    ['matches `mask`', { copy: leaky(base64) }, { mask: ['^[\\w+/=]{40,}$'] }],
    ['is under `show-values: false`', { copy: leaky(base64) }, { 'show-values': false }],
  ])('nothing is shown of base64 that %s', (...[, values, options]) => {
    expect(JSON.stringify(reportOn(create('a_b.c', values), print, options))).not.toContain('harmless')
  })
})

test.each([base64, gzipped])('a marked value is erased from decoded text', encode => {
  const values = { hidden: SECRET, user_data: encode(`echo harmless\nlogin ${SECRET}\n`) }
  const { lines } = changeIn(reportOn({ ...create('a_b.c', values), sensitive: { hidden: true } }))
  expect(lines.map(({ after }) => after)).toEqual([
    '(sensitive value)',
    'echo harmless',
    'login (sensitive value)',
  ])
})

test('a sensitive value is not decoded, nor is its copy', () => {
  const values = { user_data: base64(script(1)), copy: base64(script(1)), again: gzipped('a pass phrase') }
  const change = create('a_b.c', { ...values, hidden: 'a pass phrase' })
  const report = reportOn({ ...change, sensitive: { user_data: true, hidden: true } })
  expect(JSON.stringify(report)).not.toMatch(/fetch|phrase|encoding/)
})

describe('what would take too much room stays encoded', () => {
  const varied = count => Array.from({ length: count }, (_, index) => `echo ${index ** 2}\n`).join('')
  const withSize = (text, size) => {
    const bytes = gzipSync(text)
    bytes.writeUInt32LE(size, bytes.length - 4)
    return bytes.toString('base64')
  }

  test.each([
    ['a large text', base64(varied(30_000))],
    ['a large gzipped text', gzipped(varied(30_000))],
    ['a small bomb', gzipped('a'.repeat(100_000))],
    ['a bomb of lines', gzipped(varied(50) + 'a\n'.repeat(2000))],
    ['a bomb that lies about its size', withSize('a'.repeat(10_000_000), 100)],
    ['gzip that is cut off', gzipped(script(1)).slice(0, 24)],
  ])('%s', (_, encoded) => {
    expect(decoded(encoded)).toBeUndefined()
  })

  test('but not a long script', () => {
    expect(decoded(gzipped(varied(10_000))).text).toBe(varied(10_000))
  })
})
