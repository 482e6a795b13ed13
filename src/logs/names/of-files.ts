import { nameByPattern } from './unit-pattern.js'

const GENERIC_NAME = /(?:^|\/)(?:plan|tfplan|output|stdout)$/i
/** Terragrunt runs Terraform in a copy of the module, below the unit's own directory. */
const CACHE = /(?<=^|\/)\.terragrunt-cache\/.*\//
export const PLAN_EXTENSION = /(?:\.(?:txt|json|jsonl|ndjson|log|out|stdout|tfplan|plan))+$/i

/** `prod/api.txt` and `prod/api/plan.json` are both `prod/api`. */
export function nameOfFile(path: string, unitPattern: string | undefined): string {
  const bare = path
    .replace(CACHE, '')
    .replace(PLAN_EXTENSION.test(path) ? PLAN_EXTENSION : /(?<=[^/])\.[a-z]{1,5}$/i, '')
  return nameByPattern(path, unitPattern) ?? (bare.replace(GENERIC_NAME, '') || bare || path)
}

/** Whether a path says nothing of whose plan it is. */
export function isGenericName(path: string): boolean {
  return path.replace(CACHE, '').replace(PLAN_EXTENSION, '').replace(GENERIC_NAME, '') === ''
}

/** Drops the folders that all the paths are in. */
export function withoutCommonFolder(paths: string[][]): string[][] {
  const [first = []] = paths
  let depth = 0
  while (paths.length && paths.every(path => depth < path.length - 1 && path[depth] === first[depth])) depth++
  return paths.map(path => path.slice(depth))
}
