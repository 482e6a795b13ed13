import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from '@jest/globals'
import { launchChromium } from '../support/browsers.js'
import { inFolder, ROOT } from '../support/fixtures.js'
import { alike, destroy, fleet, planText, retention } from '../support/plans.js'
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

test('2,000 units are two columns, with the risky destroys first', async () => {
  const units = alike(2000, (_, index) => [
    retention(),
    ...(index % 95 === 94 ? [destroy('aws_s3_bucket.logs')] : []),
  ])
  await inFolder(
    Object.fromEntries(fleet(units, planText).map(({ path, content }) => [path, content])),
    showReport,
  )
  expect(await textsOf('.picture .count')).toEqual(['21', '1,979'])
  expect(await page.locator('.picture td button').first().getAttribute('aria-label')).toMatch(
    / and 20 more, .*destroy.*\(risk\)/,
  )
}, 60_000)

test('cohorts are named bands, and all of it fits a phone', async () => {
  await page.setViewportSize({ width: 390, height: 800 })
  await showReport(ENVIRONMENTS)
  expect(await textsOf('.picture .band')).toEqual(['needs a look', 'dev', 'prod', 'staging'])
  expect(await page.locator('.picture .scrolls').evaluate(own => own.scrollWidth - own.clientWidth)).toBe(0)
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
    await page.locator('.picture td button').first().click()
    expect(await violations()).toEqual([])
  },
  60_000,
)

test('units that differ in one resource, each in its own way, have a column each', async () => {
  const units = alike(20, (_, index) => [retention([1, 3][index] ?? 90)])
  await inFolder(Object.fromEntries(fleet(units).map(({ path, content }) => [path, content])), showReport)
  expect(await textsOf('.picture .count')).toEqual(['1', '1', '18'])
}, 30_000)
