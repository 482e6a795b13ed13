// Plans, reviews, changes the state behind Terraform's back, and sees the check stop the apply. It needs Terraform on PATH.
import assert from 'node:assert/strict'
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url))
const root = mkdtempSync(join(tmpdir(), 'planstack-review-'))
const env = { ...process.env, CHECKPOINT_DISABLE: '1', NO_COLOR: '1' }
const options = { cwd: root, env, encoding: 'utf8' }
const terraform = (...args) => execFileSync('terraform', [...args, '-no-color'], options)
const planstack = (...args) => spawnSync(process.execPath, [CLI, ...args], options)
const configure = days =>
  writeFileSync(join(root, 'main.tf'), `resource "terraform_data" "logs" { input = { days = ${days} } }\n`)

function keep(folder, output) {
  mkdirSync(join(root, folder))
  writeFileSync(join(root, folder, 'app.txt'), output)
  return folder
}

try {
  configure(30)
  terraform('init')
  terraform('apply', '-auto-approve')
  configure(90)
  keep('reviewed', terraform('plan'))
  assert.equal(planstack(keep('merged', terraform('plan')), '--reviewed', 'reviewed').status, 0)

  const state = join(root, 'terraform.tfstate')
  writeFileSync(state, readFileSync(state, 'utf8').replaceAll('"days": 30', '"days": 365'))
  const { status, stdout } = planstack(
    keep('tampered', terraform('plan', '-out=saved')),
    '--reviewed',
    'reviewed',
  )
  assert.equal(status, 1)
  assert.match(stdout, /365 -> 90.*30 -> 90/s)
  assert.match(planstack(keep('applied', terraform('apply', 'saved'))).stdout, /applied/)
  console.log(stdout)
} finally {
  rmSync(root, { recursive: true, force: true })
}
