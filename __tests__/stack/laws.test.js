// Laws that need no labels: real plans are changed in a way whose effect on the outliers is known.
import { describe, expect, test } from '@jest/globals'
import { stackPlans } from '../../src/library.js'
import { randomFrom } from '../support/estates.js'
import { messyEstateOf } from '../support/messy-estates.js'
import { create, destroy, keep, planJson, update } from '../support/plans.js'

const outliersOf = units =>
  stackPlans(
    units.map(({ name, changes }) => ({
      path: `${name}.json`,
      content: planJson([], { resource_changes: changes }),
    })),
  ).units.flatMap(({ name, outlier }) => (outlier ? name : []))
const entryOf = change => JSON.parse(planJson([change])).resource_changes[0]
const editedIn = (units, chosen, edit) =>
  units.map(unit =>
    chosen.includes(unit) ? { ...unit, changes: edit(structuredClone(unit.changes)) } : unit,
  )
const adding = change => changes => [...changes, entryOf(change)]

/** The first estates that are plan JSON and large enough for two units to be few. */
function estates(count) {
  const found = []
  for (let seed = 9000; found.length < count; seed++) {
    const { files } = messyEstateOf(seed, 'a default that flips')
    if (files.length < 16 || !files[0].content.startsWith('{')) continue
    const units = files.map(({ path, content }) => ({
      name: path.replace(/\.\w+$/, ''),
      changes: JSON.parse(content).resource_changes,
    }))
    found.push([seed, units])
  }
  return found
}

describe.each(estates(5))('in estate %i', (seed, units) => {
  const odd = outliersOf(units)
  const normal = units.filter(({ name }) => !odd.includes(name))
  const some = (items, count) => randomFrom(seed).some(items, count)
  const namesOf = chosen => chosen.map(({ name }) => name)

  test('the order of units and resources does not matter', () => {
    const shuffled = some(units, units.length).map(unit => ({ ...unit, changes: unit.changes.toReversed() }))
    expect(odd).not.toEqual([])
    expect(outliersOf(shuffled)).toEqual(odd)
  })

  test.each([
    ['create', create('a_query.slow', { limit: 20 })],
    ['update', update('a_query.slow', { limit: 20 }, { limit: 50 })],
    ['resource', keep('a_query.slow', { limit: 20 })],
  ])('an unrelated %s in a third of the others hides nothing', (_, bystander) => {
    const chosen = some(normal, Math.ceil(normal.length / 3))
    expect(outliersOf(editedIn(units, chosen, adding(bystander)))).toEqual(expect.arrayContaining(odd))
  })

  test.each([1, 2])('a destroy that is planted in %i units is found', count => {
    const victims = some(normal, count)
    expect(outliersOf(editedIn(units, victims, adding(destroy('a_disk.data'))))).toEqual(
      [...odd, ...namesOf(victims)].sort(),
    )
  })

  test.each([1, 2])('a shared value that is cut in %i units is found', count => {
    const victims = some(normal, count)
    const keeping = days => adding(update('a_backup.this', { days: 35, on: 1 }, { days, on: 2 }))
    const planted = editedIn(units, victims, keeping(1)).map(unit =>
      namesOf(victims).includes(unit.name) ? unit : { ...unit, changes: keeping(35)(unit.changes) },
    )
    expect(outliersOf(planted)).toEqual([...odd, ...namesOf(victims)].sort())
  })

  const renamed = (unit, word) => JSON.parse(JSON.stringify(unit).replaceAll(word, 'zebuwu'))
  const serviceOf = ({ name }) =>
    name.match(/[a-z]+/g).find(word => units.filter(unit => unit.name.includes(word)).length <= 3)

  test('another name for a service changes nothing', () => {
    const word = serviceOf(some(normal, 1)[0])
    expect(outliersOf(units.map(unit => renamed(unit, word)))).toEqual(
      odd.map(name => name.replace(word, 'zebuwu')).sort(),
    )
  })

  test('a twin of a normal unit accuses nobody', () => {
    const [original] = some(normal, 1)
    expect(outliersOf([...units, renamed(original, serviceOf(original))])).toEqual(odd)
  })

  test('without the outliers, there are none', () => {
    expect(outliersOf(normal)).toEqual([])
  })
})
