// Small plans for tests, from changes such as update('aws_x.y', { size: 1 }, { size: 2 }).
export const UNKNOWN = Symbol('known after apply')

export const create = (address, after) => ({ address, actions: ['create'], after })
export const update = (address, before, after) => ({
  address,
  actions: ['update'],
  before,
  after: { ...before, ...after },
})
export const destroy = (address, before = { id: 'x' }) => ({ address, actions: ['delete'], before })
export const replace = (address, before, after, actions = ['delete', 'create']) => ({
  ...update(address, before, after),
  actions,
  forcedBy: Object.keys(after).slice(0, 1),
})

export function planJson(changes, rest = {}) {
  const entryOf = ({ address, actions, before = null, after = null, forcedBy, sensitive = {} }) => ({
    address,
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

const WORDINGS = {
  create: ['will be created', '  +'],
  update: ['will be updated in-place', '  ~'],
  delete: ['will be destroyed', '  -'],
  'delete,create': ['must be replaced', '-/+'],
  'create,delete': ['must be replaced', '+/-'],
}

/** Plan text, for changes whose attributes are all scalars. */
export function planText(changes) {
  if (changes.length === 0) return 'No changes. Your infrastructure matches the configuration.\n'
  const count = action => changes.filter(({ actions }) => actions.includes(action)).length
  const summary = `Plan: ${count('create')} to add, ${count('update')} to change, ${count('delete')} to destroy.`
  return `Terraform will perform the following actions:\n\n${changes.map(resourceText).join('\n')}\n${summary}\n`
}

function resourceText({ address, actions, before = {}, after = {}, forcedBy = [] }) {
  const [sentence, glyph] = WORDINGS[actions.join()]
  const printed = value => (value === UNKNOWN ? '(known after apply)' : JSON.stringify(value ?? null))
  const lines = Object.keys({ ...before, ...after }).map(key => {
    const [old, next] = [before[key], after[key]]
    if (old === next) return `        ${key} = ${printed(old)}`
    if (old === undefined) return `      + ${key} = ${printed(next)}`
    return `      ${next === undefined ? '-' : '~'} ${key} = ${printed(old)} -> ${printed(next)}${forcedBy.includes(key) ? ' # forces replacement' : ''}`
  })
  const [type, name] = address
    .replace(/\[.*\]$/s, '')
    .split('.')
    .slice(-2)
  return `  # ${address} ${sentence}\n${glyph} resource "${type}" "${name}" {\n${lines.join('\n')}\n    }\n`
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
