import { inlineOf } from '../../diff/inline.js'
import { linesOf } from '../../diff/lines.js'
import { trailTo } from '../../diff/subjects.js'
import { kindOf, operationsOf } from '../../model/action.js'
import { parseAddress } from '../../model/address.js'
import { groupBy, unique } from '../../model/collections.js'
import { valueOf } from '../../model/diff.js'
import type { Mismatch, Peers, RawFinding } from '../../model/finding.js'
import type { Spot } from '../../model/spot.js'
import {
  agreeing,
  code,
  counted,
  joined,
  listed,
  type Phrase,
  type Piece,
  say,
  strong,
} from '../../model/phrase.js'
import type { Source } from '../../model/request.js'
import { type Change, forcesReplacement } from '../../model/plan.js'
import { ELIDED, UNKNOWN } from '../../model/value.js'
import { diagnosisInWords } from './diagnoses.js'
import { editAt, editInWords, editsAt, subjectInWords, type ToldEdit } from './edits.js'
import { orderInWords, verbFor } from './operations.js'
import { excerptsOf } from './values.js'

/** A finding tells this many of its mismatches, and a mismatch this many of its edits. The diff has the rest. */
const MOST_TOLD = 3
const LONGEST_LIST = 100

type Of<Kind extends Mismatch['kind']> = Mismatch & { kind: Kind }

export function findingSentence(units: string[], detail: Phrase): Phrase {
  return say`${listed(units, 5)}${units.length > 1 ? ': each' : ''} ${detail}.`
}

/** What each of a finding's units does, to follow its name. */
export function findingInWords(finding: RawFinding): Phrase {
  const mismatches = (): Phrase => mismatchesInWords(finding)
  const { diagnosis, source } = finding
  const [{ spot, peers }] = finding.mismatches.flat() as [Mismatch]
  const copied = (): Phrase =>
    say`${spot.node ? doing(editsAt(spot), 1) : agreeing(1, verbFor(operationsOf(spot.change as Change)[0] ?? 'update'))} ${spot.node ? 'in ' : ''}${code(spot.address)}, as ${code(peers.example?.unit ?? '')} does`
  const words = diagnosis
    ? diagnosisInWords(diagnosis, diagnosis.kind === 'not-edited' ? copied : mismatches)
    : mismatches()
  return source ? say`${words}. See ${placeOf(source)}` : words
}

export function placeOf({ file, line, url }: Source): Piece {
  return { code: `${file}:${line}`, url }
}

function mismatchesInWords({ mismatches: all, isIdle }: RawFinding): Phrase {
  const [mismatches = []] = all
  const [first] = mismatches as [Mismatch]
  if (isIdle)
    return say`${strong('changes nothing')}; ${others(first.peers)} change ${listed(unique(mismatches.map(({ group }) => group)), 2)}`
  const nameOf = ({ spot, group }: Mismatch): string =>
    all.length > 1 && all.some(own => own.every(other => other.spot.address !== spot.address))
      ? group
      : spot.address
  const alike = [...groupBy(mismatches, topicOf).values()]
  const told = alike
    .slice(0, MOST_TOLD)
    .map(same => mismatchInWords(same[0] as Mismatch, listed(unique(same.map(nameOf)), MOST_TOLD)))
  const rest =
    alike.length > told.length ? `. It differs in ${counted(alike.length - told.length, 'more way')}` : ''
  return say`${joined(told, '. It ')}${rest}`
}

/** Equal for one mismatch in several of a unit's resources, which is told once. */
function topicOf(mismatch: Mismatch): string {
  const { kind, spot } = mismatch
  // Two elements that change places are both out of order, which is one thing to tell.
  if (kind === 'position') return `${kind} ${editAt(spot).name}`
  const edits = editsAt(spot.lacks ?? spot).map(({ name, after, before }) => [name, after ?? before])
  return JSON.stringify([
    kind,
    'operation' in mismatch && mismatch.operation,
    spot.node ? edits : [edits, spot.change?.forcedBy],
  ])
}

function mismatchInWords(mismatch: Mismatch, resources: Phrase): Phrase {
  const { spot, peers } = mismatch
  switch (mismatch.kind) {
    case 'extra-operation':
      return say`${strong(agreeing(1, verbFor(mismatch.operation)))} ${resources}${whyLost(spot)}; ${noneDo(peers)}`
    case 'other-operation':
      return say`${strong(agreeing(1, verbFor(mismatch.operation)))} ${resources}${whyLost(spot)}; ${theyDo(peers, verbFor(mismatch.theirs))} it`
    case 'lacking-operation':
      if (mismatch.isOfTags) return say`${strong('does not')} change its tags; ${theyDo(peers, 'do')}`
      return say`${strong('does not')} ${verbFor(mismatch.operation)} ${peers.areAlike === false ? say`any ${code(parseAddress(spot.address).type)}` : resources}; ${theyDo(peers, 'do')}`
    case 'replacement-order':
      return spot.action === 'delete-then-create'
        ? say`${strong('destroys')} ${resources} before it creates the new one; ${theyDo(peers, 'create')} the new one first`
        : say`creates the new ${resources} before it destroys the old one; ${theyDo(peers, 'destroy')} it first`
    case 'extra-edit':
      return say`also ${doing(editsAt(spot), 1)} in ${resources}; ${noneDo(peers)}`
    case 'lacking-edit':
      return say`${strong('does not')} ${doing(editsAt(spot.lacks ?? spot), 0, false)} in ${resources}; ${theyDo(peers, 'do')}`
    case 'other-element':
      return say`${doing(editsAt(spot), 1)} in ${resources}; ${theyDo(peers, 'do')} so in another element${otherElement(spot, peers.example)}`
    case 'position':
      return positionInWords(mismatch, resources)
    default:
      return valueInWords(mismatch, resources)
  }
}

/** Some edits with their verbs, in the form for `count` subjects. */
function doing(edits: ToldEdit[], count: number, showsOld = true): Phrase {
  const told = edits.slice(0, MOST_TOLD).map(edit => {
    const [verb, object] = editInWords(edit, showsOld)
    return say`${verb === 'remove' && count ? strong(agreeing(count, verb)) : agreeing(count, verb)} ${object}`
  })
  return joined(
    edits.length > told.length ? [...told, [counted(edits.length - told.length, 'more', 'more')]] : told,
    ' and ',
  )
}

function otherElement(spot: Spot, example: Spot | undefined): Phrase {
  const [own, theirs] = [spot, example].map(at => at && editsAt(at)[0]?.name)
  return theirs && theirs !== own ? say`, ${code(theirs)}` : []
}

function whyLost(spot: Spot): Phrase {
  const { change } = spot
  if (!change || kindOf(change.action) !== 'replace')
    return change?.reason && change.action === 'delete' ? say` (${change.reason})` : []
  const forcing = linesOf(change.diff).find(
    ({ path, after }) => forcesReplacement(change, path) && after !== UNKNOWN,
  )
  const [, edit] = forcing ? editInWords(editAt({ ...spot, node: forcing.nodes.at(-1) })) : []
  const why = edit
    ? say`, forced by a change of ${edit}`
    : change.forcedBy
      ? say`, forced by ${listed(change.forcedBy)}`
      : ''
  const remarks = [change.reason ?? [], orderInWords(change.action) ?? []].flat()
  return say`${why}${remarks.length ? ` (${remarks.join('; ')})` : ''}`
}

function positionInWords({ spot, neighbour, side, peers }: Of<'position'>, resources: Phrase): Phrase {
  const [own, beside] = [editAt(spot), editAt(neighbour)]
  const [list, theirs] = [spot, peers.example ?? spot].map(at => trailTo(at).at(-2))
  const [order = '', usual = ''] = [list, theirs].map(node =>
    node?.kind === 'list' ? inlineOf(node, 'after') : '',
  )
  if (order && order !== usual && Math.max(order.length, usual.length) <= LONGEST_LIST)
    return say`has ${code(own.name)} of ${resources} in ${strong('another order')}, ${code(order)}; ${theyDo(peers, 'have')} ${code(usual)}`
  const [value = '', other = ''] = [own, beside].flatMap(edit => excerptsOf([(valueOf(edit) ?? '').trim()]))
  return say`puts ${code(value)} ${strong(side)} ${code(other)} in ${code(own.name)} of ${resources}; ${theyDo(peers, 'put')} it ${side === 'after' ? 'before' : 'after'}`
}

function valueInWords(mismatch: Mismatch, resources: Phrase): Phrase {
  const { spot, peers } = mismatch
  const own = editAt(spot)
  const theirs = peers.example && editAt(peers.example)
  const [after = '', peersAfter = ''] = excerptsOf([own, theirs ?? own].map(edit => valueOf(edit) ?? ''))
  const isPlain = own.after !== undefined && own.after !== UNKNOWN && !own.only && !spot.node?.children
  const isAgainstOld = isPlain && own.before !== undefined && !own.isElement
  const [before = '', afterBeside = ''] = isAgainstOld ? excerptsOf([own.before ?? '', own.after ?? '']) : []
  const does = !isPlain
    ? doing(editsAt(spot), 1)
    : own.isElement
      ? say`adds ${code(after)} to ${subjectInWords(own)}`
      : isAgainstOld && before !== afterBeside
        ? say`changes ${subjectInWords(own)} from ${code(before)} to ${code(afterBeside.length > after.length ? afterBeside : after)}`
        : say`sets ${subjectInWords(own)} to ${code(after)}`
  const start = say`${does} in ${resources}`
  if (!theirs || !peers.example) return say`${start}; ${noneDo(peers)}`
  const peer = code(peers.example.unit)
  if (
    mismatch.kind === 'old-value' ||
    (mismatch.kind === 'value' && mismatch.source && mismatch.explained.tie?.path === undefined)
  ) {
    const [from = '', to] = excerptsOf([theirs.before ?? [], theirs.after ?? []].flat())
    return say`${start}; ${theyDo(peers, 'go')} another way, such as from ${code(from)}${to ? say` to ${code(to)}` : ''} in ${peer}`
  }
  if (mismatch.kind === 'value' && mismatch.source && editAt(mismatch.source).before !== ELIDED) {
    const source = editAt(mismatch.source)
    const [, value = ''] = excerptsOf([after, source.before ?? source.after ?? ''])
    const relation = mismatch.explained.tie?.relation === 'repeats' ? 'agree' : 'go together'
    return say`${start}, though ${code(source.name)} ${source.before === undefined ? 'is' : 'was'} ${code(value)}; in ${others(peers)} the two ${relation}`
  }
  if (theirs.after === undefined || theirs.after === UNKNOWN || peers.example.node?.children)
    return say`${start}; ${others(peers)} ${doing(editsAt(peers.example), peers.count, false)}`
  const verb = theirs.isElement ? 'add' : 'set'
  if (after === peersAfter && isPlain) return say`${start}; ${theyDo(peers, verb)} another value`
  const whose =
    mismatch.kind === 'value' && mismatch.explained.by === 'own-name'
      ? 'one with their own name'
      : 'other values'
  return peers.areAlike
    ? say`${start}; ${theyDo(peers, verb)} ${code(peersAfter)}`
    : say`${start}; ${theyDo(peers, verb)} ${whose}, such as ${code(peersAfter)} in ${peer}`
}

/** "92 others", or "14 others in `prod`". */
function others({ count, cohort }: Peers): Phrase {
  const who = count === 1 ? 'one other' : counted(count, 'other')
  return cohort ? say`${who} in ${code(cohort)}` : [who]
}

function theyDo(peers: Peers, verb: string): Phrase {
  return say`${others(peers)} ${agreeing(peers.count, verb)}`
}

function noneDo(peers: Peers): Phrase {
  return theyDo(peers, 'do not')
}
