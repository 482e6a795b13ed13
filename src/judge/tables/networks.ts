import type { Globs } from './globs.js'

/** Keys that may hold where traffic comes from. Inside an inbound rule, any key may. */
export const SOURCES: Globs = `
  *cidr* *source* *ip_range* *ip_rule* *ip_address* *ip_mask remote_ip* *authorized* *allowed* *ranges *allowlist* *allow_list* *whitelist*
  ip_filter*`

/** Blocks in which every range is let in. */
export const INBOUND_BLOCKS: Globs = '*ingress* *inbound* *authorized* allow* ip_filter*'

/** Types that are, or hold, a firewall's rules. */
export const FIREWALLS: Globs = '*ingress* *inbound* *firewall* *security_rule *security_group_rule'

/** Keys and blocks whose ranges are let out, kept out or routed. */
export const NOT_INBOUND: Globs = `
  *egress* *outbound* *destination* dest_* *route* *deny* *denied* *except* *exclude* *blocked* disallowed* traffic_selector*
  *_network_cidr`

/** Types whose ranges say what is routed, tunnelled or watched. */
export const ROUTES_TRAFFIC: Globs = `
  *egress* *outbound* *_route *_routes *_route_table* *_router* *_vpn_* *_tunnel* *_gateway_connection *_local_network_gateway
  *_peering* *_mirror* *_packet_capture *_ipam* *_network_insights_*`

/** By attribute, the values with which a rule, or anything around it, lets nothing in. */
export const LETS_NOTHING_IN: { attributes: Globs; values: Globs }[] = [
  { attributes: 'type direction', values: 'egress outbound out' },
  {
    attributes: 'access action actions rule_action policy mode',
    values: 'deny* drop aws:drop block reject throttle rate_based_ban goto_next',
  },
  { attributes: 'egress disabled private_cluster_enabled', values: 'true' },
  {
    attributes: 'endpoint_public_access public_network_access public_network_access_enabled',
    values: 'false disabled',
  },
]

/** Types that are a single rule, which may be inbound or outbound. */
export const EITHER_DIRECTION: Globs = '*security_group_rule *network_acl_rule'

export const PORTS = [
  ...['from_port', 'to_port', 'port', 'ports', 'port_range', 'port_range_min', 'port_range_max'],
  ...['destination_port_range', 'destination_port_ranges', 'destination_ports'],
]
/** Blocks beside a rule's source that hold its ports. */
export const PORT_BLOCKS = ['allow', 'layer4_configs', 'layer4_config']

/** Lists and blocks without which everyone is let in. `isRepeated`: each entry is a block of its own. */
export const ALLOW_LISTS: { attributes: Globs; types?: Globs; isRepeated?: true }[] = [
  {
    attributes: `*authorized_ip_ranges master_authorized_networks_config web_server_network_access_control public_access_cidrs
      load_balancer_source_ranges ip_range_filter *_bound_cidrs`,
  },
  {
    attributes: 'allowed_ips allowed_ip_ranges',
    types: 'azurerm_search_service azurerm_kusto_cluster google_apikeys_key',
  },
  {
    attributes: 'ip_restriction scm_ip_restriction ip_security_restriction',
    types: 'azurerm_*',
    isRepeated: true,
  },
]

/** By attribute, the values with which nobody gets in when the allow-list is empty. */
export const NEEDS_NO_ALLOW_LIST: typeof LETS_NOTHING_IN = [
  { attributes: '*default_action', values: 'deny' },
  { attributes: 'type', values: 'ClusterIP NodePort' },
]
