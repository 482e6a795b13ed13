import { remembered } from '../model/collections.js'
import { compareValues, type Scope } from './compare-values.js'
import { combined, type GroupOutcome } from './deviation.js'
import { elementsOf } from './elements.js'
import { askPresence, type Instances, presenceOutcome } from './line-presence.js'
import { type Presence } from './presence.js'
import { type LineRow, type Slot } from './slots.js'

/** Compares one side of a list as a set: who has each element, and then its values. */
export function compareList(scope: Scope, population: Instances, list: Slot): GroupOutcome {
  const asked = (mergesAlike: boolean): { element: Slot; presence: Presence }[] => {
    const elements = elementsOf(list, mergesAlike)
    const isEachItsOwn = population.isEachItsOwn(elements.map(element => population.holders(element.rows)))
    return elements.map(element => ({
      element,
      presence: askPresence(scope, population, element, isEachItsOwn),
    }))
  }
  const aligned = asked(true)
  // Where units pick freely from a pool, a rare pick is no more odd than a common one.
  const isPool =
    population.units >= scope.peers.loneMin &&
    aligned.some(({ presence }) => presence.fit && !presence.fit.isFirm)
  const elements = isPool
    ? asked(false).map(({ element, presence }) => ({ element, presence: { ...presence, extra: [] } }))
    : aligned
  const resemblanceTo = remembered(resemblance)
  return combined(
    elements.flatMap(({ element, presence }, index) => {
      const isAllOwn =
        new Set(element.rows.map(({ line }) => line.after ?? line.before)).size * 2 > element.rows.length &&
        !isPool &&
        index > 0 &&
        resemblanceTo(aligned[0]?.element)(element)
      const { outcome, rest } = presenceOutcome(
        scope,
        population,
        element,
        isAllOwn ? { extra: [], lacking: [] } : presence,
        true,
        new Set(),
      )
      return rest.rows.length ? [outcome, compareValues(scope, rest)] : [outcome]
    }),
  )
}

/** Whether an element is just one more of a list whose elements are all each unit's own. */
function resemblance(first: Slot | undefined): (element: Slot) => boolean {
  const shapeOf = ({ line, instance }: LineRow): string =>
    instance.own.template(line.after ?? line.before ?? '', false).replace(/[\w-]+/g, 'x')
  const texts = new Set(
    first?.rows.map(({ line, instance }) =>
      instance.own.template(line.after ?? line.before ?? '', false).replace(/\d\w*/g, ''),
    ),
  )
  const shapes = new Set(first?.rows.map(shapeOf))
  return element =>
    texts.size * 2 > (first?.rows.length ?? 0) && element.rows.every(row => shapes.has(shapeOf(row)))
}
