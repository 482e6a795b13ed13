// The yardstick for reading logs: UTF-8, colour off, lines.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

// eslint-disable-next-line no-control-regex -- colour codes are the subject
const COLOUR = /\x1b\[[0-9;]*m/g
const [folder] = process.argv.slice(2)
let lines = 0
for (const file of readdirSync(folder))
  lines += readFileSync(join(folder, file), 'utf8').replace(COLOUR, '').split('\n').length
console.log(lines)
