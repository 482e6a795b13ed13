// Small plans for tests, from changes such as update('aws_x.y', { size: 1 }, { size: 2 }).
import { planText, UNKNOWN } from './plan-text.js'

export { planText, UNKNOWN }

export const create = (address, after) => ({ address, actions: ['create'], after })
export const update = (address, before, after) => ({
  address,
  actions: ['update'],
  before,
  after: { ...before, ...after },
})
export const keep = (address, values) => ({ address, actions: ['no-op'], before: values, after: values })
export const destroy = (address, before = { id: 'x' }) => ({ address, actions: ['delete'], before })
export const replace = (address, before, after, actions = ['delete', 'create']) => ({
  ...update(address, before, after),
  actions,
  forcedBy: Object.keys(after).slice(0, 1),
})

export function planJson(changes, rest = {}) {
  const entryOf = ({
    address,
    actions,
    before = null,
    after = null,
    forcedBy,
    movedFrom,
    sensitive = {},
  }) => ({
    address,
    previous_address: movedFrom,
    mode: 'managed',
    change: {
      actions,
      before,
      after,
      after_unknown: Object.fromEntries(
        Object.entries(after ?? {}).flatMap(([key, value]) => (value === UNKNOWN ? [[key, true]] : [])),
      ),
      before_sensitive: sensitive,
      after_sensitive: sensitive,
      replace_paths: forcedBy?.map(key => [key]),
    },
  })
  return JSON.stringify({
    format_version: '1.2',
    terraform_version: '1.15.5',
    planned_values: {},
    resource_changes: changes.map(entryOf),
    ...rest,
  })
}

/** Plan text, after the refresh lines that list its state. */
export function refreshed(changes) {
  const existing = changes.filter(({ before }) => before)
  const shown = changes.filter(({ actions, movedFrom }) => actions[0] !== 'no-op' || movedFrom)
  return existing.map(({ address }) => `${address}: Refreshing state... [id=x]\n`).join('') + planText(shown)
}

/** Files for the library, from `{ unit: changes }`. */
export function fleet(units, print = planJson) {
  return Object.entries(units).map(([name, changes]) => ({
    path: `${name}.txt`,
    content: typeof changes === 'string' ? changes : print(changes),
  }))
}

const WORDS =
  'auth billing cart docs email feed geo help inbox jobs kiosk ledger media notes orders pay quotes rates search tax users video wallet yield'.split(
    ' ',
  )

/** `{ unit: changes }` for so many units with plain names. */
export function alike(count, changesOf) {
  const nameOf = index =>
    WORDS[index % WORDS.length] + (index < WORDS.length ? '' : `-${Math.floor(index / WORDS.length)}`)
  return Object.fromEntries(
    Array.from({ length: count }, (_, index) => [nameOf(index), changesOf(nameOf(index), index)]),
  )
}

export const retention = (days = 90) =>
  update('aws_cloudwatch_log_group.app', { retention_in_days: 30 }, { retention_in_days: days })

/** A file of a pull request, as GitHub lists it. Its patch starts at line 5. */
export const edited = (filename, ...lines) => ({
  filename,
  status: 'modified',
  changes: lines.length,
  patch: ['@@ -5 +5 @@', ...lines].join('\n'),
})
