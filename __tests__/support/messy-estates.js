// A seeded generator of estates as untidy as real ones, each clean or with one fault in one unit.
// A unit is odd only where its plan, beside the others, would tell a reviewer so.
import { isDeepStrictEqual as same } from 'node:util'
import { randomFrom } from './estates.js'
import { STORIES } from './messy-stories.js'
import { planJson, planText, UNKNOWN } from './plans.js'

const SERVICES =
  'accounts adverts basket bookings claims consent coupons courier disputes documents fleet forecast giftcards identity invoices kyc listings mailer menus onboarding partners payroll profiles ratings receipts recommend referrals rota routing scoring sellers settlement stock surveys telemetry tenants transcode trips vouchers warehouse'.split(
    ' ',
  )
const TEAMS = ['commerce', 'platform', 'finance', 'mobility']
const KEYS = ['main', 'internal', 'eu', 'batch', 'legacy', 'blue']
const ITEMS = ['archive', 'events', 'inbox', 'outbox', 'scratch', 'uploads']
const WORDS = { prod: ['prod', 'production', 'live'], staging: ['staging', 'stage'], dev: ['dev'] }
const PATHS = [
  ({ word, service }) => `${word}/${service}`,
  ({ word, service }) => `services/${service}/${word}`,
  ({ word, service }) => `${service}-${word}`,
  ({ word, service, team }) => `teams/${team}/${word}/${service}`,
]
const LATEST = 3

/** Spoils what one resource becomes, in the story's own way. */
const spoil =
  how =>
  ({ resources, story, elsewhere }) => {
    const resource = resources.find(({ role }) => role === (story.on?.[how] ?? 'main'))
    story.faults[how](resource.after, elsewhere)
    return [resource]
  }
const withRole = (resources, wanted) => resources.filter(({ role }) => role === wanted)

/** Each alters one unit's resources, and returns those at which a finding may point. */
export const MESSY_FAULTS = {
  'extra destroy': ({ resources }) =>
    withRole(resources, 'store').map(store => Object.assign(store, { after: undefined })),
  'forced replacement': ({ resources, story }) => {
    const [main] = withRole(resources, 'main')
    const [attribute, value] = story.forced
    main.after[attribute] = value
    main.forcedBy = [attribute]
    return [main]
  },
  'dropped list item': spoil('drop'),
  'a default that flips': spoil('flip'),
  "wrong environment's value": spoil('environment'),
  "another unit's name": ({ resources, unit, other }) => {
    const [main] = withRole(resources, 'main')
    const word = new RegExp(`\\b${unit.service}\\b`, 'g')
    main.after = JSON.parse(JSON.stringify(main.after).replace(word, other.service))
    main.forcedBy = ['name']
    return [main]
  },
  'order of magnitude': spoil('magnitude'),
  downgrade: spoil('downgrade'),
  'forgotten moved block': ({ resources }) => {
    const [renamed] = withRole(resources, 'renamed')
    const old = { address: renamed.movedFrom, before: renamed.before }
    Object.assign(renamed, { before: undefined, movedFrom: undefined })
    resources.push(old)
    return [old, renamed]
  },
  'shifted count index': ({ resources }) =>
    withRole(resources, 'counted').map((item, index, all) =>
      Object.assign(item, { after: all[index + 1]?.after, forcedBy: all[index + 1] && ['name'] }),
    ),
  'empty state': ({ resources }) =>
    resources.map(resource => Object.assign(resource, { before: undefined, movedFrom: undefined })),
  'creates what peers update': ({ resources }) => [
    Object.assign(withRole(resources, 'main')[0], { before: undefined }),
  ],
  'left out of the rollout': ({ resources }) => {
    for (const resource of resources.filter(({ role }) => role !== 'noise'))
      Object.assign(resource, {
        address: resource.movedFrom ?? resource.address,
        after: resource.before,
        movedFrom: undefined,
      })
    return []
  },
  'widened CIDR': spoil('widen'),
}

/**
 * Plan files for the library, the odd units, the addresses of the fault (none where it is the whole
 * unit's), and what is untidy about each unit, to explain a false alarm with.
 */
export function messyEstateOf(seed, fault) {
  const random = randomFrom(Math.imul(seed, 0x9e3779b1))
  const storyName = random.pick(Object.keys(STORIES))
  const story = STORIES[storyName]
  const form = random.pick(['text', 'json'])
  const moves = random.between(0, 2) === 0 || fault === 'forgotten moved block'
  const units = unitsOf(story, random)

  // A unit can only be told from its environment where that has others in it.
  const hasPeers = unit => units.filter(({ env }) => env === unit.env).length >= 3
  const odd = fault && random.pick(fault === "wrong environment's value" ? units.filter(hasPeers) : units)
  let addresses = []
  const files = units.map(unit => {
    const resources = resourcesOf(story, unit, moves)
    if (unit === odd) {
      const other = random.pick(units.filter(({ service }) => service !== unit.service))
      const { env, account } = random.pick(units.filter(({ env }) => env !== unit.env))
      const [, elsewhere] = story.main({ ...unit, env, account }, LATEST)
      addresses = MESSY_FAULTS[fault]({ resources, story, unit, other, elsewhere }).map(
        resource => resource.address,
      )
    }
    const changes = resources
      .filter(({ before, after }) => before || after)
      .map(resource => changeOf(resource, random.digits(12, 16)))
      .sort((a, b) => (a.address < b.address ? -1 : 1))
    return form === 'json'
      ? { path: `${unit.path}.json`, content: planJson(changes) }
      : { path: `${unit.path}.txt`, content: planText(changes) }
  })
  return {
    files,
    odd: odd ? [odd.path] : [],
    addresses,
    about: `${storyName}, ${form}`,
    quirks: Object.fromEntries(units.map(unit => [unit.path, quirksOf(unit)])),
  }
}

function unitsOf(story, random) {
  const chance = percent => random.between(1, 100) <= percent
  const count = random.between(8, 50)
  const pathOf = random.pick(PATHS)
  const [prod, staging, dev] = Object.keys(WORDS).map(kind => ({
    kind,
    word: random.pick(WORDS[kind]),
    account: random.digits(12),
    octet: random.between(1, 250),
  }))
  const hasLoneProduction = chance(30)
  const environments = hasLoneProduction
    ? [staging, dev]
    : random.pick([
        [prod, staging],
        [prod, staging, dev],
      ])
  const mixesWords = chance(50)
  const units = random
    .some(SERVICES, SERVICES.length)
    .flatMap((service, index) => {
      const shared = {
        service,
        team: random.pick(TEAMS),
        port: random.pick([3000, 8000, 8080]),
        instances: instancesOf(story, random, chance(25) ? random.between(2, 3) : 1),
        items: random.some(ITEMS, random.between(3, 4)).sort(),
      }
      const optional = story.optional.filter(() => chance(25))
      const isLone = env => hasLoneProduction && env === prod
      return [...(hasLoneProduction && index === 0 ? [prod] : []), ...environments]
        .filter((_, place) => place === 0 || index < 4 || chance(85))
        .map(env => ({
          ...shared,
          env,
          name: `${service}-${env.word}`,
          path: pathOf({
            ...shared,
            word: mixesWords && chance(30) ? random.pick(WORDS[env.kind]) : env.word,
          }),
          account: env.account,
          octet: env.octet,
          isLone: isLone(env),
          size: isLone(env) ? 8 : random.pick(env === prod ? [2, 2, 4] : [1, 1, 2]),
          optional: isLone(env) ? story.optional : optional.filter(() => env === prod || chance(60)),
          release: chance(18) ? random.between(0, 1) : 2,
        }))
    })
    .slice(0, count)
  for (const unit of random.some(units, random.between(0, 3))) unit.noise = random.pick(story.noise)
  return units
}

/** Calls of the module: under names of the unit's own choosing, or as keys of one `for_each`. */
function instancesOf({ modules }, random, count) {
  const names = random.between(0, 1) && count === 1 ? modules : random.some(modules, count)
  const usesKeys = random.between(0, count > 1 ? 1 : 7) === 0
  return random.some(KEYS, count).map((key, index) => ({
    prefix: usesKeys ? `module.${names[0]}["${key}"].` : `module.${names[index]}.`,
    suffix: index === 0 ? '' : `-${usesKeys ? key : names[index].replaceAll('_', '-')}`,
  }))
}

function resourcesOf(story, unit, moves) {
  const resources = unit.instances.flatMap(({ prefix, suffix }, place) => {
    const it = { ...unit, name: unit.name + suffix }
    const part = (role, declare) => {
      const [address, after] = declare(it, LATEST)
      return { role, address: prefix + address, before: declare(it, unit.release)[1], after }
    }
    const [oldName, newName] = story.renamed
    const ofInstance = [
      ...['main', 'probe', 'access'].filter(role => story[role]).map(role => part(role, story[role])),
      {
        ...part('renamed', (_, release) => [moves ? newName : oldName, story.renamedValues(it, release)]),
        movedFrom: moves ? prefix + oldName : undefined,
      },
      { ...part('added', story.added), before: undefined },
    ]
    if (place > 0) return ofInstance
    return [
      ...ofInstance,
      part('store', story.store),
      ...unit.optional.map(declare => part('optional', declare)),
      ...unit.items.map((word, index) => {
        const item = part('counted', () => story.counted(it, word))
        return { ...item, address: `${item.address}[${index}]` }
      }),
    ]
  })
  if (!unit.noise) return resources
  const [address, before, after] = unit.noise
  return [...resources, { role: 'noise', address, before, after }]
}

function changeOf({ address, before, after, forcedBy, movedFrom }, id) {
  if (!before) return { address, actions: ['create'], after: { ...after, id: UNKNOWN } }
  if (!after) return { address, actions: ['delete'], before: { ...before, id } }
  return {
    address,
    actions: forcedBy ? ['delete', 'create'] : [same(before, after) ? 'no-op' : 'update'],
    before: { ...before, id },
    after: { ...after, id: forcedBy ? UNKNOWN : id },
    forcedBy,
    movedFrom,
  }
}

const quirksOf = ({ isLone, release, instances, optional, noise }) =>
  [
    isLone && 'lone production',
    release < 2 && 'behind',
    instances.length > 1 && 'several instances',
    optional.length > 0 && 'optional resources',
    noise && 'permanent diff',
  ].filter(Boolean)
