import { DOUBT, type Doubt, greatest } from './doubt.js'
import type { SecretNames } from './secret-names.js'

/** What a value's name and surroundings say about whether it is a secret. */
export interface Standing {
  /** The value's key is a secret's name. */
  isNamedSecret: boolean
  /** A key above it is a secret's name, or a neighbour marks it as secret. */
  isUnderSecret: boolean
  /** Its key only describes a secret, as `password_length` does. */
  isAboutSecret: boolean
  /** It is in the data of a Kubernetes Secret, and so secret whatever its key. */
  isSecretData?: true
  /** Plan text hides the name or the flag that would tell whether it is secret. */
  isNameless?: true
  doubt: Doubt
  /** The doubt that falls on every value nested under it. */
  doubtBelow: Doubt
  /** For a resource: what its type and name say of an attribute. */
  ofMember?: (key: string) => Standing | undefined
}

export const IN_THE_OPEN: Standing = {
  isNamedSecret: false,
  isUnderSecret: false,
  isAboutSecret: false,
  doubt: DOUBT.none,
  doubtBelow: DOUBT.none,
}
export const NAMED_SECRET: Standing = { ...IN_THE_OPEN, isNamedSecret: true }
/** Secret by its place. Plain words stand there too, so only a generated-looking value is also hidden elsewhere. */
export const SECRET_BY_PLACE: Standing = { ...IN_THE_OPEN, isUnderSecret: true, doubt: DOUBT.fair }

/** The standing of what has this key, or this dotted path of keys. */
export function standingUnder(key: string | undefined, above: Standing, names: SecretNames): Standing {
  if (!key || /^value$/i.test(key)) return above
  const { isSecret, holdsSecrets, isAbout, isPublic, doubt, doubtBelow } = names.read(key)
  return {
    isNamedSecret: isSecret,
    isUnderSecret: above.isUnderSecret || holdsSecrets,
    isAboutSecret: isAbout,
    doubt: isPublic ? DOUBT.none : greatest(doubt, above.doubtBelow),
    doubtBelow: greatest(doubtBelow, above.doubtBelow),
  }
}

/** Combines two standings of one value. The more secret one wins. */
export function both(one: Standing, other: Standing | undefined): Standing {
  if (!other) return one
  return {
    ...one,
    isNamedSecret: one.isNamedSecret || other.isNamedSecret,
    isUnderSecret: one.isUnderSecret || other.isUnderSecret,
    isAboutSecret: one.isAboutSecret && !other.isUnderSecret,
    doubt: greatest(one.doubt, other.doubt),
    doubtBelow: greatest(one.doubtBelow, other.doubtBelow),
  }
}
