import { isDestructive, kindOf } from '../model/action.js'
import { parseAddress } from '../model/address.js'
import {
  addressGlob,
  anyOf,
  attributeGlob,
  listMatcher,
  type Matcher,
  textGlob,
  unitGlob,
} from '../model/globs.js'
import { rangeMatcher } from '../model/networks.js'
import type { Subject } from '../model/report.js'
import type { Selector } from '../model/settings.js'
import { unquoted } from '../model/value.js'

interface CompiledSelector {
  /** Whether the unit, resource and action match. */
  resource(subject: Subject): boolean
  address: Matcher
  attribute: Matcher
  value: Matcher
  isAboutLines: boolean
}

export function compileSelector(selector: Selector): CompiledSelector {
  const [type, address, unit] = [
    listMatcher(selector.type, textGlob),
    listMatcher(selector.address, addressGlob),
    listMatcher(selector.unit, unitGlob),
  ]
  const actions = [selector.action ?? []].flat()
  const isAction = ({ action }: Subject): boolean =>
    selector.action === undefined ||
    actions.includes(action) ||
    (action !== 'absent' &&
      (actions.includes(kindOf(action)) || (actions.includes('destroy') && isDestructive(action))))
  const isEmptyList = Array.isArray(selector.value) && selector.value.length === 0
  const value = anyOf(
    [selector.value ?? []].flat().map(String),
    glob => rangeMatcher(glob) ?? textGlob(unquoted(glob)),
  )
  return {
    resource: subject =>
      isAction(subject) &&
      unit(subject.unit) &&
      address(subject.address) &&
      (selector.type === undefined || type(parseAddress(subject.address).type)),
    address,
    attribute: listMatcher(selector.attribute, attributeGlob),
    value: printed => !isEmptyList && value(unquoted(printed)),
    isAboutLines: selector.attribute !== undefined || selector.value !== undefined,
  }
}

export function selects(selector: CompiledSelector, subject: Subject): boolean {
  return (
    selector.resource(subject) &&
    selector.attribute(subject.attribute ?? '') &&
    selector.value(subject.value ?? '')
  )
}
