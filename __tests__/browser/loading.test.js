import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from '@jest/globals'
import AdmZip from 'adm-zip'
import { launchChromium } from '../support/browsers.js'
import { inFolder, ROOT } from '../support/fixtures.js'
import { jobLog, step } from '../support/job-log.js'
import { create, destroy, planJson, planText, retention } from '../support/plans.js'
import { RUN_LOGS } from '../support/run-logs.js'

const PLAN = planText([retention()])
const DESTROYS = planText(['a', 'b', 'c'].map(name => destroy(`null_resource.${name}`)))
const SECRET = 'correct-horse-battery-9'
const WITH_SECRET = planJson([create('aws_db_instance.main', { password: SECRET })])
let browser, page, requests, faults

beforeAll(async () => (browser = await launchChromium()))
afterAll(() => browser.close())
beforeEach(async () => {
  ;[page, requests, faults] = [
    await browser.newPage({ permissions: ['clipboard-read', 'clipboard-write'] }),
    [],
    [],
  ]
  page.setDefaultTimeout(10_000)
  page.on('request', request => /^(?:file|blob):/.test(request.url()) || requests.push(request.url()))
  page.on('pageerror', error => faults.push(error.message))
  await page.goto(pathToFileURL(join(ROOT, 'dist/planstack.html')).href)
})
afterEach(async () => {
  await page.close()
  expect({ requests, faults }).toEqual({ requests: [], faults: [] })
})

const button = name => page.getByRole('button', { name, exact: true })
const headed = text => page.locator('main > h1', { hasText: text }).waitFor()
const alerted = text => page.getByRole('alert').filter({ hasText: text }).waitFor()
const loaded = () => page.locator('.sources code').allTextContents()
const choose = (name, content) =>
  page
    .getByLabel('Files', { exact: true })
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) })
const chooseFolder = folder => page.getByLabel('Folder', { exact: true }).setInputFiles(folder)
async function paste(text) {
  await page.evaluate(text => navigator.clipboard.writeText(text), text)
  await page.keyboard.press('ControlOrMeta+V')
}
function zipOf(files) {
  const zip = new AdmZip()
  for (const [path, content] of Object.entries(files)) zip.addFile(path, Buffer.from(content))
  return zip.toBuffer()
}
async function saved(name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(name).click()])
  return readFileSync(await download.path(), 'utf8')
}

test('a folder that is loaded again replaces its first copy, unless both are to be kept', () =>
  inFolder({ 'prod/api.txt': PLAN, 'dev/api.txt': PLAN, 'eu/dev/api.txt': PLAN }, async root => {
    for (const folder of ['prod', 'dev', 'dev']) await chooseFolder(join(root, folder))
    await page.getByText('It replaced the earlier one').waitFor()
    await headed('both agree')
    await button('Keep both').click()
    await headed('all 3 agree')
    expect(await loaded()).toEqual(['prod', 'dev', 'dev (2)'])
  }))

test.each([
  ['zipped', logs => ({ 'downloads/logs.zip': zipOf(logs) })],
  [
    'unpacked',
    logs => Object.fromEntries(Object.entries(logs).map(([path, log]) => [`downloads/logs/${path}`, log])),
  ],
])("a run's logs count once when they lie %s in a chosen folder", (_, filesOf) => {
  const log = jobLog('plan (api)', [step('terraform plan', DESTROYS)])
  return inFolder(
    filesOf({ '0_plan (api).txt': log, 'plan (api)/2_Plan.txt': log.split('\n').slice(2).join('\n') }),
    async root => {
      await chooseFolder(root)
      await headed(/: 3 to destroy/)
    },
  )
})

test("a lone plan.json has its folder's name", () =>
  inFolder({ 'prod/plan.json': planJson([retention()]) }, async root => {
    await chooseFolder(join(root, 'prod'))
    await button('prod').waitFor()
  }))

test("a failed apply's error is shown", async () => {
  await paste(
    `${PLAN}\naws_cloudwatch_log_group.app: Modifying... [id=x]\n\nError: updating the group\n\nThe quota is spent.\n`,
  )
  await headed('the apply failed')
  await page.getByText('Errors of the apply').click()
  await page.getByText('The quota is spent.').waitFor()
})

test('"Copy as Markdown" says when it has cut the report', async () => {
  const values = Object.fromEntries(
    Array.from({ length: 900 }, (_, at) => [`key_${at}`, `value ${at} `.repeat(10)]),
  )
  await paste(planJson([create('a_b.c', values)]))
  await button('Copy as Markdown').click()
  await page.getByText('It is cut to fit a GitHub comment').waitFor()
})

test('Clear takes the filter with it', async () => {
  await button('Try an example').click()
  await page.getByRole('searchbox').first().fill('cart')
  await button('Clear').click()
  await button('Try an example').click()
  expect(await page.getByRole('searchbox').first().inputValue()).toBe('')
})

test("a checkout's tool folders are not entered", () =>
  inFolder(
    { 'a.txt': PLAN, '.terraform/b.txt': DESTROYS, '.git/c.txt': DESTROYS, 'x/node_modules/d.txt': DESTROYS },
    async root => {
      await chooseFolder(root)
      await headed(/: 1 to change$/)
    },
  ))

test('a second paste replaces the first, wherever the focus is', async () => {
  await paste('No changes. Your infrastructure matches the configuration.\n')
  await headed(/no changes/i)
  await page.locator('main > h1').click()
  await paste(DESTROYS)
  await headed('3 to destroy')
  expect(await loaded()).toEqual(['pasted 1'])
})

test('half a plan gets a next step, and the whole replaces it', async () => {
  await paste(DESTROYS.slice(0, DESTROYS.indexOf('# null_resource.c')))
  await page.getByText('Only part of a plan').waitFor()
  await paste(DESTROYS)
  await headed('3 to destroy')
})

test("blank input and validate's text get a next step", async () => {
  await paste(' \n')
  await alerted('Copy all that terraform plan printed')
  await paste('Success! The configuration is valid.\n')
  await alerted(/terraform validate, not a plan.*terraform plan/)
})

test('a wrong file is named for what it is and left out, and the focus stays when it is removed', async () => {
  await choose('main.tf', 'locals {}')
  await alerted(/Terraform configuration, not a plan.*terraform show -json/)
  await choose('notes.txt', 'hello')
  await choose('api.txt', PLAN)
  await headed(/: 1 to change$/)
  await page.getByText(/Skipped notes.txt. This is other text/).waitFor()
  await button('Remove notes.txt').click()
  expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe('Remove api.txt')
  await button('Remove main.tf').click()
  await button('Remove api.txt').click()
  expect(await page.evaluate(() => document.activeElement.id)).toBe('paste')
  await page.waitForFunction(() => document.title === 'planstack')
})

test('a secret is neither on screen nor in what is shared, and the saved page opens', async () => {
  await paste(WITH_SECRET)
  await headed('1 to add')
  expect(await page.locator('#paste').inputValue()).toBe('')
  await button('Copy as Markdown').click()
  await page.getByText('Copied.').waitFor()
  const markdown = await page.evaluate(() => navigator.clipboard.readText())
  const [json, html] = [await saved('Save the JSON'), await saved('Save the page')]
  expect(markdown).toContain('aws_db_instance.main')
  expect(JSON.parse(json).units).toHaveLength(1)
  expect([await page.content(), markdown, json, html].filter(text => text.includes(SECRET))).toEqual([])
  await inFolder({ 'page.html': html }, folder => page.goto(pathToFileURL(join(folder, 'page.html')).href))
  await headed('1 to add')
  expect(await saved('Save the JSON')).toBe(json)
})

test('the empty page has the command and an example; a filter keeps a word, but not a plan', async () => {
  expect(await page.locator('pre').textContent()).toContain('terraform show -json tfplan')
  await button('Try an example').click()
  await headed('2 of 12 differ')
  const filter = page.getByRole('searchbox').first()
  await filter.focus()
  await paste('cart')
  expect([await filter.inputValue(), await loaded()]).toEqual(['cart', ['example']])
  await paste(DESTROYS)
  await headed('3 to destroy')
})

test("zips are opened: artifacts, and a run's logs", async () => {
  await choose('prod.zip', zipOf({ 'api/plan.txt': PLAN, 'web/plan.txt': PLAN }))
  await choose('dev.zip', zipOf({ 'api/plan.txt': PLAN }))
  await headed('all 3 agree')
  await button('Clear').click()
  await choose('logs.zip', zipOf(RUN_LOGS))
  await headed('1 of 2 failed')
  await choose('api.txt', PLAN)
  await headed('1 of 3 failed')
})

test('a cut zip, a damaged entry and a binary plan are told what they are', async () => {
  const zip = zipOf({ 'a.txt': PLAN })
  for (const [content, message] of [
    [zip.subarray(0, 60), 'damaged or encrypted'],
    [Buffer.from(zip).fill(7, 60, 70), 'cannot be unpacked'],
    [zipOf({ tfplan: 'x', tfstate: 'x' }), 'binary plan file'],
  ]) {
    await choose('plans.zip', content)
    await alerted(message)
    await button('Clear').click()
  }
})

test('long work shows a sign, and can be stopped', async () => {
  const names = Array.from({ length: 5000 }, (_, number) => `unit-${number}.txt`)
  await choose('many.zip', zipOf(Object.fromEntries(names.map(name => [name, PLAN]))))
  await page.getByText(/^\s*Read [\d,]+ files/).waitFor()
  await button('Clear').click()
  await page.getByRole('progressbar').waitFor({ state: 'detached' })
  await paste(PLAN)
  await headed('1 to change')
})
