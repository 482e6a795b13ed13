// Shorthand for the resources of an estate.
import { createHash } from 'node:crypto'
import { UNKNOWN } from './forms.js'

export const keep = (address, state) => ({ address, before: state, after: state })
export const create = (address, values) => ({ address, after: { id: UNKNOWN, ...values } })
export const destroy = (address, before) => ({ address, before })

/** An update in place, or no change if the state already has these values. */
export const change = (address, before, values) => ({ address, before, after: { ...before, ...values } })

export const replace = (address, before, values, forcedBy) => ({
  ...change(address, before, { id: UNKNOWN, ...values }),
  forcedBy,
})

// Identifiers that look random and are the same on every run.
export const hex = (seed, length) => createHash('sha256').update(seed).digest('hex').slice(0, length)
export const number = (seed, low, high) => low + (parseInt(hex(seed, 12), 16) % (high - low + 1))
export const account = seed => String(number(seed, 1e11, 1e12 - 1))
export const uuid = seed => hex(seed, 32).replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')

export const policy = (...Statement) => JSON.stringify({ Version: '2012-10-17', Statement })

/** `{ unitName: resources }` from rows. `unitOf` returns `[unitName, resources]`; falsy resources are dropped. */
export const unitsOf = (rows, unitOf) =>
  Object.fromEntries(rows.map(unitOf).map(([name, resources]) => [name, resources.flat(2).filter(Boolean)]))
