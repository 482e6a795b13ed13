import { account, change, hex, keep, number, replace, unitsOf } from '../build.js'
import { UNKNOWN } from '../forms.js'

const TENANTS = [
  ['t001-abbot-lane', 'us-east-1', 'large', { legacy: true }],
  ['t002-birchall', 'eu-west-2', 'small', { legacy: true }],
  ['t004-corvin-partners', 'us-east-1', 'medium', { legacy: true, ocr: true }],
  ['t007-dunmarrow', 'eu-west-2', 'large', { ocr: true }],
  ['t008-elsted', 'eu-central-1', 'small'],
  ['t011-farrow-keel', 'us-east-1', 'small', { behind: true }],
  ['t012-greyling', 'ap-southeast-2', 'medium'],
  ['t015-holt-imber', 'us-east-1', 'medium'],
  ['t016-jessop', 'eu-west-2', 'small'],
  ['t019-kranich', 'eu-central-1', 'large', { ocr: true }],
  ['t020-lemaire', 'ca-central-1', 'medium'],
  ['t023-mossop', 'ap-southeast-2', 'small', { behind: true }],
  ['t024-nyberg', 'eu-central-1', 'medium'],
  ['t027-oakhurst', 'us-east-1', 'large'],
  ['t028-pell-quist', 'us-east-1', 'small', { ocr: true }],
  ['t031-rowntree', 'eu-west-2', 'medium'],
  ['sales-demo', 'us-east-1', 'small'],
  ['internal-canary', 'us-east-1', 'small', { done: true }],
]
const SIZES = { small: ['m6i.large', 2], medium: ['m6i.xlarge', 3], large: ['m6i.2xlarge', 6] }

// An image has a different id in each region.
const imageOf = (region, role, month) => `ami-0${hex(region + role + month, 16)}`

function unitOf([tenant, region, size, { legacy, ocr, behind, done } = {}]) {
  const slug = tenant.replace(/^t\d+-/, '')
  const module = legacy ? 'module.stack' : 'module.tenant'
  const [type, count] = SIZES[size]
  const month = done ? 'april' : behind ? 'february' : 'march'
  const fleetOf = (role, suffix = '') => {
    const name = `${slug}-${role}`
    const latest = number(name, 4, 40)
    const id = `lt-0${hex(name, 16)}`
    return [
      change(
        `${module}.aws_launch_template.${role}${suffix}`,
        {
          id,
          name,
          image_id: imageOf(region, role, month),
          instance_type: role === 'ocr' ? 'c6i.2xlarge' : type,
          latest_version: latest,
          tags: { Tenant: slug },
        },
        done ? {} : { image_id: imageOf(region, role, 'april'), latest_version: UNKNOWN },
      ),
      keep(`${module}.aws_autoscaling_group.${role}${suffix}`, {
        id: name,
        name,
        min_size: count,
        max_size: count * 2,
        launch_template: [{ id, version: '$Latest' }],
      }),
    ]
  }
  const refresh = { id: String(number(slug, 1e14, 2e14)), triggers: { image: imageOf(region, 'app', month) } }
  const address = `${module}.null_resource.instance_refresh`
  return [
    `tenants/${tenant}`,
    [
      fleetOf('app'),
      ocr && fleetOf('ocr', '[0]'),
      done
        ? keep(address, refresh)
        : {
            ...replace(address, refresh, { triggers: { image: imageOf(region, 'app', 'april') } }, [
              'triggers',
            ]),
            createFirst: true,
          },
      keep(`${module}.aws_kms_alias.documents`, {
        id: `alias/${slug}-documents`,
        name: `alias/${slug}-documents`,
        arn: `arn:aws:kms:${region}:${account(tenant)}:alias/${slug}-documents`,
      }),
    ],
  ]
}

export default {
  name: 'deedwright',
  story: 'A legal software firm rolls the monthly machine images out to its single-tenant stacks.',
  units: unitsOf(TENANTS, unitOf),
  odd: {},
}
