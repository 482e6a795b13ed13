import { describe, expect, test } from '@jest/globals'
import { renderMarkdown, renderText, stackPlans } from '../../src/library.js'
import { renderHtml } from '../../src/render/html.js'
import { alike, create, fleet, planJson, planText, update } from '../support/plans.js'

const SECRET = 'Vb4mossQ2wren'
const TWIN = 'harmless'
const SHELL = '<body></body>'

const outputsOf = report => [
  JSON.stringify(report),
  renderMarkdown(report),
  renderMarkdown(report, { target: 'summary' }),
  renderText(report),
  renderHtml(report, SHELL),
]

/** No output has the secret, and each has its twin. */
function expectOnlyTwin(files, { secret = SECRET, twin = TWIN, options } = {}) {
  for (const output of outputsOf(stackPlans(files, options))) {
    expect(output).not.toContain(secret)
    expect(output).toContain(twin)
  }
}
const created = (values, print) => fleet({ app: [create('a_b.c', values)] }, print)
const updated = (before, after, print) => fleet({ app: [update('a_b.c', before, after)] }, print)
const failed = (title, detail = 'See above.') => fleet({ app: `╷\n│ Error: ${title}\n│ \n│ ${detail}\n╵\n` })

describe.each([
  ['JSON', planJson],
  ['text', planText],
])('in plan %s', (_, print) => {
  test.each([
    [`pg://app:a@${SECRET}@db/x`, 'https://a.io:8443/@harmless'],
    [`pg://app:a/${SECRET}@db/x`, 'pg://app:x@harmless/x?by=a@b'],
    [`pg://app@srv:${SECRET}@db/x`, 'ssh://git@a.io:harmless/x@v1'],
    [`app:${SECRET}@tcp(db)/x`, 'app:x@tcp(harmless)/x'],
    [`https://${SECRET.repeat(3)}@a.io/1`, 'https://harmless@a.io/1'],
    [`curl -H 'Authorization: Basic ${SECRET}'`, "curl -H 'Accept: harmless'"],
    [`curl -H "X-Api-Key: ${SECRET}"`, 'curl -H "X-Api-Key: $KEY" harmless'],
    [`curl -H "Cookie: a=b; c=${SECRET}"`, 'cookie_name=harmless'],
    [`echo '{"password":"${SECRET}"}'`, `echo '{"token":"a","b":"harmless"}'`],
    [`echo "{\\"token\\":\\"a ${SECRET}\\"}"`, 'echo "{\\"token\\":\\"a\\",\\"b\\":\\"harmless\\"}"'],
    [`x {"name":"TOKEN","value":"${SECRET}"}`, 'x {"name":"MODE","value":"harmless"}'],
    [`x {"tokens":["a","${SECRET}"]}`, 'x {"modes":["a","harmless"]}'],
    [`run PASSWORD='a b ${SECRET}'`, "run PASSWORD='a b' harmless"],
    [`PASSWORD="a\\" ${SECRET}"`, 'PASSWORD=$(cat harmless)'],
    [`run --password "a ${SECRET}"`, 'run --password-stdin harmless'],
    [`Host=a;Password=b ${SECRET};`, 'Host=a;Password=b;App=harmless'],
    [`mysql -u app -p${SECRET}`, 'mkdir -p harmless'],
    [`ghs_4711_eyJhbGciOiJ4In0.eyJhIjoiYiJ9.${SECRET}`, 'ghs_harmless'],
    [`glrt-${SECRET}${SECRET}.01.abc`, 'glrt-harmless'],
    [`abc8Q~${SECRET.repeat(3)}`, 'Q~harmless'],
    [`dckr_pat_${SECRET}${SECRET}`, 'dckr_pat_harmless'],
    [`https://discord.com/api/webhooks/12345678/${SECRET}`, 'https://discord.com/harmless'],
  ])('%s is hidden, and %s is not', (note, twin) => {
    expectOnlyTwin(created({ note, twin }, print))
    expectOnlyTwin(created({ script: `start\n${note}\n${twin}\n` }, print))
  })

  test.each([
    ['a new flag', ['run'], ['run', '--password', SECRET, '--mode', TWIN]],
    ['an unchanged flag', ['--password', `${SECRET}0`, 'a'], ['--password', SECRET, TWIN]],
    ['a flag far from the change', ['run', '--password', SECRET], ['run', '--password', SECRET, TWIN]],
    ['a flag in YAML', 'a:\n- b\n', `a:\n- --password\n- ${SECRET}\n- ${TWIN}\n`],
  ])('the argument after %s is hidden', (...[, before, after]) => {
    expectOnlyTwin(updated({ args: before }, { args: after }, print))
  })

  test('the value of a pair is hidden though its key does not change', () => {
    const pairs = (token, mode) => ({
      env: [
        { key: 'API_TOKEN', value: token },
        { key: 'MODE', value: mode },
      ],
    })
    expectOnlyTwin(updated(pairs('a', 'b'), pairs(SECRET, TWIN), print))
  })

  test("a Secret's data is hidden, and a ConfigMap's is not", () => {
    const secret = btoa(`${SECRET}1`)
    const objects = (name, mode) => ({
      a: { kind: 'Secret', data: { name } },
      b: { kind: 'ConfigMap', data: { mode } },
    })
    const yaml = `data:\n  name: |\n    ${secret}\nkind: Secret\n---\nkind: ConfigMap\ndata:\n  mode: ${TWIN}\n`
    const check = files => expectOnlyTwin(files, { secret: secret.slice(0, -1) })
    check(created(objects(secret, TWIN), print))
    check(updated(objects('', 'a'), objects(secret, TWIN), print))
    check(created({ yaml }, print))
  })

  test('base64 is hidden if it holds a secret', () => {
    const [script, twin] = [btoa(`export TOKEN=${SECRET}`), btoa('good-day!!!!')]
    expectOnlyTwin(created({ script, twin }, print), { twin })
    expectOnlyTwin(created({ inner: `decode ${script}`, twin }, print), { secret: script, twin })
    const copy = btoa(`me:${SECRET}`)
    expectOnlyTwin(created({ password: SECRET, copy, twin }, print), { secret: copy.slice(4, 16), twin })
  })

  test('an unchanged password is hidden where it recurs, and as context', () => {
    const text = mode => ({ conf: `password: ${SECRET}\nmode: ${mode}\n` })
    expectOnlyTwin(updated(text('a'), text(`${TWIN} ${SECRET}`), print))
  })

  test('an anchored mask holds for values, lines, keys and the names of elements', () => {
    const values = {
      a: SECRET,
      b: `k: ${SECRET}\nl:\n- ${SECRET}\n`,
      c: { [SECRET]: TWIN },
      d: [{ name: SECRET, value: 1 }],
    }
    expectOnlyTwin(created(values, print), { options: { mask: [`^${SECRET}$`, '^harm$'] } })
  })

  test.each([
    { Condition: { StringLike: { 'token.actions.githubusercontent.com:sub': TWIN } } },
    { secret_permissions: [TWIN] },
    { authorization_scopes: [TWIN] },
    { token_url: TWIN },
    { values: `auth:\n  existingSecret: ${TWIN}\n` },
    { password: `\${${TWIN}}` },
    { ssh_key: `ssh-ed25519 ${TWIN}` },
  ])('%j is there to be reviewed', values => {
    expectOnlyTwin(created({ ...values, password1: SECRET, privatekey: SECRET }, print))
  })
})

test.each([{ mask: [`^db\\.${SECRET}$`] }, { 'show-values': false }])(
  "under %j neither a finding's path nor a tie names the element",
  options => {
    const values = (size, copy) => ({ a: [{ name: `db.${SECRET}`, value: size }], [TWIN]: copy })
    const units = alike(9, (name, index) => {
      const size = `s${7919 * (index + 3)}x`
      return [update('a_b.c', values(size, 'b'), values(size, name === 'cart' ? 'other' : size))]
    })
    expect(JSON.stringify(stackPlans(fleet(units)))).toContain(SECRET)
    expectOnlyTwin(fleet(units), { options })
    const edited = alike(6, name => [
      update('a_b.c', values('a', 'b'), values(name === 'cart' ? 'c' : 'd', 'e')),
    ])
    expectOnlyTwin(fleet(edited), { options })
  },
)

describe('a marked value', () => {
  const marked = (hidden, rest) =>
    fleet({ app: [{ ...create('a_b.c', { hidden, ...rest }), sensitive: { hidden: true } }] })

  test.each([
    ['as a leaf of YAML', `db:\n  conn: ${SECRET}\n`, `use ${SECRET}`, SECRET],
    ['as a leaf of JSON', JSON.stringify({ a: [SECRET] }), `a:\n  - ${SECRET}\n`, SECRET],
    ['in another notation', 'db:\n  conn: plain words\n', '{"db":{"conn":"plain words"}}', 'plain words'],
    ['indented', 'first of two\nplain words\n', 'a: |\n  first of two\n  plain words\n', 'plain words'],
    ['escaped', `a"<${SECRET}`, `b: "a\\"\\u003c${SECRET}"\nc: d\n`, SECRET],
    ['in a URL', `a/${SECRET}`, `https://a.io/?q=a%2F${SECRET}`, SECRET],
    ['inside base64', SECRET, btoa(`user:${SECRET}`), btoa(`user:${SECRET}`).slice(8, 20)],
  ])('is erased where it recurs %s', (...[, hidden, copy, secret]) => {
    expectOnlyTwin(marked(hidden, { copy, twin: TWIN }), { secret })
  })

  test('does not take its ordinary leaves from other attributes, nor a risk with them', () => {
    const hidden = `namespace: ${TWIN}\ncidr: 0.0.0.0/0\nconn: ${SECRET}\n`
    expectOnlyTwin(marked(hidden, { namespace: TWIN }))
    expectOnlyTwin(marked(hidden, { rule: '{"cidr":"0.0.0.0/0"}' }), { twin: '0.0.0.0/0' })
  })
})

test.each([
  [`harmless value "${SECRET}"`, { mask: [`^${SECRET}$`] }],
  [`harmless value ${SECRET}.`, { mask: [`^${SECRET}$`] }],
  [`harmless value "${SECRET}"`, { 'show-values': false }],
  [`creating harmless S3 Bucket (${SECRET}): denied`, { 'show-values': false }],
  [`harmless body {"password":"${SECRET}"}`, {}],
  [`harmless: var.password is "a ${SECRET}"`, {}],
])('the error %s is redacted under %j, also where the problem quotes it', (title, options) => {
  expectOnlyTwin(failed(title), { options })
})
