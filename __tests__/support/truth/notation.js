// Terraform's own notation: one unit's plan, and the folded stack with its badges.
// A line is held by its own key and value, not by the blocks around it.
import { claimOf, holds } from './lines.js'
import { resourcesAt, resourcesLike } from './names.js'
import { isTree, leavesOf, linesOf, opened } from './trees.js'
import { unitNamed } from './units.js'
import { fits, fitsText, isHidden } from './values.js'

const isBracket = text => /^[\]})]|(?:[[{(]|<<-?\w+)$|^EOT|^#/.test(text)
const sides = new WeakMap()

function sidesOf(resource) {
  const keysOf = raw => {
    const value = opened(raw)
    return isTree(value) ? Object.entries(value).flatMap(([key, member]) => [key, ...keysOf(member)]) : []
  }
  const sideOf = tree => {
    const leaves = leavesOf(tree)
    const texts = leaves.map(({ value }) => value).filter(value => typeof value === 'string')
    return { tree, leaves, lines: texts.flatMap(linesOf), keys: new Set(keysOf(tree)) }
  }
  if (!sides.has(resource)) sides.set(resource, [resource.before, resource.after].map(sideOf))
  return sides.get(resource)
}

/** With `anyValue`, the line is one example of many, and only its key is claimed. */
function hasLine(resource, sign, text, anyValue) {
  const [before, after] = sidesOf(resource)
  const { words } = resource
  const [, name, shown = text.replace(/,$/, '')] = /^("[^"]*"|\S+) += (.*)$/.exec(text) ?? []
  const key = name?.replaceAll('"', '')
  const has = (side, value) =>
    value === 'null' ||
    (/^[[{].+/.test(value) && side.keys.has(key) && fits(value, side.tree, words)) ||
    ((isHidden(value) || /^\((?:…|known after apply)\)$/.test(value) || anyValue) &&
      (!key || side.keys.has(key))) ||
    side.leaves.some(leaf => (!key || leaf.key === key) && fits(value, leaf.value, words))
  const side = sign === '-' ? before : after
  if (side.lines.some(line => fitsText(text, line.whole, words))) return true
  const [, old, now] = /^((?:"(?:[^"\\]|\\.)*"|[^"])*?) -> (.*)$/.exec(shown) ?? []
  if (now === undefined) return has(side, shown) || (sign === undefined && has(before, shown))
  return has(before, old) && (has(after, now) || now === '(known after apply)')
}

export function checkPlan(fence, unit, { tally }) {
  let address, resources
  for (const row of fence.split('\n')) {
    const [, name, action] = /^@@ (.+): (.+?) @@$/.exec(row) ?? []
    const [, sign, text, remark = ''] = /^[-+! ] +(?:([-+~]) )?(.*?)( +# [^"]*)?$/.exec(row) ?? []
    if (row.startsWith('@@')) {
      address = name ?? row.slice(3, -3).toLowerCase()
      resources = name || address === 'outputs' ? resourcesAt(unit, address) : undefined
      const operation =
        action &&
        claimOf(
          action
            .replace(/moved from .*/, 'move')
            .replace(/; (?!move).*/, '')
            .replace('; ', ' and '),
        )
      tally.hold(
        operation && resources.some(resource => holds(operation, resource)),
        'plan',
        `${unit.name}: ${row}`,
      )
    } else if (text && !isBracket(text.trim())) {
      // In a text, what looks like a sign or a remark may be part of the line.
      const spellings = [text, text + remark].flatMap(whole => [
        [sign, whole.trim()],
        ...(sign && row[0] === ' ' ? [[undefined, `${sign} ${whole}`]] : []),
      ])
      const verdict = resources?.some(resource => spellings.some(spelling => hasLine(resource, ...spelling)))
      tally.hold(verdict, 'plan', `${unit.name} ${address}: ${row}`)
    }
  }
}

export function checkSummary({ count, total, key, verbs }, { units, tally }) {
  const claimed = verbs.match(/create|update|replace|destroy|move|import|forget|read/g) ?? []
  const does = resource => claimed.some(verb => resource.verbs.includes(verb))
  const having = units.filter(unit => resourcesLike(unit, key).some(does)).length
  const verdict = claimed.length ? having >= count && total <= units.length : undefined
  tally.hold(verdict, 'stack', `${count}/${total} ${key}: ${verbs}`, `${having} of ${units.length}`)
}

export function checkStack(fence, key, { units, tally }) {
  for (const row of fence.split('\n')) {
    const [, action, acting] = /^@@ (.+?), (\d+) units?\b/.exec(row) ?? []
    const [, count, sign, text, remark = ''] =
      /^. +(\d+)\/\d+ +(?:([-+~]) )?(.*?)(?: {2}# (.*))?$/.exec(row) ?? []
    const having = test => units.filter(unit => resourcesLike(unit, key).some(test))
    const operation = action && claimOf(action)
    if (operation) {
      const { length } = having(resource => holds(operation, resource))
      tally.hold(length >= Number(acting), 'stack', `${key}: ${row}`, `${length} do`)
    } else if (text && !isBracket(text.trim())) {
      const isExample = /\d+ values|^in /.test(remark)
      const example = unitNamed(units, /^(?:in )?([^\s;,]+)/.exec(remark)?.[1])
      const exact = having(resource => hasLine(resource, sign, text.trim()))
      const { length } = isExample ? having(resource => hasLine(resource, sign, text.trim(), true)) : exact
      const verdict = length >= Number(count) && (!example || exact.includes(example))
      tally.hold(verdict, 'stack', `${key}: ${row}`, `${length} have it`)
    } else if (/^(?:@@|! not in )/.test(row)) tally.skip('stack', row)
  }
}
