// A seeded generator of estates, each clean or with one kind of fault planted in it.
import { create, destroy, planJson, replace, UNKNOWN, update } from './plans.js'

const SERVICES =
  'api auth billing cart catalog chat checkout email export feed fraud gateway images import-worker inventory ledger loyalty maps media notify orders payouts pricing quotes ranking refunds reports search sessions shipping sms support tax tickets tracking uploads users video wallet webhooks'.split(
    ' ',
  )
const TEAMS = ['growth', 'core', 'risk', 'data', 'retail']
const ENVIRONMENTS = [
  { short: 'prd', name: 'prod', full: 'production', days: 365 },
  { short: 'stg', name: 'staging', full: 'staging', days: 30 },
  { short: 'dev', name: 'dev', full: 'development', days: 7 },
]
const REGIONS = [
  { short: 'use1', name: 'us-east-1' },
  { short: 'euw1', name: 'eu-west-1' },
  { short: 'aps2', name: 'ap-southeast-2' },
]

/** `regions` and `environments`: whether the name tells them. */
const SCHEMES = [
  { environments: true, nameOf: ({ env, service }) => `${env.name}/${service}` },
  {
    environments: true,
    regions: true,
    nameOf: ({ env, region, service }) => `acme-${env.name}/${region.name}/${service}`,
  },
  { environments: true, nameOf: ({ env, service }) => `${service}-${env.short}` },
  {
    environments: true,
    regions: true,
    nameOf: ({ env, region, service }) =>
      `${env.short}_${region.short}_${service}`.replaceAll('-', '_').toUpperCase(),
  },
  {
    environments: true,
    nameOf: ({ env, team, service }) =>
      team === 'core' ? `live/${env.name}/${service}` : `live/${team}/${env.name}/${service}`,
  },
  { nameOf: ({ service }) => service },
]

const APP = 'acme_app.main'
const setApp =
  values =>
  ({ app }) =>
    Object.assign(app.after, values)

/** Each changes one unit's parts. `cohorts`: it needs names that tell the environment, and goes in a prod unit. */
export const FAULTS = {
  'another value': { plant: setApp({ timeout: 5 }) },
  'another value in three units': { plant: setApp({ timeout: 5 }), units: 3 },
  'another old value': { plant: ({ app }) => (app.before.timeout = 600) },
  'a line missing': { plant: setApp({ timeout: 30 }) },
  'a line too many': { plant: setApp({ public: true }) },
  'a resource missing': { plant: parts => delete parts.task, address: 'acme_task.main' },
  'a resource too many': {
    plant: parts => (parts.extra = destroy('acme_disk.data')),
    address: 'acme_disk.data',
  },
  'another action': {
    plant: ({ app }) => Object.assign(app, { actions: ['delete', 'create'], forcedBy: ['timeout'] }),
  },
  'another order of replacement': { plant: ({ task }) => task.actions.reverse(), address: 'acme_task.main' },
  'no changes': { plant: parts => Object.keys(parts).forEach(key => delete parts[key]) },
  "another unit's name": {
    plant: ({ app }, { service }, other) =>
      (app.after.log_bucket = app.after.log_bucket.replace(`${service}-logs`, `${other.service}-logs`)),
  },
  "another cohort's value": { plant: setApp({ retention: 7 }), cohorts: true },
  "another cohort's account": {
    plant: ({ app }, { env }, _, accounts) =>
      (app.after.key = app.after.key.replace(accounts[env.name], accounts.dev)),
    cohorts: true,
  },
  "a cohort's resource missing": {
    plant: parts => delete parts.alarm,
    cohorts: true,
    address: 'acme_alarm.errors',
  },
  'a broken ratio': { plant: ({ app }) => (app.after.memory = `${parseInt(app.before.memory) * 4}Gi`) },
  'a broken tie': { plant: ({ app }) => (app.after.health_port = app.before.port + 1) },
  'a size of its own': { plant: setApp({ size: 'metal-96' }), fewest: 30 },
  'a broken shape': { plant: setApp({ digest: 'latest' }) },
  'a broken range': { plant: setApp({ cidr: '0.0.0.0/0' }) },
  'an element too many in a JSON string': {
    plant: ({ app }) =>
      (app.after.policy = app.after.policy.replace('"store:Put"', '"store:Put","store:Delete"')),
  },
  'another line in a heredoc': {
    plant: ({ app }) =>
      (app.after.values = app.after.values.replace('minVersion: "1.3"', 'minVersion: "1.0"')),
  },
}

/** A small generator whose numbers depend on nothing but the seed. */
export function randomFrom(seed) {
  let state = seed >>> 0
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    const mixed = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d)
    return ((mixed ^ (mixed >>> 13)) >>> 0) / 2 ** 32
  }
  const between = (least, most) => least + Math.floor(next() * (most - least + 1))
  const pick = items => items[between(0, items.length - 1)]
  const some = (items, count) =>
    items
      .map(item => [next(), item])
      .sort(([a], [b]) => a - b)
      .slice(0, count)
      .map(([, item]) => item)
  return {
    between,
    pick,
    some,
    digits: (count, base = 10) =>
      Array.from({ length: count }, () => between(0, base - 1).toString(base)).join(''),
  }
}

/** Plan files for the library, and the names of the units that are odd. */
export function estateOf(seed, faultName) {
  const random = randomFrom(seed)
  const { plant, cohorts, units: faulty = 1, fewest = 0, address = APP } = FAULTS[faultName] ?? {}
  const scheme = random.pick(cohorts ? SCHEMES.filter(({ environments }) => environments) : SCHEMES)
  const environments = scheme.environments ? ENVIRONMENTS : ENVIRONMENTS.slice(0, 1)
  const accounts = Object.fromEntries(ENVIRONMENTS.map(({ name }) => [name, random.digits(12)]))
  const count = Math.ceil(
    random.between(Math.max(15, fewest), scheme.environments ? 90 : 40) / environments.length,
  )
  const units = random.some(SERVICES, count).flatMap(service => {
    const shared = {
      service,
      team: random.pick(TEAMS),
      port: random.between(3000, 9000),
      queues: random.some(['jobs', 'retries', 'events', 'audit', 'mail'], random.between(1, 3)),
    }
    return environments.map(env => ({
      ...shared,
      env,
      region: scheme.regions ? random.pick(REGIONS) : REGIONS[0],
    }))
  })
  const odd = plant
    ? random.some(
        units.filter(({ env }) => !cohorts || env.name === 'prod'),
        faulty,
      )
    : []
  const files = units.map(unit => {
    const parts = partsOf(unit, accounts, random)
    if (odd.includes(unit))
      plant(parts, unit, random.pick(units.filter(({ service }) => service !== unit.service)), accounts)
    return { path: `${scheme.nameOf(unit)}.json`, content: planJson(Object.values(parts).flat()) }
  })
  return { files, odd: odd.map(scheme.nameOf).sort(), address }
}

function partsOf({ service, env, region, team, port, queues }, accounts, random) {
  const inside = random.pick(['', 'module.app.', `module.${service.replace('-', '_')}.module.runtime.`])
  const memory = random.pick([2, 4, 8, 16])
  const policy = actions =>
    JSON.stringify({
      Statement: [{ Action: actions, Resource: `arn:acme:store:::${service}-${env.name}/*` }],
    })
  const values = version =>
    `replicas: ${2 + (port % 4)}\ningress:\n  host: ${service}.${env.full}.example.com\n  tls:\n    minVersion: "${version}"\n`
  const before = {
    id: random.digits(17, 16),
    region: region.name,
    port,
    timeout: 30,
    retention: 14,
    memory: `${memory}Gi`,
    size: 'legacy',
    digest: random.digits(40, 16),
    cidr: '10.0.0.0/8',
    policy: policy(['store:Get']),
    values: values('1.2'),
  }
  const after = {
    timeout: 60,
    log_bucket: `acme-${env.full}-${service}-logs`,
    retention: env.days,
    memory: `${memory * 1.5}Gi`,
    health_port: port,
    size: random.pick(['small-2', 'medium-4', 'large-8']),
    digest: random.digits(40, 16),
    cidr: `10.${random.between(0, 255)}.${random.between(0, 15) * 16}.0/20`,
    key: `arn:acme:keys:${region.name}:${accounts[env.name]}:key/${random.digits(16, 16)}`,
    tags: { Team: team, Service: service.toUpperCase() },
    policy: policy(random.some(['store:Get', 'store:List', 'store:Put'], 3)),
    values: values('1.3'),
  }
  return {
    app: update(inside + APP, before, after),
    task: replace(
      `${inside}acme_task.main`,
      { image: `${service}:1.4`, id: random.digits(8) },
      { image: `${service}:1.5`, id: UNKNOWN },
      ['create', 'delete'],
    ),
    queues: queues.map(key =>
      update(
        `${inside}acme_queue.this["${key}"]`,
        { wait: 0 },
        { wait: 20, dead_letter: `${service}-${key}-dead` },
      ),
    ),
    ...(env.name === 'prod' && {
      alarm: create(`${inside}acme_alarm.errors`, { name: `${service}-errors`, threshold: 5, id: UNKNOWN }),
    }),
  }
}
