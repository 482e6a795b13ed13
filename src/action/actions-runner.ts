import * as core from '@actions/core'
import { context } from '@actions/github'
import { SYSTEM_CLOCK } from '../model/clock.js'
import type { Runner } from './runner.js'

export function actionsRunner(): Runner {
  return {
    context,
    env: process.env,
    clock: SYSTEM_CLOCK,
    input: name => core.getInput(name),
    output: (name, value) => core.setOutput(name, value),
    summary: async markdown => void (await core.summary.addRaw(markdown).write()),
    info: message => core.info(message),
    warn: (message, about) => core.warning(message, about),
    error: (message, about) => core.error(message, about),
    fail: message => core.setFailed(message),
  }
}
