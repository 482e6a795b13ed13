import { cohort } from './cohort.js'
import { constant } from './constant.js'
import { free } from './free.js'
import { otherValue } from './other-value.js'
import { ownName } from './own-name.js'
import { tiers } from './tiers.js'
import { bestOf, type Explainer, type Explanation, type Question, unitsAt } from './question.js'

/** One of the first three always fits. Each of the rest replaces it only by being cheaper. */
const EXPLAINERS: Explainer[] = [constant, tiers, free, ownName, cohort, otherValue]
/** Among a handful of units anything fits by chance, so only what is evident counts. */
const EVIDENT: Explainer[] = [constant, ownName]

export function explain(question: Question): Explanation {
  if (question.answers.every(answer => answer === question.answers[0]))
    return { by: 'constant', cost: 0, exceptions: [], predicts: true }
  if (unitsAt(question) >= question.scope.fewestPeers) return bestOf(question, EXPLAINERS)
  const explanation = bestOf(question, EVIDENT)
  return explanation.by === 'constant' || explanation.by === 'own-name'
    ? explanation
    : { by: 'free', cost: 0, exceptions: [], predicts: false }
}
