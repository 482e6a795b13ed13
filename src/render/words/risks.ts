import { linesAt, pathTo } from '../../diff/subjects.js'
import { isDestructive } from '../../model/action.js'
import { unique } from '../../model/collections.js'
import { attributeName } from '../../model/diff.js'
import type { Spot } from '../../model/spot.js'
import { agreeing, code, listed, type Phrase, say, strong } from '../../model/phrase.js'
import type { Protection, RawRisk, Unseen } from '../../model/risk.js'
import { HIDDEN, unquoted } from '../../model/value.js'
import { grantInWords, looseningInWords, MOST_NAMED } from './permissions.js'
import { verbOf } from './operations.js'
import { excerptsOf } from '../notation/excerpts.js'

const ORDERS: Record<string, string> = {
  'delete-then-create': ', destroyed first, so it is gone until the new one is ready',
  'create-then-delete': ', created first, then the old one destroyed',
}

/** In a sentence, each of these is followed by the resource's name. */
const PROTECTIONS: Record<Exclude<Protection, 'emptiness-check' | 'history'>, string> = {
  deletion: 'deletion protection of',
  backups: 'backups of',
  'spare-backups': 'the backups that would outlive',
  'point-in-time-recovery': 'point-in-time recovery of',
  'final-snapshot': 'the final snapshot of',
  versioning: 'versioning of',
  'soft-delete': 'recovery after a delete in',
  'retention-lock': 'the retention lock of',
  encryption: 'encryption of',
  'own-key': 'the encryption key of',
  key: 'the key',
  'key-rotation': 'rotation of the key',
  tls: 'the requirement of TLS in',
  'audit-log': 'auditing in',
  'branch-protection': 'a branch protection in',
  'secret-scanning': 'secret scanning of',
  'public-access-block': 'a public-access block of',
  firewall: 'the firewall of',
  condition: 'the condition on',
  'sign-in': 'a sign-in check of',
  'metadata-token': 'the token that guards the credentials of',
}
const UNSEEN: Record<Unseen, string> = {
  unknown: 'unknown until apply',
  'hidden-value': 'to a value that the plan does not show',
  'hidden-source': 'for a source that the plan does not show',
  'hidden-statement': 'in a statement that the text shows only in part',
  'hidden-entries': 'without showing whether any entry is left',
}

export function riskSentence(units: string[], total: number, detail: Phrase): Phrase {
  return say`${units.length === 1 ? code(units[0] ?? '') : `${units.length}/${total}`} ${detail}.`
}

/** What a risk's units do, to follow their names. */
export function riskInWords(risk: RawRisk): Phrase {
  const { spots, group, hasDrifted } = risk
  const units = new Set(spots.map(({ unit }) => unit)).size
  const instances = new Set(spots.map(({ unit, address }) => `${unit}\n${address}`)).size
  const [verb, object] = hazardInWords(risk, [code((instances === 1 ? spots[0]?.address : group) ?? '')])
  return say`${strong(agreeing(units, verb))} ${object}${hasDrifted ? '; it was changed outside Terraform' : ''}${instances > units && group ? say` (${instances} instances)` : ''}`
}

function hazardInWords({ rule, hazard, spots }: RawRisk, resource: Phrase): [verb: string, object: Phrase] {
  const spot = spots[0] as Spot
  const [line = { path: '', nodes: [] }] = linesAt(spot)
  const setting = settingsIn(hazard.kind === 'switched-off' ? spots : [spot])
  switch (hazard.kind) {
    case 'loss':
      return lossInWords(
        spot,
        resource,
        hazard.losesData ? 'data is lost' : hazard.losesKey ? 'its secret cannot be had again' : undefined,
      )
    case 'part-dropped':
      return [
        'drop',
        say`the ${hazard.part} ${oldValuesAt([spot])} from ${resource}, with ${hazard.part === 'replica' ? 'its copy of the data' : 'any data in it'}`,
      ]
    case 'expiry': {
      const limits = hazard.limits.length
        ? say`, by a rule that was limited to ${oldValuesAt(hazard.limits)}`
        : ''
      return hazard.isPartial
        ? [
            'widen',
            say`a lifecycle rule of ${resource} beyond ${oldValuesAt(hazard.limits)}, so everything may expire; the text shows the rule only in part`,
          ]
        : ['let', say`everything expire in ${resource}${limits}`]
    }
    case 'lifetime':
      return ['let', say`the data in ${resource} expire (${setting})`]
    case 'revoked': {
      const rights = hazard.rights.length ? oldValuesAt(hazard.rights) : 'access'
      return [
        'revoke',
        say`${rights}${hazard.holders.length ? say` from ${oldValuesAt(hazard.holders)}` : ''} in ${resource}`,
      ]
    }
    case 'overwrites-grants':
      return [
        'revoke',
        say`every grant ${hazard.isOfOneRole ? 'of its role ' : ''}that the new ${resource} does not list; the plan does not show which exist`,
      ]
    case 'forget':
      return ['forget', say`${resource}, which goes on existing outside Terraform${whyOf(spot)}`]
    case 'open-range': {
      const ports = hazard.ports.map(({ node }) => unquoted(node?.after ?? HIDDEN))
      const which =
        ports.length && !ports.includes(HIDDEN)
          ? say`${ports.length > 1 ? 'ports' : 'port'} ${code(ports.join(hazard.isRange ? '-' : ', '))} of `
          : ''
      const caveat = hazard.isDirectionHidden
        ? ', unless it is an egress rule, which the text does not show'
        : ''
      return [
        'open',
        say`${which}${resource} to ${hazard.isPing ? 'pings from ' : ''}the world (${setting})${caveat}`,
      ]
    }
    case 'public':
      return ['open', say`${resource} to the world (${setting})`]
    case 'public-address':
      return ['give', say`${resource} a public address (${setting})`]
    case 'allow-list-removed':
      return ['open', say`${resource} to the world: its allow-list ${code(pathTo(spot))} is removed`]
    case 'grant':
      return ['grant', grantInWords(hazard, spot, resource)]
    case 'loosened':
      return looseningInWords(hazard, spot, resource)
    case 'switched-off':
      if (hazard.protection === 'emptiness-check')
        return ['let', say`a destroy delete the contents of ${resource} (${setting})`]
      if (hazard.protection === 'history')
        return ['keep', say`only a day of the history of ${resource} (${setting})`]
      return ['switch off', say`${PROTECTIONS[hazard.protection]} ${resource} (${setting})`]
    case 'access-block-destroyed':
      return ['remove', say`the public-access block ${resource}`]
    case 'tag-removed':
      return ['remove', say`the tag ${code(spot.node?.key ?? '')} from ${resource}`]
    case 'unchecked':
      return [
        hazard.because === 'unknown' ? 'leave' : 'change',
        say`${code(pathTo(spot))} of ${resource} ${UNSEEN[hazard.because]}, so ${code(rule)} could not be checked`,
      ]
    case 'own-rule': {
      const remark = hazard.message ? [`: ${hazard.message}`] : say`, against the rule ${code(rule)}`
      const [verb, object] = spot.node
        ? [
            line.after === undefined ? 'remove' : 'set',
            say`${code(attributeName(line))} of ${resource}${hazard.showsValue ? say` to ${code(excerptsOf([line.after ?? ''])[0] ?? '')}` : ''}`,
          ]
        : lossInWords(spot, resource)
      return [verb, say`${object}${remark}`]
    }
    case 'mixed-account':
      return [
        'belong',
        say`to the new account ${code(hazard.path)}, which must be alone in its pull request; it also changes ${listed(hazard.others)}`,
      ]
    case 'renamed-unit':
      return [
        'create',
        say`everything anew after the rename from ${code(hazard.path)}: its state did not move with it`,
      ]
    case 'deleted-without-plan':
      return ['have', ['no destroy plan although it is deleted, so its resources stay behind']]
    case 'edited-without-plan':
      return [
        'have',
        ['no plan in this run, although the pull request edits it and units like it are planned'],
      ]
    case 'unexplained-change':
      return [
        'change',
        say`${listed(hazard.resources)}, which no edited file explains and which will be applied too`,
      ]
    case 'output-in-use':
      return [
        'remove',
        say`the output ${code(hazard.output)}, which ${listed(hazard.readers)} ${hazard.isUncertain ? 'may still read' : `still ${agreeing(hazard.readers.length, 'read')}`}`,
      ]
    case 'guard-removed':
      return [
        'run',
        say`with ${code(hazard.guard)} ${hazard.guard === 'prevent_destroy' ? 'removed' : 'added'} in ${code(hazard.path)}`,
      ]
  }
}

/** The attributes with their new values, in Terraform's notation. */
function settingsIn(spots: Spot[]): Phrase {
  const lines = spots.flatMap(spot => linesAt(spot).slice(0, 1))
  return listed(unique(lines.map(({ path, after = 'null' }) => `${path} = ${excerptsOf([after])[0] ?? ''}`)))
}

function oldValuesAt(spots: Spot[]): Phrase {
  const values = spots.map(({ node }) => unquoted(excerptsOf([node?.before ?? HIDDEN])[0] ?? ''))
  return listed(unique(values), MOST_NAMED)
}

function lossInWords(spot: Spot, resource: Phrase, lost?: string): [verb: string, object: Phrase] {
  const { action = 'update', deposed } = spot.change ?? {}
  const why = isDestructive(action) ? whyOf(spot) : ''
  return [
    verbOf(action),
    say`${deposed ? 'a deposed object of ' : ''}${resource}${lost ? say`, and ${strong(lost)}` : (ORDERS[action] ?? '')}${why}`,
  ]
}

function whyOf({ change }: Spot): Phrase {
  const { forcedBy, reason } = change ?? {}
  return say`${forcedBy ? say`; forced by ${listed(forcedBy)}` : ''}${reason ? say` (${code(reason)})` : ''}`
}
