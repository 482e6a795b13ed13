import { trailTo } from '../diff/subjects.js'
import type { Diff } from '../model/diff.js'
import type { Settings } from '../model/settings.js'
import type { Spot } from '../model/spot.js'
import type { Marks, Verdict } from '../model/verdict.js'
import { type Copier, fields, fixed, verbatim } from './copier.js'
import { planCopier } from './plans.js'
import { Redactor } from './redactor.js'
import { verdictCopier } from './verdict.js'

/** The one place where a value becomes printable. What it returns points only at redacted copies. */
export function redact(verdict: Verdict, marks: Marks, settings: Settings): Verdict {
  // The reviewed runs' changes belong to no unit here, and may hold other secrets.
  const reviewed = new Set(
    verdict.review?.outcomes.flatMap(({ then }) => then.flatMap(({ change }) => change ?? [])),
  )
  const changes = [...verdict.units.flatMap(({ plan }) => [...plan.changes, ...plan.drifted]), ...reviewed]
  const outputs = verdict.units.flatMap(({ plan }) => plan.outputs)
  const secrets = verdict.units.flatMap(({ plan }) => plan.secrets ?? [])
  const redactor = new Redactor(changes, outputs, secrets, settings, marks, nodesPointedAt(verdict))
  const { name, path, change } = redactor
  const spot: Copier<Spot> = original =>
    fields<Spot>({
      unit: verbatim,
      address: name,
      action: fixed,
      change,
      // A node without a copy, such as a part of what becomes unknown, gives way to its nearest copied ancestor.
      node: () =>
        trailTo(original)
          .map(node => redactor.copies.get(node))
          .findLast(Boolean),
      lacks: spot,
    })(original)
  return verdictCopier({ name, path, spot }, planCopier(redactor, settings['show-values']))(verdict)
}

/** The nodes that the verdict points at, which are copied even if they do not change. */
function nodesPointedAt(verdict: Verdict): Set<Diff> {
  const nodes = new Set<Diff>()
  const note: Copier<Spot> = spot => {
    for (const node of trailTo(spot)) nodes.add(node)
    // An unchanged list would be copied as a mere count, but the report names its entries.
    if (spot.node?.action === 'no-op') for (const entry of spot.node.children ?? []) nodes.add(entry)
    if (spot.lacks) note(spot.lacks)
    return spot
  }
  verdictCopier({ name: verbatim, path: verbatim, spot: note }, plan => plan)(verdict)
  return nodes
}
