export const MODULE_FOLDER = /(?:^|\/)_?modules?(?:\/|$)/
export const SOURCE_FILE = /\.(?:tf|tofu)(?:\.json)?$/
/** The ending of a file that may hold one unit's variables. */
export const VARIABLES_FILE = /(?:(?:\.auto)?\.tfvars(?:\.json)?|(?<!\.tf|\.tofu)\.json|\.ya?ml)$/

export function directoryOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')))
}

export function baseNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1)
}

/** The directories above a path, nearest first. */
export function ancestorsOf(path: string): string[] {
  const directory = directoryOf(path)
  return directory ? [directory, ...ancestorsOf(directory)] : []
}

/** `a/b/c`, `b/c` and `c`, in that order. */
export function suffixesOf(path: string): string[] {
  return path.split('/').map((_, index, steps) => steps.slice(index).join('/'))
}
