import { isAmong } from '../tables/globs.js'
import { LETS_NOTHING_IN, PORT_BLOCKS, PORTS } from '../tables/networks.js'
import type { Scalar, SideOfObject } from './objects.js'

/** What a firewall's rule lets through. */
export interface Traffic {
  /** The ports as the plan has them. Empty if all are open, or the protocol has none. */
  ports: Scalar[]
  /** The two ports are the ends of a range. */
  isRange: boolean
  spans: Span[]
}

export interface Span {
  protocol: string
  from: number
  to: number
}

export const PING = 'icmp'
const EVERY_PROTOCOL = 'all'
const LAST_PORT = 65_535
const SPELLINGS = new Map([
  ...['-1', '*', 'any'].map(word => [word, EVERY_PROTOCOL] as const),
  ...['1', '58', 'icmpv6'].map(word => [word, PING] as const),
  ['6', 'tcp'],
  ['17', 'udp'],
])

export function trafficOf(rule: SideOfObject): Traffic {
  const blocks = PORT_BLOCKS.flatMap(key => rule.objectsUnder(key))
  const parts = (blocks.length ? blocks : [rule]).map(partOf)
  const opensAll = parts.some(({ ports, spans }) => ports.length === 0 && spans[0]?.protocol !== PING)
  const ports = new Map(parts.flatMap(part => (opensAll ? [] : part.ports)).map(port => [port.value, port]))
  return {
    ports: [...ports.values()],
    isRange: ports.size > 1 && parts.some(({ isRange }) => isRange),
    spans: parts.flatMap(({ spans }) => spans),
  }
}

function partOf(part: SideOfObject): Traffic {
  const [word = ''] = [...part.values('protocol'), ...part.values('ip_protocol')].map(protocolName =>
    protocolName.toLowerCase(),
  )
  const protocol = SPELLINGS.get(word) ?? word
  // AWS ignores the ports of protocol -1, unlike Azure with `*`. ICMP's ports are its type and code.
  const ports =
    word === '-1' || word === EVERY_PROTOCOL || protocol === PING
      ? []
      : PORTS.flatMap(key => part.scalars(key))
  const isRange = ports.length > 1 && (part.has('to_port') || part.has('port_range_max'))
  const values = ports.map(({ value }) => value)
  const spans = (isRange ? [values.join('-')] : values.length ? values : ['*']).map((text): Span => {
    const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? []
    return { protocol, from: Number(from ?? 0), to: Number(to ?? LAST_PORT) }
  })
  return { ports, isRange, spans }
}

export function isWithin({ protocol, from, to }: Span, other: Span): boolean {
  return [protocol, EVERY_PROTOCOL].includes(other.protocol) && from >= other.from && to <= other.to
}

export function letsNothingIn(rule: SideOfObject): boolean {
  return rule.has('deny') || says(rule, LETS_NOTHING_IN)
}

export function says(object: SideOfObject, rows: typeof LETS_NOTHING_IN): boolean {
  return object.keys.some(key =>
    rows.some(
      ({ attributes, values }) =>
        isAmong(attributes, key) && object.values(key).some(value => isAmong(values, value)),
    ),
  )
}
