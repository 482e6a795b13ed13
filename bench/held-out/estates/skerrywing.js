import { account, change, keep, unitsOf } from '../build.js'
import { UNKNOWN } from '../forms.js'

// Each application with its runtime and its functions.
const APPS = {
  fares: ['python3.9', ['quote', 'refresh']],
  checkin: ['nodejs18.x', ['api']],
  'boarding-pass': ['nodejs18.x', ['render', 'wallet']],
  baggage: ['python3.8', ['scan', 'trace', 'notify']],
  'crew-roster': ['python3.11', ['sync']],
  seatmap: ['nodejs16.x', ['api']],
}
const PLACES = [
  ['test', 'eu-north-1'],
  ['prod', 'eu-north-1'],
  ['prod', 'us-east-1'],
  ['prod', 'ap-southeast-1'],
]

// A layer's version number differs from region to region.
const LAYER_VERSIONS = { 'eu-north-1': 41, 'us-east-1': 38, 'ap-southeast-1': 17 }
const layerOf = (region, language, step) =>
  `arn:aws:lambda:${region}:${account('skerrywing tools')}:layer:telemetry-${language}:${LAYER_VERSIONS[region] + step}`

function unitOf([app, env, region]) {
  const unit = `${app}/${env}.${region}`
  const [runtime, functions] = APPS[app]
  const [language, target] = runtime.startsWith('python') ? ['python', 'python3.12'] : ['node', 'nodejs22.x']
  const layerRegion = unit === 'checkin/prod.ap-southeast-1' ? 'us-east-1' : region
  const functionOf = (label, index) => {
    const name = `${app}-${label}-${env}`
    const arn = `arn:aws:lambda:${region}:${account(`skerrywing ${env}`)}:function:${name}`
    const version = String(9 + name.length + index)
    return [
      change(
        `module.${label}.aws_lambda_function.this`,
        {
          id: name,
          function_name: name,
          arn,
          qualified_arn: `${arn}:${version}`,
          version,
          runtime,
          handler: language === 'python' ? 'app.handler' : 'index.handler',
          memory_size: env === 'prod' ? 1024 : 256,
          timeout: label === 'api' ? 10 : 60,
          publish: env === 'prod',
          layers: [layerOf(region, language, app === 'baggage' ? -4 : 0)],
          environment: [{ variables: { STAGE: env } }],
        },
        {
          runtime: target,
          layers: [layerOf(layerRegion, language, 2)],
          ...(env === 'prod' && { version: UNKNOWN, qualified_arn: UNKNOWN }),
        },
      ),
      env === 'prod' &&
        change(
          `module.${label}.aws_lambda_alias.live[0]`,
          { id: `${arn}:live`, name: 'live', function_name: name, function_version: version },
          { function_version: UNKNOWN },
        ),
      keep(`module.${label}.aws_cloudwatch_log_group.this`, {
        id: `/aws/lambda/${name}`,
        name: `/aws/lambda/${name}`,
        retention_in_days: 30,
      }),
    ]
  }
  return [unit, functions.map(functionOf)]
}

export default {
  name: 'skerrywing',
  story: 'An airline moves its Lambda functions to current runtimes, with a matching telemetry layer.',
  units: unitsOf(
    Object.keys(APPS).flatMap(app => PLACES.map(place => [app, ...place])),
    unitOf,
  ),
  odd: {
    'checkin/prod.ap-southeast-1': {
      address: 'module.api.aws_lambda_function.this',
      why: 'The new layer is the one of us-east-1, not of its own region.',
    },
  },
}
