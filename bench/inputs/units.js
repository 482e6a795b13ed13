// Many units, grown from real plans and from a generated estate.
import { createHash } from 'node:crypto'
import { DEMO, filesIn, fixture } from '../../__tests__/support/fixtures.js'
import { messyEstateOf } from '../../__tests__/support/messy-estates.js'
import { planText } from '../../__tests__/support/plans.js'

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
    const copy = `${service}-${Math.floor(index / plans.length)}`
    return {
      name: name.replace(/[^/]+$/, copy),
      text: text.replace(new RegExp(`(?<=["/:])${service}(?=["/-])`, 'g'), copy),
    }
  })
}

export const simpleUnits = count => renamed(demo, count)
/** With policies, ARNs and ids that differ in every unit. */
export const variedUnits = count => renamed(coloured, count)

/** Forty units of Helm releases as text, each named `ENVIRONMENT/SERVICE`. */
const MESSY_SEED = 36

/** A messy estate so many times over, each time with services and ids of its own. One unit destroys its store. */
export function messyUnits(copies) {
  const [faulty, clean] = [messyEstateOf(MESSY_SEED, 'extra destroy'), messyEstateOf(MESSY_SEED)]
  return Array.from({ length: copies }, (_, copy) =>
    (copy ? clean : faulty).files.map(({ path, content }) => {
      const name = path.replace('.txt', '')
      const service = new RegExp(`(?<![a-z])${name.split('/').at(-1)}(?![a-z])`, 'g')
      return {
        name: `${name}${copy}`,
        text: content.replace(service, `$&${copy}`).replace(/(?<= id = ")\w+/g, id =>
          createHash('sha256')
            .update(id + copy)
            .digest('hex')
            .slice(0, id.length),
        ),
      }
    }),
  ).flat()
}

/** What the base branch plans for those units: a tenth have their changes waiting there, and the rest none. */
export function baselineOf(units) {
  const idle = text => `${text.match(/^.*: Refreshing state.*\n/gm)?.join('') ?? ''}${planText([])}`
  return units.map(({ name, text }, index) => ({ name, text: index % 10 === 9 ? text : idle(text) }))
}
