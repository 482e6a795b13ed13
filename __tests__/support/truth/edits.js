// A fence of edits that are said to hold for each of a few units.
import { claimOf, holds } from './lines.js'
import { named, namesIn } from './names.js'

const TITLE = /^(?:@@|[-+!#]) (\w+(?: in place| \([^)]*\)| and \w+)*) (?:other )?(.+?)(?: @@)?$/

export function checkEdits(fence, makers, { tally }) {
  let title, found
  for (const row of fence.split('\n')) {
    const [, verb, list] = TITLE.exec(row.replace(/ {2}# .*$/, '')) ?? []
    const operation = verb && claimOf(verb)
    if (operation) {
      const tests = namesIn(list).map(name => named(name))
      title = row
      found = makers.map(unit =>
        unit.resources.filter(one => tests.some(test => test(one)) && holds(operation, one)),
      )
      const isWhole = resources =>
        makers.length > 1 ? resources.length > 0 : tests.every(test => resources.some(test))
      tally.hold(found.every(isWhole), 'edit', row)
      continue
    }
    const [, mark, line] = /^([-+! ]) {2,}(\S.*)$/.exec(row) ?? []
    if (!line) found = undefined
    const claim = found && claimOf(line, mark)
    const verdict = claim && found.every(resources => resources.some(resource => holds(claim, resource)))
    tally.hold(verdict, 'edit', `${title}: ${line ?? row}`)
  }
}
