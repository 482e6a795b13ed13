import { append, compareText, groupBy, sortedUnique } from '../model/collections.js'
import type { OutputValues, Reader } from '../model/outputs.js'
import { isReadable, type Unit } from '../model/plan.js'
import type { Verdict } from '../model/verdict.js'
import type { Located } from './rules/rule.js'

/** One unit's use of an output that another changes. */
export interface Use {
  producer: Unit
  reader: Unit
  output: string
  isRemoved: boolean
  isUncertain: boolean
}

/** A plan names no backend, so the unit that produces an output is recognised by its outputs' old values. */
export function usesOf(units: Unit[]): Use[] {
  const readable = units.filter(({ plan }) => isReadable(plan))
  const byValue = new Map<number, Unit[]>()
  for (const unit of readable)
    for (const hash of unit.plan.oldOutputs?.values() ?? []) append(byValue, hash, unit)
  return readable.flatMap(reader =>
    (reader.plan.remoteOutputs ?? []).flatMap(({ values, used, mayUse }) =>
      sortedUnique([...used, ...mayUse]).flatMap(output => {
        const producers = (byValue.get(values.get(output) ?? NaN) ?? []).filter(
          unit => unit !== reader && unit.plan.oldOutputs && agree(unit.plan.oldOutputs, values),
        )
        const isUncertain = producers.length > 1 || !used.includes(output)
        return producers.flatMap(producer =>
          producer.plan.outputs
            .filter(({ name }) => name === output)
            .map(({ action }): Use => ({
              producer,
              reader,
              output,
              isRemoved: action === 'delete',
              isUncertain,
            })),
        )
      }),
    ),
  )
}

/** Either may be a subset of the other: a reader may add `defaults`, or see only what is not sensitive. */
function agree(one: OutputValues, other: OutputValues): boolean {
  const [fewer, more] = one.size < other.size ? [one, other] : [other, one]
  return [...fewer].every(([name, hash]) => more.get(name) === hash)
}

/** Who reads each unit's changed outputs. An empty list is given only if every plan shows what it reads. */
export function readersOf(units: Unit[], uses: Use[]): Verdict['readers'] {
  const byProducer = groupBy(uses, use => use.producer)
  const canAllTell = units.every(({ plan }) => plan.remoteOutputs)
  return units
    .filter(unit => byProducer.has(unit) || (canAllTell && unit.plan.outputs.length))
    .map(unit => ({
      unit: unit.name,
      readers: Array.from(
        groupBy(
          byProducer.get(unit) ?? [],
          ({ reader, isUncertain }) => `${reader.name}\n${String(isUncertain)}`,
        ).values(),
        (alike): Reader => ({
          unit: alike[0].reader.name,
          outputs: sortedUnique(alike.map(({ output }) => output)),
          isUncertain: alike[0].isUncertain || undefined,
        }),
      ).sort((a, b) => compareText(a.unit, b.unit)),
    }))
}

export function outputRisks(uses: Use[]): Located[] {
  const removed = groupBy(
    uses.filter(use => use.isRemoved),
    ({ producer, output }) => `${producer.name}\n${output}`,
  )
  return Array.from(removed.values(), (all): Located => {
    const certain = all.filter(use => !use.isUncertain)
    const [{ producer, output }] = all
    const readers = sortedUnique((certain.length ? certain : all).map(({ reader }) => reader.name))
    return {
      rule: 'output-in-use',
      severity: certain.length ? 'high' : 'medium',
      hazard: { kind: 'output-in-use', output, readers, isUncertain: certain.length === 0 },
      spot: { unit: producer.name, address: `output.${output}`, action: 'absent' },
    }
  })
}
