// Which resources a name in the comment stands for.
import { escaped } from './prose.js'
import { keyless, local } from './units.js'

/** A test of a resource. `prefix` is the module that the table's header names. */
export function named(name, prefix = '') {
  if (/^resources of \d+ types$|^tags$/.test(name)) return ({ type }) => type !== 'outputs'
  if (/^outputs?$/.test(name)) return ({ type }) => type === 'outputs'
  const [, type, title] = /^(\S+) "(.*)"$/.exec(name) ?? /^([\w.]+)\.\*$/.exec(name) ?? []
  if (type)
    return resource =>
      resource.type === local(`${type}.x`).slice(0, -2) &&
      resource.address.startsWith(prefix) &&
      (title === undefined || [resource.after?.name, resource.before?.name].includes(title))
  const inModule = (prefix + name).startsWith('module.')
  const pattern = new RegExp(`${inModule ? '^' : '^(?:module\\..*\\.)?'}${patternOf(prefix + name)}$`)
  return ({ address }) => pattern.test(address)
}

function patternOf(address) {
  const anyKey = '(?:\\[.*\\])?'
  const parts = address.split(/(\[(?:"(?:[^"\\]|\\.)*"|[^\]])*\])/)
  const patterns = parts.map((part, index) => {
    if (index % 2 === 0) return escaped(part).replace(/\\\*|…|‹name›/g, '.*')
    if (/^\[\*\]$|…|\d+ more\]$/.test(part)) return anyKey
    return `\\[(?:${part
      .match(/"(?:[^"\\]|\\.)*"|\d+/g)
      ?.map(escaped)
      .join('|')})\\]`
  })
  return patterns.join('') + (address.endsWith(']') ? '' : anyKey)
}

/** The resources at this very address, or else those that it may be short for. */
export function resourcesAt(unit, name) {
  const exact = unit.resources.filter(({ address }) => address === name)
  return exact.length ? exact : unit.resources.filter(named(name))
}

/** The resources of the type that the name has. */
export function resourcesLike(unit, name) {
  if (!/[."]/.test(name)) return unit.resources.filter(named(name))
  const type = local(keyless(name).replace(/ ".*/, '.x')).replace(/\.[^.]*$/, '')
  return unit.resources.filter(resource => resource.type === type)
}

/** Splits `a["x", "y"], b and 2 more`. */
export function namesIn(list) {
  const names = list
    .replace(/ and \d+ more$/, '')
    .match(/(?:\[(?:"(?:[^"\\]|\\.)*"|[^\]])*\]|"[^"]*"|[^,])+/g)
  return names.map(name => name.trim())
}
