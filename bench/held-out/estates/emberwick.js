import { change, keep, unitsOf } from '../build.js'

const TARGET = '1.31.6-gke.1064001'
const [OLDER, OLD, RECENT] = ['1.30.5-gke.1443001', '1.30.9-gke.1127000', '1.31.4-gke.1372000']
const MACHINES = {
  system: 'e2-standard-4',
  match: 'c2d-highcpu-16',
  lobby: 'n2-standard-8',
  spot: 'n2d-standard-16',
  gpu: 'g2-standard-8',
  runners: 'c3-standard-22',
}

const CLUSTERS = [
  ['canary-usc1', 'us-central1', TARGET, ['system', 'match']],
  ['dev-usc1', 'us-central1', RECENT, ['system', 'spot']],
  ['qa-usc1', 'us-central1', RECENT, ['system', 'match']],
  ['loadtest-use4', 'us-east4', OLD, ['system', 'match', 'spot']],
  ['live-usc1', 'us-central1', OLD, ['system', 'match', 'lobby']],
  ['live-use4', 'us-east4', OLD, ['system', 'match', 'lobby']],
  ['live-euw1', 'europe-west1', OLD, ['system', 'match', 'lobby', 'spot']],
  ['live-euw3', 'europe-west3', OLD, ['system', 'match', 'lobby']],
  ['live-ane1', 'asia-northeast1', OLD, ['system', 'match', 'lobby']],
  ['live-ase1', 'asia-southeast1', OLDER, ['system', 'match']],
  ['live-sae1', 'southamerica-east1', OLDER, ['system', 'match']],
  ['live-ause1', 'australia-southeast1', OLD, ['system', 'match']],
  ['build-farm', 'us-central1', OLD, ['system', 'runners']],
  ['ml', 'us-west1', OLDER, ['system', 'gpu']],
]

function unitOf([name, location, version, pools]) {
  const isLive = name.startsWith('live')
  const project = isLive ? 'emberwick-live' : 'emberwick-studio'
  const id = `projects/${project}/locations/${location}/clusters/${name}`
  const module = ['build-farm', 'ml'].includes(name) ? 'module.cluster' : 'module.gke'
  const surge = count => [{ max_surge: count, max_unavailable: 0, strategy: 'SURGE' }]
  const wanted = surge(isLive ? 3 : 2)
  return [
    `gke-${name}`,
    [
      keep('google_compute_subnetwork.nodes', {
        id: `projects/${project}/regions/${location}/subnetworks/${name}`,
        name,
        private_ip_google_access: true,
      }),
      change(
        `${module}.google_container_cluster.primary`,
        { id, name, project, location, min_master_version: version, deletion_protection: isLive },
        { min_master_version: TARGET },
      ),
      pools.map(pool =>
        change(
          `${module}.google_container_node_pool.pools["${pool}"]`,
          {
            id: `${id}/nodePools/${pool}`,
            name: pool,
            cluster: name,
            version,
            autoscaling: [{ min_node_count: isLive ? 3 : 0, max_node_count: isLive ? 60 : 6 }],
            node_config: [{ machine_type: MACHINES[pool], spot: pool === 'spot' }],
            upgrade_settings: version === TARGET ? wanted : surge(1),
          },
          { version: TARGET, upgrade_settings: wanted },
        ),
      ),
      pools.includes('match') &&
        keep('google_compute_firewall.game_udp', {
          id: `projects/${project}/global/firewalls/${name}-udp`,
          name: `${name}-udp`,
          allow: [{ protocol: 'udp', ports: ['7000-8000'] }],
        }),
      // The API adds an etag to the dashboard's JSON: a permanent diff.
      name === 'loadtest-use4' &&
        change(
          'google_monitoring_dashboard.load',
          {
            id: `projects/${project}/dashboards/load`,
            dashboard_json: JSON.stringify({ displayName: 'Load test', etag: '5c1e0b7a' }),
          },
          { dashboard_json: JSON.stringify({ displayName: 'Load test' }) },
        ),
    ],
  ]
}

export default {
  name: 'emberwick',
  story: 'A games studio upgrades its GKE clusters and lets the node pools surge faster.',
  units: unitsOf(CLUSTERS, unitOf),
  odd: {},
}
