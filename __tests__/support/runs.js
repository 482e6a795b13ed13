// Runs as the core sees them, once GitHub has been asked.
import { analyse } from '../../src/analyse.js'
import { readWhole } from '../../src/logs/reader.js'
import { unitsFromFiles } from '../../src/logs/units/from-files.js'
import { unitsFromJobs } from '../../src/logs/units/from-jobs.js'
import { Uploads } from '../../src/logs/units/uploads.js'
import { UserError } from '../../src/model/errors.js'
import { isReadable } from '../../src/model/plan.js'
import { DEFAULTS } from '../../src/model/settings.js'
import { NOW } from './clock.js'
import { jobLog } from './job-log.js'

export const exited = code => [`##[error]Process completed with exit code ${code}.`]
export const CANCELLED = ['##[error]The operation was canceled.']

/** A finished job whose log has these steps. Without them it has no log. */
export function job(name, logged, rest = {}) {
  return {
    name,
    status: 'completed',
    conclusion: 'success',
    steps: [],
    log: logged && jobLog(name, logged),
    ...rest,
  }
}

const read = one => Object.assign(one, { reading: one.log === undefined ? undefined : readWhole(one.log) })

export const fromLogs = jobs => unitsFromJobs(jobs.map(one => read({ ...one })))

/** `files` by path. Only the logs that are asked for are read. */
export function fromUploads(jobs, files, uploadedAt) {
  const inputs = Object.entries(files).map(([path, text]) => ({
    path,
    isMatched: true,
    reading: readWhole(text),
  }))
  const { units } = unitsFromFiles(inputs, undefined, false)
  const uploads = new Uploads(units, () => uploadedAt, structuredClone(jobs), {})
  for (let doubted; (doubted = uploads.inDoubt()).length;) doubted.forEach(read)
  return uploads.account()
}

/** What a check with a limit that no plan exceeds makes of the units that `find` returns. */
export function checked(find) {
  try {
    const { units, notices, failure } = find()
    const settings = { ...DEFAULTS, 'max-destroys': 99 }
    const { passed } = analyse({ units, notices, failure, settings, now: NOW }).report.gate
    const unread = units.filter(unit => !isReadable(unit.plan)).map(unit => unit.name)
    return { passed, read: units.length - unread.length, unread: unread.sort(), notices: notices.join('\n') }
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    return { passed: false, error: error.message }
  }
}
