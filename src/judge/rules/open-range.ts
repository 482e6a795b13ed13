import type { DiffLeaf } from '../../diff/lines.js'
import { remembered } from '../../model/collections.js'
import type { Diff, Side } from '../../model/diff.js'
import { spotOf } from '../../model/spot.js'
import { isEveryAddress } from '../../model/networks.js'
import type { Hazard } from '../../model/risk.js'
import type { Severity } from '../../model/settings.js'
import { UNKNOWN } from '../../model/value.js'
import { isAmong, snakeCase } from '../tables/globs.js'
import {
  EITHER_DIRECTION,
  FIREWALLS,
  INBOUND_BLOCKS,
  LETS_NOTHING_IN,
  NOT_INBOUND,
  PORTS,
  ROUTES_TRAFFIC,
  SOURCES,
} from '../tables/networks.js'
import { isSetting, rootOf, type Scalar, type SideOfObject } from './objects.js'
import { type BuiltInRule, type Hit, type Target, uncheckedHit } from './rule.js'
import { isWithin, letsNothingIn, PING, type Span, type Traffic, trafficOf } from './traffic.js'

/** A source that stands for every address, with the traffic that its firewall rule lets through. */
interface Opening extends Traffic {
  rule: Diff
  /** Its path and value. */
  source: string
  node: Diff
  isDirectionHidden: boolean
}

const WEB_PORTS = [80, 443]
/** Every operating system's range of ephemeral ports starts at or above `from`, and ends at or above `to`. */
const EPHEMERAL = { from: 1024, to: 60_999 }

const isInside = (blocks: string, path: string): boolean => path.split('.').some(key => isAmong(blocks, key))
const routesTraffic = remembered((type: string) => isAmong(ROUTES_TRAFFIC, type))

/** A rule that the change opens to every address. The rule is judged whole: its direction, action, protocol and ports. */
export const openRange: BuiltInRule = target => {
  const { unit, change, type } = target
  if (change.action === 'delete' || routesTraffic(type)) return []
  const openings = openingsOf(change.diff, 'after', type)
  const old = openings.length ? openingsOf(change.diff, 'before', type) : []
  const opened = openings.flatMap((opening): Hit[] => {
    const { node, ports, isRange, isDirectionHidden } = opening
    const spans = newSpansOf(opening, old)
    if (spans.length === 0) return []
    const hazard: Hazard = {
      kind: 'open-range',
      ports: ports.map(port => spotOf(unit, change, port.node)),
      isRange,
      isPing: opening.spans.every(({ protocol }) => protocol === PING),
      isDirectionHidden,
    }
    const severity = severityOf(spans, target)
    return [
      {
        rule: 'open-to-world',
        severity: severity === 'high' && isDirectionHidden ? 'medium' : severity,
        hazard,
        node,
      },
    ]
  })
  return [...opened, ...unknownSources(target), ...hiddenSource(target)]
}

/** The ports that were not open to this source before, by the same rule or by one that is removed. */
function newSpansOf({ rule, source, spans }: Opening, old: Opening[]): Span[] {
  const open = old
    .filter(
      opening => opening.source === source && (opening.rule === rule || opening.rule.action === 'delete'),
    )
    .flatMap(opening => opening.spans)
  return spans.filter(span => !open.some(other => isWithin(span, other)))
}

function severityOf(spans: Span[], { type, change }: Target): Severity {
  // A network ACL is stateless, so replies need the ephemeral ports. A VPC's default ACL starts out open.
  const isForReplies =
    type.includes('network_acl') &&
    spans.every(({ from, to }) => from >= EPHEMERAL.from && to >= EPHEMERAL.to)
  if (isForReplies || (type === 'aws_default_network_acl' && change.action === 'create')) return 'low'
  const isUsual = ({ protocol, from, to }: Span): boolean =>
    protocol === PING || (from === to && WEB_PORTS.includes(from))
  return spans.every(isUsual) ? 'medium' : 'high'
}

function openingsOf(diff: Diff, side: Side, type: string): Opening[] {
  return rootOf(diff, side)
    .descendants(isSetting)
    .flatMap(rule => {
      const sources = worldwideSources(rule)
      if (sources.length === 0 || isInside(NOT_INBOUND, rule.path) || rule.lineage.some(letsNothingIn))
        return []
      const traffic = trafficOf(rule)
      const isDirectionHidden =
        rule.path === '' &&
        isAmong(EITHER_DIRECTION, type) &&
        !['type', 'direction', 'egress'].some(key => rule.has(key))
      return sources.map(({ node, value, key }) => ({
        rule: rule.node,
        source: `${rule.pathOf(key)} ${value}`,
        node,
        ...traffic,
        isDirectionHidden,
      }))
    })
}

function worldwideSources(rule: SideOfObject): (Scalar & { key: string })[] {
  return (rule.node.children ?? []).flatMap(({ key = '' }) => {
    if (!maySayWhoConnects(key) && !isInboundBlock(rule.path)) return []
    const isWorld = ({ value }: Scalar): boolean =>
      isEveryAddress(value) ||
      (/^source_?address_?prefix/i.test(key) && /^(?:\*|internet|any)$/i.test(value)) ||
      (key === 'end_ip_address' && value === '255.255.255.255')
    const found = rule.scalars(key).filter(isWorld)
    return found.length && isAmong(NOT_INBOUND, snakeCase(key))
      ? []
      : found.map(scalar => ({ ...scalar, key }))
  })
}

const maySayWhoConnects = remembered((key: string) => isAmong(SOURCES, snakeCase(key)))
const isInboundBlock = remembered((path: string) => isInside(INBOUND_BLOCKS, path))

function unknownSources({ change, type, lines }: Target): Hit[] {
  const isUnknownSource = ({ path, after }: DiffLeaf): boolean =>
    after === UNKNOWN &&
    ((/(?:cidr|source_ranges|source_address)[^.]*$/.test(path) &&
      (isAmong(FIREWALLS, type) || isInside(`${FIREWALLS} source_ranges`, path))) ||
      (path === 'ingress' && change.action === 'update')) &&
    !isInside(NOT_INBOUND, path)
  const unknown = lines.filter(isUnknownSource)
  if (unknown.length === 0 || letsNothingIn(rootOf(change.diff, 'after'))) return []
  return unknown.map(({ nodes }) => uncheckedHit('open-to-world', nodes.at(-1)))
}

/** Plan text hides the unchanged source of a rule whose port changes, or which starts to let traffic in. */
function hiddenSource({ change, type, lines }: Target): Hit[] {
  if (!isAmong(FIREWALLS, type)) return []
  const rule = rootOf(change.diff, 'after')
  const wasClosed = letsNothingIn(rootOf(change.diff, 'before'))
  const line = lines.find(({ path }) =>
    wasClosed ? LETS_NOTHING_IN.some(({ attributes }) => isAmong(attributes, path)) : PORTS.includes(path),
  )
  const showsSource = rule.keys.some(key => maySayWhoConnects(key) || /group|prefix|self|match/.test(key))
  if (!line || showsSource || letsNothingIn(rule)) return []
  return [
    {
      ...uncheckedHit('open-to-world', line.nodes.at(-1), 'hidden-source'),
      severity: wasClosed ? 'medium' : 'low',
    },
  ]
}
