import { DOUBT, type Doubt, greatest } from './doubt.js'
import type { SecretNames } from './secret-names.js'

/** Where a value stands, as far as its secrecy goes. */
export interface Standing {
  /** Its own name is a secret's. */
  isNamedSecret: boolean
  /** A name above it is, or a neighbour says so. */
  isUnderSecret: boolean
  isAboutSecret: boolean
  /** It is in the data of a Kubernetes Secret, where no name is innocent. */
  isSecretData?: true
  /** Plan text leaves out the name that would tell. */
  isNameless?: true
  doubt: Doubt
  /** The doubt that falls on all that lies below it. */
  around: Doubt
  /** For a resource: what its type and name say of an attribute. */
  ofMember?: (key: string) => Standing | undefined
}

export const IN_THE_OPEN: Standing = {
  isNamedSecret: false,
  isUnderSecret: false,
  isAboutSecret: false,
  doubt: DOUBT.none,
  around: DOUBT.none,
}
export const NAMED_SECRET: Standing = { ...IN_THE_OPEN, isNamedSecret: true }
/** People mark plain words too, so only a value that looks generated is followed to its copies. */
export const SECRET_BY_PLACE: Standing = { ...IN_THE_OPEN, isUnderSecret: true, doubt: DOUBT.fair }

/** The standing of what has this key, or this dotted path of keys. */
export function standingUnder(key: string | undefined, above: Standing, names: SecretNames): Standing {
  if (!key || /^value$/i.test(key)) return above
  const { isSecret, holdsSecrets, isAbout, isPublic, doubt, around } = names.read(key)
  return {
    isNamedSecret: isSecret,
    isUnderSecret: above.isUnderSecret || holdsSecrets,
    isAboutSecret: isAbout,
    doubt: isPublic ? DOUBT.none : greatest(doubt, above.around),
    around: greatest(around, above.around),
  }
}

/** What two sources of knowledge say together. */
export function both(one: Standing, other: Standing | undefined): Standing {
  if (!other) return one
  return {
    ...one,
    isNamedSecret: one.isNamedSecret || other.isNamedSecret,
    isUnderSecret: one.isUnderSecret || other.isUnderSecret,
    isAboutSecret: one.isAboutSecret && !other.isUnderSecret,
    doubt: greatest(one.doubt, other.doubt),
    around: greatest(one.around, other.around),
  }
}
