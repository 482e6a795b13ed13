import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from '@jest/globals'
import { launchChromium } from '../support/browsers.js'
import { fixtureText, inFolder } from '../support/fixtures.js'
import { alike, create, destroy, fleet, planText, replace, retention, update } from '../support/plans.js'
import { bundledCli } from '../support/bundles.js'

const disk = replace('aws_efs_file_system.data', { encrypted: false }, { encrypted: true })
const moved = {
  ...update('aws_sqs_queue.new', { name: 'q' }, {}),
  actions: ['no-op'],
  movedFrom: 'aws_sqs_queue.old',
}
const EXTRA = {
  cart: [create('aws_sns_topic.alerts', { name: 'alerts' })],
  docs: [destroy('aws_s3_bucket.exports')],
  feed: [disk],
  geo: [moved],
}
const many = Object.fromEntries(Array.from({ length: 400 }, (_, at) => [`key_${at}`, at + 1]))
const ESTATES = {
  cohorts: Object.fromEntries(
    Object.entries({ dev: 7, prod: 365, staging: 60 }).flatMap(([stage, days]) =>
      Object.entries(alike(6, () => [retention(days)])).map(([name, changes]) => [
        `${stage}/${name}`,
        changes,
      ]),
    ),
  ),
  mixed: {
    ...alike(20, name => [
      update('aws_instance.app', { ami: 'ami-1' }, { ami: 'ami-2' }),
      retention(name === 'help' ? 7 : 90),
      ...(EXTRA[name] ?? []),
    ]),
    locked: fixtureText('formats', 'tf-error-state-lock', 'plan.txt'),
    adopts: fixtureText('formats', 'tofu-import-forget', 'plan.json'),
  },
  cut: { ...alike(13, () => [disk]), half: planText([disk]).replace(/Plan:[^]*/, '') },
  lacking: Object.fromEntries(
    Object.entries(
      alike(15, name => [retention(), ...(name === 'cart' ? [] : [create('a_alarm.this', {})])]),
    ).map(([name, changes], at) => [at < 5 ? `x/${name}-product` : `x/${name}`, changes]),
  ),
  long: alike(2, () => [create('aws_x.y', many)]),
  odd: alike(48, (_, at) => [retention(at < 5 ? 7 : 90)]),
}
let browser, page, faults, folder

beforeAll(async () => {
  browser = await launchChromium()
  folder = mkdtempSync(join(tmpdir(), 'reading-'))
  for (const [name, units] of Object.entries(ESTATES)) {
    const files = Object.fromEntries(fleet(units).map(({ path, content }) => [path, content]))
    const { stdout } = await inFolder(files, plans => bundledCli([plans, '--format', 'html']))
    writeFileSync(join(folder, `${name}.html`), stdout)
  }
}, 60_000)
afterAll(async () => {
  await browser.close()
  rmSync(folder, { recursive: true })
})
beforeEach(async () => {
  ;[page, faults] = [await browser.newPage(), []]
  page.setDefaultTimeout(5000)
  page.on('pageerror', error => faults.push(error.message))
})
afterEach(async () => {
  await page.close()
  expect(faults).toEqual([])
})

const show = (estate, hash = '') => page.goto(pathToFileURL(join(folder, `${estate}.html`)).href + hash)
const shown = (role, name) => page.getByRole(role, { name, exact: true })
const stack = () => shown('region', 'The stack')
const listedUnits = () => page.locator('h2:text-is("Units") + details .unit').allTextContents()
const closed = () => page.locator('dialog').waitFor({ state: 'detached' })

test.each([
  ['Unit', 'prod'],
  ['Resource', 'alarm'],
  ['Text', 'alarm'],
])('a filter on %s narrows what is shown, and never what was counted', async (label, value) => {
  await show('lacking')
  await shown('searchbox', label).fill(value)
  await page.getByText('still out of all units').waitFor()
  expect(await stack().locator('summary', { hasText: 'a_alarm' }).textContent()).toMatch(
    /^14\/15 .*1 unit differs/,
  )
})

test.each([
  ['days = 30 -> 7', 'help'],
  ['forces replacement', 'feed'],
  ['state lock', 'locked'],
  ['data is lost', 'docs'],
])('the text filter finds "%s"', async (text, unit) => {
  await show('mixed')
  await shown('searchbox', 'Text').fill(text)
  await page.getByText('still out of all units').waitFor()
  expect(await listedUnits()).toContain(unit)
})

test('Next goes from an outlier to the next unit to check', async () => {
  await show('odd', '#open=email')
  await page.getByText('5 of 5 to check').waitFor()
  await shown('button', 'Next').click()
  await shown('dialog', 'auth').waitFor()
  expect(await page.locator('dialog .diff').first().textContent()).toMatch(/30 -> 7.*43 others.*30 -> 90/)
})

test('no line of a diff has its sign twice', async () => {
  await show('mixed', '#open=docs')
  const lines = await page.locator('.diff div').allTextContents()
  expect(lines.filter(line => /^[-+!]/.test(line)).length).toBeGreaterThan(3)
  expect(lines.filter(line => /^[-+!] +(?:\d+\/\d+ +)?[-+~] /.test(line))).toEqual([])
})

test.each([
  ['Action', 'destroy', ['docs', 'feed'], ['cart']],
  ['Action', 'move', ['geo'], ['cart']],
  ['Action', 'import', ['adopts'], ['geo']],
  ['Show', 'differs', ['help', 'docs'], ['auth']],
  ['Show', 'risky', ['docs', 'feed'], ['auth', 'cart']],
  ['Show', 'failed', ['locked'], ['docs']],
])('%s: %s selects its units', async (label, value, wanted, unwanted) => {
  await show('mixed')
  await page.getByRole('combobox', { name: label }).selectOption(value)
  const units = await listedUnits()
  expect(units).toEqual(expect.arrayContaining(wanted))
  expect(units.filter(name => unwanted.includes(name))).toEqual([])
})

test('an open unit has its difference first, and marked', async () => {
  await show('mixed', '#open=help')
  expect(await page.locator('dialog .section').first().textContent()).toContain(
    'aws_cloudwatch_log_group.app',
  )
  expect(await page.locator('dialog mark').allTextContents()).toEqual(['~ retention_in_days = 30 -> 7'])
  expect(await page.locator('dialog').textContent()).toContain('"ami-1" -> "ami-2"')
})

test('what forces a replacement is shown', async () => {
  await show('mixed', '#open=feed')
  expect(await page.locator('dialog .diff').first().textContent()).toContain(
    'false -> true  # forces replacement',
  )
})

test('the URL keeps the filter and the open unit, Next keeps to the filter, and Back closes', async () => {
  await show('cohorts')
  await shown('searchbox', 'Unit').fill('cart')
  await shown('button', 'dev/cart').last().click()
  await shown('button', 'Next').click()
  await page.reload()
  await shown('dialog', 'prod/cart').waitFor()
  expect(new URL(page.url()).hash).toBe('#unit=cart&open=prod/cart')
  await shown('button', 'Previous').click()
  await shown('dialog', 'dev/cart').waitFor()
  await page.goBack()
  await closed()
  expect(await shown('searchbox', 'Unit').inputValue()).toBe('cart')
})

test('closing a unit that a link opened stays on the page, and nonsense in the link is ignored', async () => {
  await show('mixed', '#open=help&only=constructor&action=%')
  await shown('button', 'Close').click()
  await closed()
  expect(page.url()).toMatch(/mixed\.html$/)
})

test('unread plans are not counted', async () => {
  await show('cut')
  const text = await page.locator('main').textContent()
  expect(text).toMatch(/Not counted: 1 unread plan[^]*13\/13/)
  expect(text).not.toContain('14/14')
})

test('printing an open unit prints all of its diff, and nothing else', async () => {
  await show('long', '#open=auth')
  await page.locator('dialog .more').waitFor()
  await page.emulateMedia({ media: 'print' })
  expect(await page.locator('h1').isVisible()).toBe(false)
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')))
  expect(await page.locator('dialog .added').count()).toBe(400)
  const pdf = (await page.pdf()).toString('latin1')
  expect(pdf.match(/\/Type \/Page\b/g).length).toBeGreaterThan(5)
})

test.each(['', '#open=docs'])('at 390 px no text is off screen %s', async hash => {
  await page.setViewportSize({ width: 390, height: 800 })
  await show('mixed', hash)
  const tooWide = await page
    .locator('html, dialog, pre')
    .evaluateAll(all => all.filter(box => box.scrollWidth > box.clientWidth).map(box => box.textContent))
  expect(tooWide).toEqual([])
})

test('"and 6 more" opens in a sentence', async () => {
  await show('cut')
  const row = page.locator('li', { hasText: 'High risk' }).first()
  await row.getByRole('button', { name: 'and 6 more' }).click()
  expect(await row.locator('.unit').count()).toBe(14)
})

test('"and 2 more" opens in a diff', async () => {
  await show('odd')
  await stack().getByRole('button', { name: 'and 2 more' }).click()
  expect(await stack().textContent()).toContain('auth, billing, cart, docs, email')
})
