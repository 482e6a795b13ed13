import { generalised } from '../own-name.js'
import { cheapest, type Explanation } from '../question.js'
import { cohort } from './cohort.js'
import { constant } from './constant.js'
import { free } from './free.js'
import { tiers } from './tiers.js'

/** The answers agree, or are otherwise explained, once each unit's own name and keys are taken out. */
export const ownName: Explanation = (question, rival) => {
  if (question.about === 'fact') return undefined
  const answers = generalised(
    question.answers,
    question.rows.map(row => (row.instance ?? row.member).own),
  )
  if (answers.every((answer, index) => answer === question.answers[index])) return undefined
  const fit = cheapest({ ...question, answers }, [constant, tiers, free, cohort])
  // What is left may be free, but only the values as they are have a shape.
  if (fit.by === 'free')
    return rival?.by === 'free' && fit.isSplit ? { ...fit, exceptions: rival.exceptions } : undefined
  return { ...fit, by: fit.by === 'constant' ? 'own-name' : fit.by, cost: fit.cost + 1 }
}
