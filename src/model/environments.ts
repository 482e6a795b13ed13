import { sharedFolder } from './excerpt.js'
import { wordsOf } from './words.js'

/** The spellings of each environment, which one estate often mixes. Production is first. */
const ENVIRONMENTS = [
  ['prod', 'production', 'prd', 'live'],
  ['preprod', 'preproduction'],
  ['staging', 'stage', 'stag', 'stg'],
  ['uat'],
  ['qa'],
  ['integration', 'sit'],
  ['perf'],
  ['training'],
  ['test', 'tst', 'testing'],
  ['nonprod', 'nonproduction'],
  ['dev', 'development'],
  ['demo'],
  ['preview'],
  ['sandbox', 'sbx'],
]
const RANKS = new Map(ENVIRONMENTS.flatMap((spellings, rank) => spellings.map(word => [word, rank] as const)))

export interface Environment {
  /** As this name spells it. */
  word: string
  /** Equal for all spellings. Production is 0. */
  rank: number
}

function wordsIn(name: string): string[] {
  return wordsOf(name.replace(/\b(non|pre)[-_](?=prod)/gi, '$1'))
}

/** The last word of a name that is an environment, since `live/dev/api` is a development unit. */
export function environmentOf(name: string): Environment | undefined {
  const words = wordsIn(name)
  const word = words.findLast(one => one !== 'live' && RANKS.has(one)) ?? words.find(one => one === 'live')
  return word === undefined ? undefined : { word, rank: RANKS.get(word) ?? 0 }
}

/** The environment of each unit that has one. A folder that all are in, such as `live.platform/`, tells nothing. */
export function environmentsOf(names: string[]): Map<string, Environment> {
  const folder = sharedFolder(names)
  return new Map(
    names.flatMap(name => {
      const environment = environmentOf(name.slice(folder.length))
      return environment ? [[name, environment]] : []
    }),
  )
}

/** What a service's units have in common: `dev/api` and `api-prod` are both `api`. */
export function serviceOf(name: string): string {
  return wordsIn(name)
    .filter(word => !RANKS.has(word))
    .join(' ')
}

/** The words of a name, with each environment in one spelling. `live` is as often just a folder. */
export function plainWordsOf(name: string): string[] {
  return wordsIn(name).map(word =>
    word === 'live' ? word : (ENVIRONMENTS[RANKS.get(word) ?? -1]?.[0] ?? word),
  )
}

/** A unit's name with every spelling of its environment, since its resources may use another than its path. */
export function withSpellings(name: string): string {
  return [name, ...(ENVIRONMENTS[environmentOf(name)?.rank ?? -1] ?? [])].join('/')
}
