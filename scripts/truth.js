// Holds the comment and the JSON report on each FOLDER/*/json against those plans. Exits with 1 on a lie.
// Usage: node scripts/truth.js [--cli FILE] [--unchecked] FOLDER...
import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { filesIn, ROOT } from '../__tests__/support/fixtures.js'
import { checkTruth } from '../__tests__/support/truth/check.js'
import { plansIn } from '../__tests__/support/truth/files.js'

const { values: options, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: {
    cli: { type: 'string', default: process.env.PLANSTACK_CLI ?? join(ROOT, 'dist/cli.js') },
    unchecked: { type: 'boolean' },
  },
})

function output(folder, format) {
  const { stdout, stderr } = spawnSync(process.execPath, [options.cli, folder, '--format', format], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  })
  if (!stdout) throw new Error(`No ${format} for ${folder}: ${stderr}`)
  return stdout
}

const cases = folders
  .flatMap(folder => readdirSync(folder).map(name => join(folder, name, 'json')))
  .filter(folder => existsSync(folder))
if (!cases.length) {
  console.error('No FOLDER/*/json found. Usage: node scripts/truth.js [--cli FILE] [--unchecked] FOLDER...')
  process.exit(2)
}

const totals = { checked: 0, unchecked: 0, lies: 0 }
for (const folder of cases) {
  const report = JSON.parse(output(folder, 'json'))
  const plans = plansIn(
    filesIn(folder).filter(({ path }) => path.endsWith('.json')),
    report,
  )
  const { checked, unchecked, lies, unread } = checkTruth(plans, output(folder, 'markdown'), report)
  for (const { kind, quote, plansSay } of lies)
    console.log(`${folder}: ${kind}: ${quote}\n  The plans: ${plansSay}`)
  if (options.unchecked)
    for (const { kind, quote } of unread) console.log(`${folder}: unchecked ${kind}: ${quote}`)
  totals.checked += checked
  totals.unchecked += unchecked
  totals.lies += lies.length
}
console.log(
  `${cases.length} cases: ${totals.checked} checked, ${totals.unchecked} unchecked, ${totals.lies} lies`,
)
process.exitCode = totals.lies ? 1 : 0
