import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from '@jest/globals'
import { launchChromium } from '../support/browsers.js'
import { DEMO, filesIn, fixtureText, inFolder, ROOT } from '../support/fixtures.js'
import { alike, create, fleet, planText, retention } from '../support/plans.js'
import { bundledAction, bundledCli } from '../support/bundles.js'
import { RUN_LOGS } from '../support/run-logs.js'
import { githubWith, matrix } from '../support/with-github.js'

const HOSTILE = '</script><img src=x onerror="window.hacked=1"><!--'
let browser, page, requests, faults

beforeAll(async () => (browser = await launchChromium()))
afterAll(() => browser.close())
beforeEach(async () => {
  ;[page, requests, faults] = [await browser.newPage(), [], []]
  page.setDefaultTimeout(10_000)
  // The page starts its worker from a `blob:` address, which is in memory.
  page.on(
    'request',
    request =>
      request.isNavigationRequest() || request.url().startsWith('blob:') || requests.push(request.url()),
  )
  page.on('pageerror', error => faults.push(error.message))
})
afterEach(async () => {
  await page.close()
  expect({ requests, faults }).toEqual({ requests: [], faults: [] })
})

const heading = () => page.locator('main > h1').textContent()
const show = html =>
  inFolder({ 'page.html': html }, folder => page.goto(pathToFileURL(join(folder, 'page.html')).href))
const showReport = async (...args) => show((await bundledCli([...args, '--format', 'html'])).stdout)
const shown = (role, name) => page.getByRole(role, { name, exact: true })

describe('with no data', () => {
  beforeEach(() => page.goto(pathToFileURL(join(ROOT, 'dist/planstack.html')).href))
  const paste = text => page.locator('#paste').fill(text)

  test('a coloured plan with CRLF is pasted', async () => {
    await paste(
      planText([retention()])
        .replace(/will be|Plan:/g, '\x1b[1m$&\x1b[0m')
        .replaceAll('\n', '\r\n'),
    )
    expect(await heading()).toBe('Terraform plans: 1 to change')
    expect(await page.locator('.diff').textContent()).toContain('retention_in_days = 30 -> 90')
  })

  test('JSON is pasted, and its replacements say their order', async () => {
    await paste(fixtureText('formats', 'tf-replace-orders', 'plan.json'))
    expect(await page.locator('.diff').first().textContent()).toMatch(
      /replace \(create first\).*forces replacement/,
    )
  })

  test('a state file is told what it is', async () => {
    await paste(fixtureText('formats', 'refuse-state-file', 'plan.txt'))
    expect(await page.getByRole('alert').textContent()).toMatch(
      /raw state file, not a plan.*terraform show -json/,
    )
  })

  test('one plan is kept and another pasted', async () => {
    await paste(planText([retention()]))
    await shown('button', 'Keep it, and paste another').click()
    await paste(planText([retention(7)]))
    await page.getByText('too few to judge').first().waitFor()
  })

  test("a rollout's folder is dropped", async () => {
    const session = await page.context().newCDPSession(page)
    const drag = { x: 200, y: 200, data: { items: [], files: [DEMO], dragOperationsMask: 1 } }
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await session.send('Input.dispatchDragEvent', { type, ...drag })
    expect(await heading()).toBe('Terraform plans: 3 of 94 differ, 1 high risk')
    expect(await shown('button', 'logistics/customs').count()).toBeGreaterThan(0)
  })

  test("a downloaded run's logs are read as jobs, and the one that failed is named", async () => {
    await inFolder(RUN_LOGS, async folder => {
      await page.getByLabel('Folder', { exact: true }).setInputFiles(folder)
      expect(
        await page
          .getByRole('row', { name: /dev\/api/ })
          .first()
          .textContent(),
      ).toContain('failed')
    })
    expect(await heading()).toContain('1 of 2 failed')
  })

  test('files are picked', async () => {
    await page.getByLabel('Files', { exact: true }).setInputFiles(
      filesIn(DEMO)
        .slice(0, 5)
        .map(({ path }) => join(DEMO, path)),
    )
    expect(await heading()).toBe('Terraform plans: all 5 agree')
  })

  test('its policy forbids a request', async () => {
    const blocked = await page.evaluate(
      () =>
        new Promise(done => {
          document.addEventListener('securitypolicyviolation', event => done(event.effectiveDirective))
          fetch('data:,x').then(
            () => done('allowed'),
            () => {},
          )
        }),
    )
    expect(blocked).toBe('connect-src')
  })
})

describe('with a report', () => {
  test('it is filtered by unit, resource, action and text', async () => {
    await showReport('demo')
    const status = expected => page.getByRole('status').getByText(expected, { exact: true }).waitFor()
    await status('94 units, 4 resources')
    for (const [label, value, expected] of [
      ['Unit', 'payments/', '11 of 94 units, 3 resources'],
      ['Resource', 'archive', '1 of 94 units, 1 resource'],
      ['Text', '/ecs/growth/loyalty', '1 of 94 units, 1 resource'],
    ]) {
      await shown('searchbox', label).fill(value)
      await status(expected)
      await shown('searchbox', label).fill('')
      await status('94 units, 4 resources')
    }
    await page.getByRole('combobox', { name: 'Action' }).selectOption('destroy')
    await status('1 of 94 units, 1 resource')
  })

  test('a click on an outlier opens its diff, with the difference marked', async () => {
    await showReport('demo')
    await shown('button', 'payments/disputes').first().click()
    expect(await page.locator('dialog mark').textContent()).toMatch(/retention_in_days = 30 -> 7$/)
  })

  test('it works by keyboard', async () => {
    await showReport('demo')
    await shown('button', 'logistics/customs').first().focus()
    for (const key of ['Tab', 'Enter']) await page.keyboard.press(key)
    await shown('dialog', 'growth/loyalty').waitFor()
    await page.keyboard.press('Escape')
    await page.getByRole('dialog').waitFor({ state: 'detached' })
    expect(await page.evaluate(() => document.activeElement.textContent)).toBe('growth/loyalty')
  })

  test("the Action's page links a unit to its log", async () => {
    await show((await bundledAction(await githubWith(matrix(4, { cart: [retention(7)] })))).html)
    await shown('button', 'cart').first().click()
    expect(await shown('link', 'Its log').getAttribute('href')).toMatch(/\/job\/1002$/)
  })

  test('it follows the colour scheme', async () => {
    await showReport('demo')
    const backgroundIn = async colorScheme => {
      await page.emulateMedia({ colorScheme })
      return page.evaluate(() => getComputedStyle(document.body).backgroundColor)
    }
    expect([await backgroundIn('light'), await backgroundIn('dark')]).toEqual([
      'rgb(255, 255, 255)',
      'rgb(15, 20, 25)',
    ])
  })

  test('markup in a plan stays text', async () => {
    await inFolder(
      { 'a.txt': planText([create(`a_b.c[${JSON.stringify(HOSTILE)}]`, { note: HOSTILE })]) },
      showReport,
    )
    expect(await page.locator('.diff').textContent()).toContain('</script><img src=x onerror=')
    expect(await page.evaluate(() => [document.images.length, window.hacked])).toEqual([0, undefined])
  })

  test('2,000 units are drawn a page at a time, with the outlier first', async () => {
    await inFolder({}, folder => {
      for (const { path, content } of fleet(
        alike(2000, name => [retention(name === 'yield-70' ? 7 : 90)]),
        planText,
      ))
        writeFileSync(join(folder, path), content)
      return showReport(folder)
    })
    expect(await page.locator('.unit').first().textContent()).toBe('yield-70')
    expect(await page.locator('main *').count()).toBeLessThan(1500)
    await shown('searchbox', 'Unit').fill('tax-80')
    await page.getByRole('status').getByText('1 of 2,000 units').waitFor()
  })
})
