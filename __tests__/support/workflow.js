// What the runner gives a step, for the Action in this process and for its bundle alike.
import { readFileSync } from 'node:fs'
import { HEAD, TOKEN } from './fake-github.js'

export const pullEvent = (sha = HEAD) => ({
  pull_request: { number: 7, head: { sha }, base: { ref: 'main' } },
})

export function stepEnvironment(github, inputs, folder, { eventName = 'pull_request', env }) {
  const given = Object.entries({ 'github-token': TOKEN, ...inputs }).map(([name, value]) => [
    `INPUT_${name.toUpperCase()}`,
    String(value),
  ])
  return {
    GITHUB_API_URL: github.apiUrl,
    GITHUB_SERVER_URL: 'https://github.example',
    GITHUB_REPOSITORY: 'o/r',
    GITHUB_RUN_ID: '42',
    GITHUB_RUN_ATTEMPT: '1',
    GITHUB_WORKFLOW: 'Plan',
    GITHUB_WORKFLOW_REF: 'o/r/.github/workflows/plan.yml@refs/pull/7/merge',
    GITHUB_JOB: 'report',
    GITHUB_SHA: 'f'.repeat(40),
    GITHUB_REF: 'refs/pull/7/merge',
    GITHUB_EVENT_NAME: eventName,
    GITHUB_WORKSPACE: folder,
    RUNNER_TEMP: `${folder}/.runner`,
    RUNNER_NAME: 'own runner',
    ...Object.fromEntries(given),
    ...env,
  }
}

/** The files that the step's outputs name. */
export function reportFiles(outputs) {
  const [markdown, json, html] = ['markdown', 'json', 'html'].map(
    format => outputs[`${format}-file`] && readFileSync(outputs[`${format}-file`], 'utf8'),
  )
  return { markdown, html, report: json && JSON.parse(json) }
}
