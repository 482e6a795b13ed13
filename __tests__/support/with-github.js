import { afterEach } from '@jest/globals'
import AdmZip from 'adm-zip'
import { FakeGitHub } from './fake-github.js'
import { planJob } from './job-log.js'
import { alike, planText, retention } from './plans.js'

export const OWN_JOB = {
  name: 'report',
  status: 'in_progress',
  conclusion: null,
  completed_at: null,
  runner_name: 'own runner',
}

const running = []
afterEach(() => running.splice(0).forEach(fake => fake.stop()))

/** A fake that lists these jobs and the reporting job, and stops when the test ends. */
export async function githubWith(jobs, state = {}) {
  const fake = await FakeGitHub.start({ jobs: [...jobs, OWN_JOB], ...state })
  running.push(fake)
  return fake
}

/** So many legs that agree, but for those in `odd`, which has their changes by name. */
export function matrix(count, odd = {}) {
  return Object.entries(alike(count, name => odd[name] ?? [retention()])).map(([name, changes]) =>
    planJob(name, planText(changes)),
  )
}

export function zipOf(files) {
  const zip = new AdmZip()
  for (const [path, content] of Object.entries(files)) zip.addFile(path, Buffer.from(content))
  return zip.toBuffer()
}

export const statusesOf = report => Object.fromEntries(report.units.map(({ name, status }) => [name, status]))
