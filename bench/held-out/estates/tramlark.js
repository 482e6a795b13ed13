import { change, keep, unitsOf } from '../build.js'
import { UNKNOWN } from '../forms.js'

// Cluster, ingress replicas, and the installed versions of ingress-nginx and cert-manager.
const CLUSTERS = [
  ['lab', 1, '4.12.0', 'v1.17.1'],
  ['integration', 1, '4.11.3', 'v1.16.2'],
  ['preprod', 2, '4.11.3', 'v1.16.2'],
  ['oslo', 4, '4.11.3', 'v1.16.2'],
  ['bergen', 2, '4.11.2', 'v1.16.1'],
  ['helsinki', 4, '4.11.3', 'v1.16.2'],
  ['tallinn', 2, '4.11.3', 'v1.16.2'],
  ['lyon', 3, '4.10.4', 'v1.16.1'],
  ['porto', 3, '4.11.3', 'v1.16.2'],
  ['graz', 2, '4.11.2', 'v1.16.2'],
  ['ghent', 2, '4.11.3', 'v1.17.1'],
  ['backoffice', 2, '4.10.4', 'v1.16.1'],
]

function unitOf([cluster, replicas, nginx, certManager]) {
  const release = (address, name, chart, repository, from, to, values, nextValues = values) =>
    change(
      address,
      {
        id: name,
        name,
        namespace: chart,
        chart,
        repository,
        version: from,
        values: [values],
        atomic: true,
        timeout: 600,
        metadata: [{ name, chart, version: from }],
      },
      from === to ? {} : { version: to, values: [nextValues], metadata: UNKNOWN },
    )
  const ingress = (label, className) => {
    const values = (...more) =>
      [
        'controller:',
        `  replicaCount: ${replicas}`,
        `  ingressClass: ${className}`,
        ...more,
        '  extraArgs:',
        `    default-ssl-certificate: ingress-nginx/${cluster}-wildcard`,
        '',
      ].join('\n')
    return release(
      `module.addons.helm_release.${label}`,
      className,
      'ingress-nginx',
      'https://kubernetes.github.io/ingress-nginx',
      nginx,
      cluster === 'porto' ? '4.1.2' : '4.12.1',
      values(),
      values('  allowSnippetAnnotations: false'),
    )
  }
  return [
    `k8s-${cluster}`,
    [
      keep('module.addons.kubernetes_namespace.ingress', {
        id: 'ingress-nginx',
        metadata: [{ name: 'ingress-nginx' }],
      }),
      ingress('ingress', 'nginx'),
      ['oslo', 'helsinki', 'backoffice'].includes(cluster) &&
        ingress('ingress_internal[0]', 'nginx-internal'),
      release(
        'module.addons.helm_release.cert_manager',
        'cert-manager',
        'cert-manager',
        'https://charts.jetstack.io',
        certManager,
        'v1.17.1',
        'crds:\n  enabled: true\n',
      ),
      replicas > 1 &&
        keep('kubernetes_priority_class.ticketing', {
          id: 'ticketing',
          value: 100000,
          global_default: false,
        }),
    ],
  ]
}

export default {
  name: 'tramlark',
  story: 'A transit ticketing firm upgrades ingress-nginx and cert-manager in the cluster of each city.',
  units: unitsOf(CLUSTERS, unitOf),
  odd: {
    'k8s-porto': {
      address: 'module.addons.helm_release.ingress',
      why: 'The chart goes back to 4.1.2; everywhere else it goes up to 4.12.1.',
    },
  },
}
