import { code, say } from '../../model/phrase.js'
import type { Line } from '../../model/plan.js'
import { UNKNOWN, type Value } from '../../model/value.js'
import {
  type Block,
  blocksOf,
  type BuiltInRule,
  type Hit,
  introduced,
  lastKeyOf,
  type Target,
  uncheckedHit,
} from './rule.js'

interface Opening {
  identity: string
  line: Line
  ports: string[]
  isRange: boolean
  isDirectionHidden: boolean
}

const RULE = 'open-to-world'
const EVERY_ADDRESS = ['0.0.0.0/0', '::/0']
const EVERY_SOURCE = /^(?:\*|internet|any)$/i
const SOURCE_KEY = /cidr|source|ip_r(?:ange|ule)|ip_address|remote_ip|authorized|allowed|ranges|^value$/i
const NOT_INBOUND = /egress|outbound|destination|route|deny|except|blocked/i
const INBOUND = /ingress|inbound|firewall|security_(?:group_)?rule|source_ranges/
const PORT_KEYS = [
  'from_port',
  'to_port',
  'port',
  'ports',
  'port_range',
  'destination_port_range',
  'destination_port_ranges',
]
const WEB_PORTS = ['80', '443']
/** The attribute, its old value and its new one. Where public is the default, only a change to it is news. */
const PUBLIC_SWITCHES: [RegExp, RegExp, RegExp][] = [
  [/^publicly_accessible$/, /^/, /^true$/],
  [/^public_network_access|^endpoint_public_access$/, /^false$/, /^true$/],
  [/^acl$/, /^/, /^"public-read/],
  [/^container_access_type$/, /^/, /^"(?:blob|container)"$/],
  [/^default_action$/, /^"Deny"$/, /^"Allow"$/],
  [/^authorization(?:_type)?$/, /./, /^"NONE"$/],
]

/** A network path that the change opens to every address. */
export const openToWorld: BuiltInRule = target => {
  const { change, type, key, show } = target
  if (NOT_INBOUND.test(type.replace(/^\w+?_/, '').replace('route53', ''))) return []
  const opened = introduced(change, side => openingsOf(side, type)).map(
    ({ line, ports, isRange, isDirectionHidden }): Hit => {
      const shown = show(line)
      const arePortsShown = ports.length > 0 && shown.after === line.after
      const what = arePortsShown
        ? say`${ports.length > 1 ? 'ports' : 'port'} ${code(ports.join(isRange ? '-' : ', '))} of ${code(key)}`
        : [code(key)]
      const caveat = isDirectionHidden ? ', unless it is an egress rule, which the text does not show' : ''
      const isUsual = isDirectionHidden || (ports.length > 0 && ports.every(port => WEB_PORTS.includes(port)))
      return {
        rule: RULE,
        severity: isUsual ? 'medium' : 'high',
        verb: 'open',
        object: say`${what} to the world (${code(`${line.path} = ${shown.after ?? ''}`)})${caveat}`,
        line,
      }
    },
  )
  return [...opened, ...switchedPublic(target), ...unchecked(target), ...hiddenSource(target)]
}

function openingsOf(side: Value | undefined, type: string): Opening[] {
  return blocksOf(side, '', key => SOURCE_KEY.test(key)).flatMap(block => {
    if (NOT_INBOUND.test(block.path) || letsNothingIn(block)) return []
    const ports = [
      ...new Set(
        [block, ...blocksOf(block.entries.get('allow'))].flatMap(own => PORT_KEYS.flatMap(own.values)),
      ),
    ]
    const isDirectionHidden =
      block.path === '' &&
      /(?:security_group|network_acl)_rule$/.test(type) &&
      !['type', 'direction', 'egress'].some(key => block.entries.has(key))
    return block.keys.flatMap(key => {
      const isSource =
        key === 'value' ? /authorized|allow/.test(block.path) : SOURCE_KEY.test(key) && !NOT_INBOUND.test(key)
      const isWorld = (value: string): boolean =>
        (isSource && EVERY_ADDRESS.includes(value)) ||
        (key.startsWith('source_address_prefix') && EVERY_SOURCE.test(value)) ||
        (key === 'end_ip_address' && value === '255.255.255.255')
      const path = block.path ? `${block.path}.${key}` : key
      return block
        .values(key)
        .filter(isWorld)
        .map(value => ({
          identity: [path, value, ...ports, ...block.values('protocol'), ...block.values('ip_protocol')].join(
            ' ',
          ),
          line: { path, after: JSON.stringify(value) },
          ports,
          isRange: block.entries.has('to_port'),
          isDirectionHidden,
        }))
    })
  })
}

function letsNothingIn({ values, entries }: Block): boolean {
  const says = ['type', 'direction', 'access', 'action', 'rule_action'].flatMap(values)
  return (
    says.some(word => /^(?:egress|outbound|out|deny.*|drop)$/i.test(word)) ||
    values('egress')[0] === 'true' ||
    values('disabled')[0] === 'true' ||
    values('endpoint_public_access')[0] === 'false' ||
    entries.has('deny')
  )
}

function switchedPublic({ change, key }: Target): Hit[] {
  const isPublic = ({ path, before = '', after = '' }: Line): boolean =>
    PUBLIC_SWITCHES.some(
      ([attribute, from, to]) => attribute.test(lastKeyOf(path)) && from.test(before) && to.test(after),
    )
  return change.lines.filter(isPublic).map(line => ({
    rule: RULE,
    severity: 'high',
    verb: 'open',
    object: say`${code(key)} to the world (${code(line.path)})`,
    line,
  }))
}

function unchecked({ change, type, key }: Target): Hit[] {
  const isUnknownSource = ({ path, after }: Line): boolean =>
    after === UNKNOWN &&
    ((/cidr|source_ranges|source_address/.test(lastKeyOf(path)) && INBOUND.test(`${type} ${path}`)) ||
      (path === 'ingress' && change.action === 'update')) &&
    !NOT_INBOUND.test(path)
  const lines = change.lines.filter(isUnknownSource)
  const [root] = lines.length ? blocksOf(change.after) : []
  if (root && letsNothingIn(root)) return []
  return lines.map(line => uncheckedHit(RULE, line, key))
}

/** Plan text hides the unchanged source of a rule whose port changes. */
function hiddenSource({ change, type, key }: Target): Hit[] {
  const line = change.lines.find(({ path }) => PORT_KEYS.includes(path))
  const [root] = line && change.action !== 'delete' && INBOUND.test(type) ? blocksOf(change.after) : []
  if (
    !line ||
    !root ||
    letsNothingIn(root) ||
    root.keys.some(name => SOURCE_KEY.test(name) || /group|prefix|self/.test(name))
  )
    return []
  return [uncheckedHit(RULE, line, key, ['for a source that the plan does not show'])]
}
