import type { RunSource } from '../model/other-run.js'
import type { Override } from '../model/override.js'
import type { Plan, Unit } from '../model/plan.js'
import type { Review, UnitReview } from '../model/review.js'
import type { Decision, ExceededLimit, Verdict } from '../model/verdict.js'
import { comparedFields, type Leaves, riskCopier } from './concerns.js'
import { type Copier, each, type Fields, fields, fixed, verbatim } from './copier.js'

export function verdictCopier(leaves: Leaves, plan: Copier<Plan>): Copier<Verdict> {
  const { name, spot } = leaves
  const units = each<string>(verbatim)
  const source: Fields<RunSource> = { name, url: name, branch: name, endedAt: verbatim, pullRequest: fixed }
  const override = fields<Override>({ kind: fixed, at: fixed, login: verbatim })
  return fields<Verdict>({
    units: each(fields<Unit>({ name: verbatim, plan, url: verbatim, directory: verbatim, cause: fixed })),
    ...comparedFields(leaves),
    groups: each(
      fields({
        key: name,
        units,
        total: fixed,
        outlier: fixed,
        flagged: units,
        actions: each(fields({ action: fixed, units })),
      }),
    ),
    families: each(fields({ units, judged: fixed })),
    ignored: fields({ changes: fixed, lines: fixed }),
    risks: each(riskCopier(leaves)),
    causes: each(fields({ cause: fixed, file: name, units })),
    unplanned: each(name),
    unpatched: each(name),
    unanchoredGlobs: each(fields({ setting: fixed, glob: verbatim })),
    reasonlessEntries: each(name),
    readers: each(
      fields({
        unit: verbatim,
        readers: each(fields({ unit: verbatim, outputs: each(name), isUncertain: fixed })),
      }),
    ),
    expiredEntries: each(fields({ address: name, until: verbatim })),
    notices: each(name),
    sinceLast: fields({ added: fixed, gone: fixed, changedPlans: units }),
    baseline: fields({ ...source, hoursOld: fixed }),
    review: fields<Review>({
      source: fields(source),
      earlier: each(fields(source)),
      isQueued: fixed,
      outcomes: each(
        fields<UnitReview>({
          unit: verbatim,
          kind: fixed,
          because: fixed,
          now: each(spot),
          then: each(spot),
          hasHidden: fixed,
        }),
      ),
      unplanned: each(fields({ unit: verbatim })),
    }),
    decision: fields<Decision>({
      passed: fixed,
      active: fixed,
      failure: name,
      exceeded: each(fields<ExceededLimit>({ limit: fixed, value: verbatim, count: fixed, units })),
      excusedBy: fixed,
      label: name,
      approvers: each(verbatim),
      covering: each(override),
      shortfall: fields({ override, units }),
      refusals: each(name),
      idleLimits: each(verbatim),
      acceptable: each(fields({ spot, fingerprint: verbatim })),
      acceptableUntil: verbatim,
    }),
  })
}
