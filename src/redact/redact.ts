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
  // The reviewed run's changes are in no unit, and have secrets of their own.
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
      // A node that has no copy, such as a part of what becomes unknown, is told by the one around it.
      node: () =>
        trailTo(original)
          .map(node => redactor.copies.get(node))
          .findLast(Boolean),
      lacks: spot,
    })(original)
  return verdictCopier({ name, path, spot }, planCopier(redactor, settings['show-values']))(verdict)
}

/** These are copied even if they do not change. */
function nodesPointedAt(verdict: Verdict): Set<Diff> {
  const nodes = new Set<Diff>()
  const note: Copier<Spot> = spot => {
    for (const node of trailTo(spot)) nodes.add(node)
    // A list that stays as it is would be copied as a count, and its sentence names its entries.
    if (spot.node?.action === 'no-op') for (const entry of spot.node.children ?? []) nodes.add(entry)
    if (spot.lacks) note(spot.lacks)
    return spot
  }
  verdictCopier({ name: verbatim, path: verbatim, spot: note }, plan => plan)(verdict)
  return nodes
}
