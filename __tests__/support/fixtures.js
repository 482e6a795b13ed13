import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
export const DEMO = join(ROOT, 'examples/module-bump-94')
export const DEMO_OUTLIERS = ['growth/loyalty', 'logistics/customs', 'payments/disputes']

export const fixture = (...path) => join(ROOT, '__tests__/fixtures', ...path)
export const fixtureText = (...path) => readFileSync(fixture(...path), 'utf8')

/** Every file below a folder, as the library takes them. */
export function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter(path => statSync(join(folder, path)).isFile())
  return paths
    .sort()
    .map(path => ({ path: path.replaceAll('\\', '/'), content: readFileSync(join(folder, path)) }))
}

/** Runs `work` on a new folder that holds these files, and removes it afterwards. */
export async function inFolder(files, work) {
  const folder = mkdtempSync(join(tmpdir(), 'planstack-test-'))
  try {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true })
      writeFileSync(join(folder, path), content)
    }
    return await work(folder)
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
