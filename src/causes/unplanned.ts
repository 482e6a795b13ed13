import { parseAddress } from '../model/address.js'
import type { ChangedFile } from '../model/cause.js'
import { append, groupBy, unique } from '../model/collections.js'
import { environmentOf, serviceOf } from '../model/environments.js'
import type { Unit } from '../model/plan.js'
import { tellingWordsOf } from './homes.js'
import { baseNameOf, directoryOf, MODULE_FOLDER, SOURCE_FILE, suffixesOf } from './paths.js'

/** An edited directory or variables file that looks like a unit, and has no plan. */
export interface Unplanned {
  path: string
  files: ChangedFile[]
  /** This run plans other services of its environment. If not, another workflow may well plan it. */
  isMissed: boolean
  /** It has a file that only a root module has, such as `backend.tf`. */
  isRoot: boolean
}

const VARIABLES = /(?:\.auto)?\.tfvars(?:\.json)?$/
const ONLY_IN_ROOTS = /(?:\/terragrunt(?:\.values)?\.hcl|\/backend\.tf|\.tfvars(?:\.json)?)$/
/** Names of directories that units include or copy from, and that are no units. */
const INCLUDED = /^(?:[_.].*|.*\b(?:common|shared|globals?|defaults?|lib|base|templates?|examples?)\b.*)$/

/** `files` are the changed files that no planned unit owns. `homes` maps paths to the planned units that own them. */
export function unplannedAmong(files: ChangedFile[], units: Unit[], homes: Map<string, Unit[]>): Unplanned[] {
  const candidates = groupBy(
    files.filter(({ filename, status }) => status !== 'removed' && !MODULE_FOLDER.test(filename)),
    ({ filename }) => unitPathOf(filename),
  )
  candidates.delete('')
  if (candidates.size === 0) return []
  const siblingsOf = siblingFinder(units, homes)
  const called = new Set(
    units
      .flatMap(({ plan }) => [...plan.changes.map(({ address }) => address), ...(plan.inState?.keys() ?? [])])
      .flatMap(address => parseAddress(address).modules)
      .map(name => name.replaceAll('_', '-')),
  )
  return [...candidates].flatMap(([path, inside]): Unplanned[] => {
    const name = baseNameOf(path)
    const isRoot = inside.some(({ filename }) => ONLY_IN_ROOTS.test(filename))
    const isModule = !isRoot && called.has(name.replaceAll('_', '-'))
    if (isModule || INCLUDED.test(name)) return []
    const siblings = siblingsOf(path)
    const rank = environmentOf(path)?.rank
    const isMissed = siblings.some(alike => {
      const beside = alike.filter(other => environmentOf(other)?.rank === rank)
      return unique(beside.map(serviceOf)).length > 1
    })
    return siblings.length ? [{ path, files: inside, isMissed, isRoot }] : []
  })
}

/** The unit that a file would belong to: `vars/uat.tfvars` is a unit itself, `terraform.tfvars` is its directory's. */
function unitPathOf(path: string): string {
  if (VARIABLES.test(path) && environmentOf(baseNameOf(path))) return path
  return ONLY_IN_ROOTS.test(path) || SOURCE_FILE.test(path) ? directoryOf(path) : ''
}

function stepsOf(path: string): string[] {
  return path
    .replace(VARIABLES, '')
    .split('/')
    .map(step => tellingWordsOf(step).join('-'))
    .filter(Boolean)
}

/** For a path: each set of two or more planned units whose paths differ from it in the same one step. */
function siblingFinder(units: Unit[], homes: Map<string, Unit[]>): (path: string) => string[][] {
  const located = new Map([...homes].flatMap(([place, owners]) => owners.map(unit => [unit, place] as const)))
  const [prefix] = [...located].flatMap(([{ name }, place]) =>
    place.endsWith(`/${name}`) || place === name ? place.slice(0, -name.length) : [],
  )
  const withBlanks = (steps: string[]): string[] => steps.map((_, at) => steps.with(at, '*').join('/'))
  const [whole, partial] = [new Map<string, string[]>(), new Map<string, string[]>()]
  const above = new Set<string>()
  for (const unit of units) {
    const path =
      located.get(unit) ?? unit.directory ?? (prefix === undefined ? undefined : prefix + unit.name)
    for (const steps of path === undefined ? spellingsOf(unit.name) : [stepsOf(path)]) {
      for (const blank of withBlanks(steps))
        append(path === undefined ? partial : whole, blank, steps.join('/'))
      for (let length = 1; length < steps.length; length++) above.add(steps.slice(0, length).join('/'))
    }
  }
  return path => {
    const steps = stepsOf(path)
    if (above.has(steps.join('/'))) return []
    // An ending of one step would match any unit with a one-step name.
    const endings = suffixesOf(steps.join('/')).filter(suffix => suffix.includes('/'))
    return [
      ...withBlanks(steps).map(blank => whole.get(blank) ?? []),
      ...endings.flatMap(ending => withBlanks(ending.split('/'))).map(blank => partial.get(blank) ?? []),
    ].filter(alike => unique(alike).length > 1)
  }
}

/** A job is often named `api-prod` where the directory is `prod/api` or `api/prod`. */
function spellingsOf(name: string): string[][] {
  const steps = stepsOf(name)
  const [environment] = tellingWordsOf(environmentOf(name)?.word ?? '')
  const service = tellingWordsOf(name)
    .filter(word => word !== environment)
    .join('-')
  return steps.length === 1 && environment && service
    ? [
        [environment, service],
        [service, environment],
      ]
    : [steps]
}
