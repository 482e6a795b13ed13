// Reads a line such as `size = 1 -> 2` or `create` into a claim, and holds it against a resource.
import { placesOf } from './paths.js'
import { fingerprint, linesOf, without } from './trees.js'
import { fits, fitsText, isHidden } from './values.js'

const VERB = '(?:create|destroy|update|replace|move|import|forget|read)'
const OPERATION = new RegExp(`^${VERB}(?: in place| during apply| \\([^)]*\\)| and ${VERB})*$`)
const ATTRIBUTE = '((?:\\[(?:"[^"]*"|[^\\]])*\\]|[^\\s[]|(?<=:) (?=[^\\s+-]))+?)'
const REASONS = {
  'not in configuration': 'delete_because_no_resource_config',
  'its module is not in configuration': 'delete_because_no_module',
  'key is not in for_each map': 'delete_because_each_key',
}

const verdicts = new WeakMap()

/** Undefined for a line of no known shape. */
export function claimOf(line, mark) {
  const forces = / {2}# forces replacement/.test(line)
  const text = line.replace(/ {2}# .*$/, '')
  if (/\(and \d+ more \w+\)$/.test(text)) return undefined
  if (OPERATION.test(text)) return { operation: text }
  const [, block] = /^in (\{.*)$/.exec(text) ?? []
  if (block) return { within: block }
  const [, path, line1, side, line2] = /^(\S+): (.+) stands (before|after) (.+)$/.exec(text) ?? []
  if (path) return { path, order: side === 'before' ? [line1, line2] : [line2, line1] }
  const [, attribute, value] = new RegExp(`^${ATTRIBUTE}(?: = |: (?=[-+"(]))(.*)$`, 's').exec(text) ?? []
  const signed = shown => (mark === '-' && !/^[+-] | -> /.test(shown) ? `- ${shown}` : shown)
  // A line of text may have " = " or ": " of its own, so it may start at either of the first two colons.
  const splits = [/^(\S+): (.*)$/s, /^(\S+: \S+): (.*)$/s].map(shape => shape.exec(text)?.slice(1))
  const [first, ...otherwise] = [attribute && [attribute, value], ...splits]
    .filter(Boolean)
    .flatMap(([name, shown]) =>
      [signed(shown), ...(mark === '+' ? [`+ ${shown}`] : [])].map(spelling =>
        editOf(name, spelling, forces),
      ),
    )
  return first && { ...first, otherwise }
}

export function editOf(path, shown, forces = false) {
  if (shown === undefined || /^\((?:\d+ different edits|only whitespace changes)\)$/.test(shown))
    return { path, shown, forces, any: true }
  if (shown.includes('(the value is unchanged')) return { path, shown, stays: true }
  const [, sign, value] = /^([+-]) (.*)$/s.exec(shown) ?? []
  if (sign) return { path, shown, forces, readings: [sign === '+' ? { now: value } : { old: value }] }
  const readings = [...shown.matchAll(/ -> /g)].map(({ index }) => ({
    old: shown.slice(0, index),
    now: shown.slice(index + 4),
  }))
  return { path, shown, forces, readings: readings.length ? readings : [{ now: shown }] }
}

export function holds(claim, resource) {
  if (!verdicts.has(claim)) verdicts.set(claim, new Map())
  const known = verdicts.get(claim)
  if (!known.has(resource)) known.set(resource, judged(claim, resource))
  return known.get(resource)
}

function judged(claim, resource) {
  if (claim.operation) return does(claim.operation, resource)
  if (claim.otherwise?.some(other => holds(other, resource))) return true
  if (claim.within) return isWithin(claim.within, resource)
  const places = placesOf(resource.before, resource.after, claim.path)
  if (claim.stays) return places.some(({ before, after }) => fingerprint(before) === fingerprint(after))
  if (claim.order) return places.some(place => isInOrder(claim.order, place, resource.words))
  if (claim.forces && !resource.forcedBy.some(key => claim.path.startsWith(key))) return false
  if (claim.any)
    return places.some(
      place =>
        fingerprint(place.before) !== fingerprint(place.after) ||
        (claim.shown?.includes('whitespace') && `${place.whole[0]}` !== `${place.whole[1]}`),
    )
  return places.some(place =>
    claim.readings.some(
      reading =>
        (place.inText === undefined && isEdit(reading, place, resource.words)) ||
        isEditOfText(reading, place, resource.words),
    ),
  )
}

function does(operation, { verbs, first, reason }) {
  const remarks = [...operation.matchAll(/\(([^)]*)\)/g)].map(([, remark]) => remark)
  const claimed = operation.replace(/\([^)]*\)/g, '').match(new RegExp(VERB, 'g'))
  return (
    claimed.every(verb => verbs.includes(verb)) &&
    remarks.every(remark => !remark.endsWith(' first') || remark === `${first} first`) &&
    remarks.every(remark => !REASONS[remark] || !reason || REASONS[remark] === reason)
  )
}

const isWithin = (shown, { after, words }) => fits(shown, after, words)

function isEdit({ old, now }, { before, after, whole }, words) {
  const [gone, come] = [without(before, after), without(after, before)]
  const has = (shown, changed, all) =>
    changed.some(value => fits(shown, value, words)) ||
    (!all.length && /^null$|\bor null\b|^\(null or /.test(shown)) ||
    (/^["[]/.test(shown) &&
      gone.length + come.length > 0 &&
      all.some(
        value =>
          (Array.isArray(value) ? shown[0] === '[' : !changed.includes(value) && !before.includes(value)) &&
          fits(shown, value, words),
      ))
  // A value may change only in being marked as sensitive.
  if (old && now && isHidden(old + now) && !gone.length && !come.length)
    return before.some(value => fits(old, value, words) && fits(now, value, words))
  return (old === undefined || has(old, gone, whole[0])) && (now === undefined || has(now, come, whole[1]))
}

const textLines = values => values.filter(value => typeof value === 'string').flatMap(linesOf)

function isEditOfText({ old, now }, { before, after, inText }, words) {
  const [was, is] = [textLines(before), textLines(after)]
  const has = (shown, lines) => lines.some(line => isLine(shown, line, inText, words))
  return (
    (old === undefined || has(old, changed(was, is))) && (now === undefined || has(now, changed(is, was)))
  )
}

/** The lines that the other side lacks, or has between other neighbours. */
function changed(lines, others) {
  const keyOf = line => (line ? `${line.parents} ${line.whole}` : '')
  const unpaired = without(lines, others, keyOf)
  const theirs = without(others, lines, keyOf)
  const [kept, keptThere] = [
    lines.filter(line => !unpaired.includes(line)),
    others.filter(line => !theirs.includes(line)),
  ]
  const repeated = lines.filter(line => unpaired.some(other => keyOf(other) === keyOf(line)))
  return [...repeated, ...kept.filter((line, index) => keyOf(line) !== keyOf(keptThere[index]))]
}

function isLine(shown, { whole, bare, parents, key, value }, path, words) {
  const asLine = [whole, bare].some(text => fitsText(shown.trim(), text, words))
  if (path === undefined) return asLine
  const plain = path.replace(/\["?([^\]"]*)"?\]/g, '.$1')
  const isBelow = new RegExp(`^${parents.map(parent => `.*${parent.replace(/\W/g, '.')}`).join('')}`).test(
    plain,
  )
  const isOwnKey = key !== undefined && `.${plain}`.endsWith(`.${key}`)
  if (!isBelow) return false
  return (asLine && (isOwnKey || parents.length > 0)) || (isOwnKey && fitsText(shown, value ?? '', words))
}

function isInOrder([first, second], { after }, words) {
  const lines = [...textLines(after), ...after.map(value => ({ whole: JSON.stringify(value) }))]
  const at = lines.findIndex(line => fitsText(first, line.whole, words))
  return at >= 0 && lines.slice(at + 1).some(line => fitsText(second, line.whole, words))
}
