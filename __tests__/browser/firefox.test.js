import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from '@jest/globals'
import { launchFirefox } from '../support/browsers.js'
import { inFolder, ROOT } from '../support/fixtures.js'
import { destroy, planText, retention } from '../support/plans.js'

test('in Firefox, a plan is pasted, files are chosen and the units are filtered', async () => {
  const browser = await launchFirefox()
  try {
    const page = await browser.newPage()
    const shows = text => page.getByText(text).first().waitFor()
    await page.goto(pathToFileURL(join(ROOT, 'dist/planstack.html')).href)
    await page.evaluate(`{
      const source = document.body.appendChild(document.createElement('textarea'))
      source.value = ${JSON.stringify(planText([destroy('a_b.c')]))}
      source.select()
    }`)
    const withControl = async key => {
      await page.keyboard.down('Control')
      await page.keyboard.press(key)
      await page.keyboard.up('Control')
    }
    await withControl('x')
    await page.focus('#paste')
    await withControl('v')
    await shows('1 to destroy')

    await inFolder(
      { 'api.txt': planText([retention()]), 'web.txt': planText([retention()]) },
      async folder => {
        await page
          .locator('input[type=file]')
          .first()
          .setInputFiles([join(folder, 'api.txt'), join(folder, 'web.txt')])
        await shows('3 units')
      },
    )
    await page.fill('input[type=search]', 'api')
    await shows('1 of 3 units')
    expect(await page.title()).toContain('Terraform plans')
  } finally {
    await browser.close()
  }
})
