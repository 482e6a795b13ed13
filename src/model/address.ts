export interface Address {
  /** Module names, outermost first, without their instance keys. */
  modules: string[]
  type: string
  /** `TYPE.NAME`, with `data.` in front for a data source. */
  resource: string
  /** The instance keys of the modules and the resource, without quotes. */
  keys: string[]
}

const INSTANCE_KEY = /\[(?:"((?:[^"\\]|\\.)*)"|([^\]"]*))\]/g
const STEP = /[\p{L}\w*-]+(?:\[(?:[\d*]+|"(?:[^"\\]|\\.)*")\])?/u.source
/** The source of a pattern, for the `u` flag. A `*` is what GitHub masked. */
export const ADDRESS = `${STEP}(?:\\.${STEP})+`

/** Each instance key, with its brackets, becomes `placeholder`. */
export function withoutKeys(address: string, placeholder = ''): string {
  return address.includes('[') ? address.replace(INSTANCE_KEY, placeholder) : address
}

export function parseAddress(address: string): Address {
  const keys = address.includes('[')
    ? Array.from(address.matchAll(INSTANCE_KEY), match => match[1] ?? match[2] ?? '')
    : []
  const steps = withoutKeys(address).split('.')
  const modules: string[] = []
  while (steps[0] === 'module' && steps.length > 3) modules.push(...steps.splice(0, 2).slice(1))
  return { modules, type: steps.at(-2) ?? '', resource: steps.join('.'), keys }
}

/** The address that all instances of a resource share. A module's key stays. */
export function withoutLastKey(address: string): string {
  if (!address.endsWith(']')) return address
  const start = address.endsWith('"]') ? address.lastIndexOf('["') : address.lastIndexOf('[')
  return address.slice(0, start)
}

/** With its brackets. Empty for a resource without `count` or `for_each`. */
export function lastKeyOf(address: string): string {
  return address.slice(withoutLastKey(address).length)
}
