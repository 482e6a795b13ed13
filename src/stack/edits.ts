import { explain } from './explain.js'
import type { ValueException } from './parts.js'
import { type Question, type Row, unitsAt } from './question.js'

/** Words and the signs that carry meaning, as in `> 500`. */
const TOKEN = /[\w.-]+|[<>!=*]+/g
const FEWEST_TOKENS = 4
const LONGEST_VALUE = 2000

/**
 * Long values may differ in many ways between units and still all be edited alike. This asks what the
 * edit puts in, and gives the rows that put in something that their peers' values do not hold.
 */
export function oddEdits(question: Question): ValueException[] {
  const tokensOf = (text = ''): string[] => (text.length > LONGEST_VALUE ? [] : (text.match(TOKEN) ?? []))
  const news: string[][] = []
  const added: string[][] = []
  for (const { line } of question.rows) {
    const [old, next] = [new Set(tokensOf(line?.before)), tokensOf(line?.after)]
    const fresh = next.filter(token => !old.has(token))
    if (next.length < FEWEST_TOKENS || fresh.length * 2 > next.length) return []
    news.push(next)
    added.push(fresh)
  }
  const fit = explain({ ...question, about: 'fact', answers: added.map(tokens => tokens.join(' ')) })
  if (!fit.isFirm) return []
  return fit.exceptions.flatMap((exception): ValueException[] => {
    const { member, instance = member } = question.rows[exception.index] as Row
    const isUsual = (token: string): boolean =>
      exception.peers.filter(peer => news[peer]?.includes(token)).length * 4 > exception.peers.length * 3
    const own = (added[exception.index] ?? []).filter(
      token => !isUsual(token) && instance.own.template(token, true) === token,
    )
    const isAloneInIt = own.length > 0 && unitsAt(question, exception.peers) >= question.peers.loneMin
    return isAloneInIt ? [{ ...exception, fit, inserted: own.join(' ') }] : []
  })
}
