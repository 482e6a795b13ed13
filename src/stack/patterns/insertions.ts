import { isMost } from '../../model/collections.js'
import { ownNameOf, type Fact } from '../facts/fact.js'
import { explain } from './explain.js'
import type { ValueException } from './parts.js'
import { type Question, unitsAt } from './question.js'

/** Words, comparison operators and wildcards. */
const TOKEN = /[\w.-]+|[<>!=*]+/g
/** A shorter value is explained well enough part by part. */
const FEWEST_TOKENS = 4
const LONGEST_VALUE = 2000

/**
 * Long values may differ in many ways between units and still all be edited alike. This compares the
 * tokens that each edit adds, and gives the facts that add one which most of their peers' values lack.
 */
export function oddInsertions(question: Question): ValueException[] {
  const tokensOf = (text = ''): string[] => (text.length > LONGEST_VALUE ? [] : (text.match(TOKEN) ?? []))
  const newTokens: string[][] = []
  const added: string[][] = []
  for (const { branch } of question.facts) {
    const [old, next] = [new Set(tokensOf(branch?.before)), tokensOf(branch?.after)]
    const fresh = next.filter(token => !old.has(token))
    if (next.length < FEWEST_TOKENS || fresh.length * 2 > next.length) return []
    newTokens.push(next)
    added.push(fresh)
  }
  const explanation = explain({ ...question, about: 'fact', answers: added.map(tokens => tokens.join(' ')) })
  if (!explanation.predicts) return []
  return explanation.exceptions.flatMap((exception): ValueException[] => {
    const name = ownNameOf(question.facts[exception.index] as Fact)
    const isUsual = (token: string): boolean =>
      isMost(exception.peers, peer => newTokens[peer]?.includes(token))
    const unusual = (added[exception.index] ?? []).filter(
      token => !isUsual(token) && name.template(token, true) === token,
    )
    const isAloneInIt = unusual.length > 0 && unitsAt(question, exception.peers) >= question.scope.fewestPeers
    return isAloneInIt ? [{ ...exception, explanation }] : []
  })
}
