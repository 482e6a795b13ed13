// The benchmark's inputs, grown from real plans.
import { DEMO, filesIn, fixture, fixtureText } from '../__tests__/support/fixtures.js'
import { jobLog, step } from '../__tests__/support/job-log.js'

const demo = filesIn(DEMO).map(({ path, content }) => ({
  name: path.replace('.txt', ''),
  text: content.toString(),
}))
const coloured = filesIn(fixture('rollouts', 'clean-bump')).map(({ path, content }) => ({
  name: path.replace('.txt', ''),
  text: content.toString(),
}))

/** So many units, each a real plan under a name of its own, which its values carry too. */
function renamed(plans, count) {
  return Array.from({ length: count }, (_, index) => {
    const { name, text } = plans[index % plans.length]
    const service = name.split('/').at(-1)
    const own = `${service}-${Math.floor(index / plans.length)}`
    return {
      name: name.replace(/[^/]+$/, own),
      text: text.replace(new RegExp(`(?<=["/:])${service}(?=["/-])`, 'g'), own),
    }
  })
}

export const simpleUnits = count => renamed(demo, count)
/** With policies, ARNs and ids that differ in every unit. */
export const variedUnits = count => renamed(coloured, count)

/** A job's log of about `bytes`: two thirds refresh lines, one third set-up noise, and the plan. */
export function paddedLog({ name, text }, bytes) {
  const refresh = index =>
    `\x1b[0m\x1b[1mmodule.service.aws_route53_record.alias["r${index}"]: Refreshing state... [id=Z0${index}_${name}.example.com_A]\x1b[0m`
  const noise = index =>
    `Get:${index} mirror/ubuntu noble-updates/main amd64 library-${index} amd64 1.${index}-1 [${index % 900} kB]`
  const lines = (line, share) =>
    Array.from({ length: Math.floor((bytes * share) / (line(5000).length + 30)) }, (_, index) =>
      line(index),
    ).join('\n')
  return jobLog(`plan (${name})`, [
    step('./set-up.sh', lines(noise, 1 / 3)),
    step('terraform plan', `${lines(refresh, 2 / 3)}\n${text}`),
  ])
}

/** One plan with so many resources, each with a name of its own. */
export function hugeText(count) {
  const [head] = /^[^]*?following actions:\n\n/.exec(demo[0].text)
  const [block] = / {2}# \S+ will be updated[^]*?\n {4}\}\n\n/.exec(demo[0].text)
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
