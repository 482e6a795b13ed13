import ipaddr from 'ipaddr.js'
import { unquoted } from './value.js'

/** The 16 of `"10.0.0.0/16"`. Undefined for a value that is no address range. */
export function prefixLengthOf(printed: string): number | undefined {
  const range = unquoted(printed)
  // To ipaddr.js, `1/2` is a range too.
  return /[.:].*\/\d+$/.test(range.slice(0, 50)) && ipaddr.isValidCIDR(range)
    ? ipaddr.parseCIDR(range)[1]
    : undefined
}

/** Any address, or either half of them, which is a known way around a ban on `/0`. */
export function isEveryAddress(printed: string): boolean {
  return /\/[01]"?$/.test(printed) && prefixLengthOf(printed) !== undefined
}
