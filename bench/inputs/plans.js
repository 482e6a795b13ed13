// Plans with many resources, or with long values.
import { createHash } from 'node:crypto'
import { fixtureText } from '../../__tests__/support/fixtures.js'
import { create, destroy, planJson, planText, update } from '../../__tests__/support/plans.js'
import { simpleUnits } from './units.js'

const times = (length, make) => Array.from({ length }, (_, index) => make(index))
const hashOf = (text, encoding = 'hex') => createHash('sha256').update(text).digest(encoding)

/** One plan with so many resources, each with a name of its own. */
export function hugeText(count) {
  const [{ text }] = simpleUnits(1)
  const [head] = /^[^]*?following actions:\n\n/.exec(text)
  const [block] = / {2}# \S+ will be updated[^]*?\n {4}\}\n\n/.exec(text)
  const blocks = Array.from({ length: count }, (_, index) => block.replace(/\.app /, `.app_${index} `))
  return `${head}${blocks.join('')}Plan: 0 to add, ${count} to change, 0 to destroy.\n`
}

export function hugeJson(count) {
  const plan = JSON.parse(fixtureText('formats', 'tf-update', 'plan.json'))
  const entry = plan.resource_changes.find(({ change }) => change.actions[0] === 'update')
  return JSON.stringify({
    ...plan,
    resource_changes: Array.from({ length: count }, (_, index) => ({
      ...entry,
      address: `${entry.address}_${index}`,
    })),
  })
}

/** New code for so many functions. Units with the same `build` have the same hashes. */
export function functions(count, unit, build) {
  const codeOf = (index, release) => ({
    s3_key: `builds/${hashOf(`${build} ${index} ${release} key`).slice(0, 32)}.zip`,
    source_code_hash: hashOf(`${build} ${index} ${release}`, 'base64'),
  })
  return planText(
    times(count, index =>
      update(
        `aws_lambda_function.handler_${index}`,
        { id: `${unit.replace('/', '-')}-handler-${index}`, ...codeOf(index, 1) },
        codeOf(index, 2),
      ),
    ),
  )
}

/** So many resources that each name a secret of their own, under the attribute `name`. All the names start alike. */
export function rotations(count, name) {
  return planText(
    times(count, index => {
      const secret = `production/tenant-${index}/database`
      return update(
        `aws_secretsmanager_secret_rotation.tenant_${index}`,
        { id: `arn:aws:secretsmanager:eu-west-1:123456789012:secret:${secret}`, [name]: secret },
        { [name]: `${secret}-${hashOf(secret).slice(0, 6)}` },
      )
    }),
  )
}

export const queueAddress = index => `module.tenant_${index}.aws_sqs_queue.events`

export function destroys(count, unit) {
  return planText(
    times(count, index => {
      const name = `${unit.replace('/', '-')}-tenant-${index}`
      return destroy(queueAddress(index), { id: `https://sqs.example/${name}`, name, delay_seconds: 0 })
    }),
  )
}

/** An allow-list of so many ranges, which is created whole. */
export function ranges(count, unit) {
  const addresses = times(count, index => `10.${index >> 8}.${index & 255}.0/24`)
  return planText([create('aws_wafv2_ip_set.partners', { name: unit.replace('/', '-'), addresses })])
}

/** Long runs of what a pattern for secrets starts on, where a careless one takes time by the square. */
export function almostSecrets(length) {
  const pieces = ['a', 'eyJ-', 'ghp_a', 'token=', 'a://b:@', '--token ', 'token:"\\', ' ', '.']
  return planJson(
    pieces.map((piece, index) => {
      const run = piece.repeat(length / piece.length)
      return create(`a_b.c${index}`, { note: run, text: `a\nb${run}c` })
    }),
  )
}

/** A script that is rewritten line by line, with something of the unit's own in each. */
export function rewrittenScript(lines, name) {
  const scriptOf = command =>
    Array.from(
      { length: lines },
      (_, index) =>
        `${command} --job ${createHash('sha1').update(`${name}${index}`).digest('hex').slice(0, 6)}x`,
    ).join('\n')
  return planText([
    update('aws_instance.app', { user_data: scriptOf('run') }, { user_data: scriptOf('start') }),
  ])
}
