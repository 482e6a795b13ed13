import { account, change, hex, keep, unitsOf } from '../build.js'

const CENTRES = { platform: 'CC-1100', learning: 'CC-2310', data: 'CC-4020', marketing: 'CC-5200' }

// Each layer with its owner and its resources, as [address, state].
const LAYERS = {
  '10-network': [
    'platform',
    (name, big) => [
      ['aws_vpc.main', { id: `vpc-0${hex(name, 16)}`, cidr_block: big ? '10.0.0.0/16' : '10.8.0.0/16' }],
      ...['a', 'b', 'c']
        .slice(0, big ? 3 : 2)
        .map(zone => [
          `aws_subnet.private["${zone}"]`,
          { id: `subnet-0${hex(name + zone, 16)}`, availability_zone: `ca-central-1${zone}` },
        ]),
      ...(big ? [0, 1, 2] : [0]).map(index => [
        `aws_nat_gateway.this[${index}]`,
        { id: `nat-0${hex(name + index, 16)}`, connectivity_type: 'public' },
      ]),
    ],
  ],
  '20-eks': [
    'platform',
    (name, big) => [
      ['module.eks.aws_eks_cluster.this[0]', { id: name, name, version: '1.31' }],
      [
        'module.eks.aws_eks_node_group.general',
        { id: `${name}:general`, instance_types: [big ? 'm6i.2xlarge' : 't3.large'] },
      ],
    ],
  ],
  '30-courses': [
    'learning',
    (name, big) => [
      ['aws_rds_cluster.courses', { id: name, engine: 'aurora-mysql', deletion_protection: big }],
      ...(big ? [0, 1] : [0]).map(index => [
        `aws_rds_cluster_instance.courses[${index}]`,
        { id: `${name}-${index}`, instance_class: big ? 'db.r6g.large' : 'db.t4g.medium' },
      ]),
    ],
  ],
  '30-video': [
    'learning',
    name => [
      ['aws_s3_bucket.uploads', { id: `${name}-uploads`, bucket: `${name}-uploads` }],
      [
        'aws_cloudfront_distribution.playback',
        { id: `E${hex(name, 13).toUpperCase()}`, enabled: true, http_version: 'http2' },
      ],
    ],
  ],
  '40-warehouse': [
    'data',
    (name, big) => [
      ['aws_redshift_cluster.main', { id: name, node_type: 'ra3.xlplus', number_of_nodes: big ? 4 : 1 }],
      ['aws_glue_job.nightly', { id: `${name}-nightly`, name: `${name}-nightly`, glue_version: '4.0' }],
    ],
  ],
  '50-site': ['marketing', name => [['aws_s3_bucket.site', { id: name, bucket: name }]]],
  dns: [
    'platform',
    name => [
      ['aws_route53_zone.public', { id: `Z0${hex(name, 18).toUpperCase()}`, name: 'slatebrook.example' }],
    ],
  ],
  registry: [
    'platform',
    () =>
      ['lms', 'grader', 'transcoder'].map(image => [
        `aws_ecr_repository.images["${image}"]`,
        { id: image, name: image, image_tag_mutability: 'IMMUTABLE' },
      ]),
  ],
}

const STACKS = [
  ...['development', 'staging', 'demo', 'production'].flatMap(env =>
    Object.keys(LAYERS)
      .filter(layer => /^\d/.test(layer))
      .map(layer => [env, layer]),
  ),
  ['global', 'dns'],
  ['global', 'registry'],
]

function unitOf([env, layer]) {
  const [team, resourcesOf] = LAYERS[layer]
  const name = `sb-${env}-${layer.replace(/^\d+-/, '')}`
  const base = { Environment: env, ManagedBy: 'terraform' }
  // The data team tagged its owner already, and the learning team used a lower-case key.
  const old = {
    ...base,
    ...(team === 'data' && { Owner: team }),
    ...(team === 'learning' && { owner: team }),
  }
  return [
    `envs/${env}/${layer}`,
    [
      resourcesOf(name, env === 'production').map(([address, state]) =>
        change(
          address,
          { ...state, tags_all: old },
          { tags_all: { ...base, Owner: team, CostCentre: CENTRES[team] } },
        ),
      ),
      layer === '20-eks' &&
        keep('module.eks.aws_iam_role_policy_attachment.cluster', {
          id: `${name}-${account(env)}`,
          role: `${name}-cluster`,
          policy_arn: 'arn:aws:iam::aws:policy/AmazonEKSClusterPolicy',
        }),
      layer === '30-video' &&
        keep('aws_s3_bucket_versioning.uploads', {
          id: `${name}-uploads`,
          versioning_configuration: [{ status: 'Enabled' }],
        }),
    ],
  ]
}

export default {
  name: 'slatebrook',
  story: "An online school adds an owner and a cost centre to the provider's default tags in every stack.",
  units: unitsOf(STACKS, unitOf),
  odd: {},
}
