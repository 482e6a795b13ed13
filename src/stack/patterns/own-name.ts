import { generalised } from '../../model/own-name.js'
import { ownNameOf } from '../facts/fact.js'
import { bestOf, type Explainer } from './question.js'
import { cohort } from './cohort.js'
import { constant } from './constant.js'
import { free } from './free.js'
import { tiers } from './tiers.js'

/** The answers agree, or are otherwise explained, once each unit's own name and keys are taken out. */
export const ownName: Explainer = (question, best) => {
  if (question.about === 'fact') return undefined
  const answers = generalised(question.answers, question.facts.map(ownNameOf))
  if (answers.every((answer, index) => answer === question.answers[index])) return undefined
  const explanation = bestOf({ ...question, answers }, [constant, tiers, free, cohort])
  // Shapes are judged on the values as written, so the exceptions stay those that `free` found there.
  if (explanation.by === 'free')
    return best?.by === 'free' && explanation.isSplit
      ? { ...explanation, exceptions: best.exceptions }
      : undefined
  return {
    ...explanation,
    by: explanation.by === 'constant' ? 'own-name' : explanation.by,
    cost: explanation.cost + 1,
  }
}
