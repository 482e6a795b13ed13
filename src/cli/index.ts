#!/usr/bin/env node
import { SYSTEM_CLOCK } from '../model/clock.js'
import { main } from './main.js'

/** Set by the bundler. */
declare const PLANSTACK_VERSION: string

// A reader that has seen enough, such as `head`, closes the pipe. That is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return
  process.stderr.write(`planstack: Cannot write the report: ${error.message}.\n`)
  process.exit(2)
})

const { argv, stdin, stdout, stderr, env } = process
process.exitCode = await main(
  argv.slice(2),
  { stdin, stdout, stderr, env, clock: SYSTEM_CLOCK },
  {
    version: PLANSTACK_VERSION,
    demo: new URL('../examples/module-bump-94', import.meta.url),
    pageShell: new URL('planstack.html', import.meta.url),
  },
)
