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

/** An IPv4 range matches every address and range inside it. `0.0.0.0/0` is meant as itself, not as "any". */
export function rangeMatcher(range: string): ((text: string) => boolean) | undefined {
  const rangeOf = (text: string): [ipaddr.IPv4, number] | undefined => {
    const whole = text.includes('/') ? text : `${text}/32`
    return ipaddr.IPv4.isValidCIDRFourPartDecimal(whole) ? ipaddr.IPv4.parseCIDR(whole) : undefined
  }
  const outer = rangeOf(range)
  if (!outer?.[1]) return undefined
  return text => {
    const inner = rangeOf(text)
    return inner !== undefined && inner[1] >= outer[1] && inner[0].match(outer)
  }
}
