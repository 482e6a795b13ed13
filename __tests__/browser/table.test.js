import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from '@jest/globals'
import { launchChromium } from '../support/browsers.js'
import { inFolder, ROOT } from '../support/fixtures.js'
import { alike, destroy, fleet, planText, retention, update } from '../support/plans.js'
import { bundledCli } from '../support/bundles.js'

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')
const ENVIRONMENTS = join(ROOT, '__tests__/fixtures/rollouts/three-environments')
let browser, page

beforeAll(async () => (browser = await launchChromium()))
afterAll(() => browser.close())
beforeEach(async () => (page = await browser.newPage()))
afterEach(() => page.close())

const showReport = async path => page.setContent((await bundledCli([path, '--format', 'html'])).stdout)
const textsOf = selector => page.locator(selector).allTextContents()

const showUnits = units =>
  inFolder(Object.fromEntries(fleet(units, planText).map(({ path, content }) => [path, content])), showReport)

test('among 2,000 units, the risky destroys come first', async () => {
  await showUnits(
    alike(2000, (_, index) => [retention(), ...(index % 95 === 94 ? [destroy('aws_s3_bucket.logs')] : [])]),
  )
  expect((await textsOf('.diff'))[0]).toMatch(/aws_s3_bucket.logs.*these 21 +destroy.*1,979 others/)
}, 60_000)

test('environments are the columns, and the page fits a phone', async () => {
  await page.setViewportSize({ width: 390, height: 800 })
  await showReport(ENVIRONMENTS)
  expect((await textsOf('th')).slice(1)).toEqual(['prod (15)', 'staging (15)', 'dev (15)'])
  expect(await page.locator('html').evaluate(html => html.scrollWidth - html.clientWidth)).toBe(0)
}, 30_000)

test('a folder that all units are in is no environment', async () => {
  const names = ['a-prod', 'b-prod', 'a-staging', 'b-staging', 'c-staging']
  const units = Object.fromEntries(names.map(name => [`live.platform/${name}`, [retention()]]))
  await showUnits({ ...units, 'live.platform/z-dev': [retention()], 'other/x': 'Error: no\n' })
  expect(await textsOf('table:has(th:text("Change")) th')).toEqual([
    'Change',
    'prod (2)',
    'staging (3)',
    'dev (1)',
  ])
}, 30_000)

test('every high risk and every resource that changes is shown, however many there are', async () => {
  const many = Array.from({ length: 40 }, (_, at) => update(`type_${at}.x`, { v: 1 }, { v: 2 }))
  await showUnits(alike(6, () => [...many, destroy('aws_s3_bucket.zzz')]))
  expect((await textsOf('li')).join()).toMatch(/High risk.*aws_s3_bucket.zzz/)
  expect(await page.locator('tbody tr', { hasText: /type_\d+\.x/ }).count()).toBe(40)
}, 30_000)

test.each(['light', 'dark'])(
  'axe finds no serious violation in %s',
  async colorScheme => {
    await page.emulateMedia({ colorScheme })
    const violations = async () => {
      await page.evaluate(AXE)
      const found = await page.evaluate('axe.run().then(({ violations }) => violations)')
      return found
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .map(({ id, nodes }) => `${id}: ${nodes[0].html}`)
    }
    await page.setContent(readFileSync(join(ROOT, 'dist/planstack.html'), 'utf8'))
    expect(await violations()).toEqual([])
    await showReport(ENVIRONMENTS)
    expect(await violations()).toEqual([])
    await page.locator('.unit').first().click()
    expect(await violations()).toEqual([])
  },
  60_000,
)
