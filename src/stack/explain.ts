import { cohort } from './explanations/cohort.js'
import { constant } from './explanations/constant.js'
import { free } from './explanations/free.js'
import { otherValue } from './explanations/other-value.js'
import { ownName } from './explanations/own-name.js'
import { tiers } from './explanations/tiers.js'
import { cheapest, type Explanation, type Fit, type Question, unitsAt } from './question.js'

/** The first three only describe the answers, and one of them always fits. The rest must do better. */
const EXPLANATIONS: Explanation[] = [constant, tiers, free, ownName, cohort, otherValue]
/** Among a handful of units anything fits by chance, so only what is evident counts. */
const EVIDENT: Explanation[] = [constant, ownName]

export function explain(question: Question): Fit {
  if (question.answers.every(answer => answer === question.answers[0]))
    return { by: 'constant', cost: 0, exceptions: [], isFirm: true }
  if (unitsAt(question) >= question.peers.loneMin) return cheapest(question, EXPLANATIONS)
  const fit = cheapest(question, EVIDENT)
  return fit.by === 'constant' || fit.by === 'own-name'
    ? fit
    : { by: 'free', cost: 0, exceptions: [], isFirm: false, isSplit: true }
}
