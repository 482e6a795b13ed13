// Prints an estate as plan files: `terraform show -json` or `terraform plan`.
import { isDeepStrictEqual } from 'node:util'
import { planJson, planText, UNKNOWN } from '../../__tests__/support/plans.js'

export { UNKNOWN }

function actionsOf({ before, after, forcedBy, createFirst }) {
  if (before === undefined) return ['create']
  if (after === undefined) return ['delete']
  if (forcedBy) return createFirst ? ['create', 'delete'] : ['delete', 'create']
  return isDeepStrictEqual(before, after) ? ['no-op'] : ['update']
}

function partsOf(address) {
  const [, module, type, name, key] = address.match(/^(?:(module\..*)\.)?(\w+)\.([\w-]+)(?:\[([^\]]*)\])?$/)
  return { module_address: module, type, name, index: key && JSON.parse(key) }
}

function jsonOf(changes) {
  const plan = JSON.parse(planJson(changes))
  const entries = plan.resource_changes.map(entry => ({
    address: entry.address,
    ...partsOf(entry.address),
    ...entry,
  }))
  return JSON.stringify({ ...plan, resource_changes: entries })
}

// A resource that moves and does not otherwise change.
function moveText({ address, movedFrom, before }) {
  const { type, name } = partsOf(address)
  const shown = ['id', 'name'].filter(key => key in before)
  return [
    `  # ${movedFrom} has moved to ${address}`,
    `    resource "${type}" "${name}" {`,
    ...shown.map(key => `        ${key} = ${JSON.stringify(before[key])}`),
    `        # (${Object.keys(before).length - shown.length} unchanged attributes hidden)`,
    '    }\n\n',
  ].join('\n')
}

function textOf(changes) {
  const refreshes = changes
    .filter(({ before }) => before)
    .map(({ address, before }) => `${address}: Refreshing state... [id=${before.id}]\n`)
  const acting = changes.filter(({ actions }) => actions[0] !== 'no-op')
  const moves = changes.filter(({ actions, movedFrom }) => actions[0] === 'no-op' && movedFrom).map(moveText)
  const heading = 'Terraform will perform the following actions:\n\n'
  const body =
    moves.length && !acting.length
      ? `${heading}Plan: 0 to add, 0 to change, 0 to destroy.\n`
      : planText(acting)
  return `${refreshes.join('')}\n${body.replace(heading, () => heading + moves.join(''))}`
}

/** `[{ path, content }]`, one file for each unit. `form` is 'json' or 'text'. */
export function filesOf(estate, form) {
  if (form !== 'json' && form !== 'text') throw new Error(`Unknown form: ${form}`)
  const [extension, print] = form === 'json' ? ['json', jsonOf] : ['txt', textOf]
  return Object.entries(estate.units).map(([name, resources]) => ({
    path: `${name}.${extension}`,
    content: print(resources.map(resource => ({ ...resource, actions: actionsOf(resource) }))),
  }))
}
