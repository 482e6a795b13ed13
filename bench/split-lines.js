// The yardstick for reading logs: UTF-8, colour off, lines.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const [folder] = process.argv.slice(2)
let lines = 0
for (const file of readdirSync(folder))
  // eslint-disable-next-line no-control-regex -- colour codes are the subject
  lines += readFileSync(join(folder, file), 'utf8')
    .replace(/\x1b\[[0-9;]*m/g, '')
    .split('\n').length
console.log(lines)
