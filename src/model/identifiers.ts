// What looks like an id: a part of a value that a cloud or a build made up, and that nobody chose.

const UUID = /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/
/** A hash, an account's number, or the tail of `sg-0a1b2c3d`. */
const HEXADECIMAL = /\b(?=[a-f]{0,64}\d)[\da-f]{8}[\da-f]*\b/
const IP_ADDRESS = /\b\d{1,3}(?:\.\d{1,3}){3}\b/
const IDENTIFIER = new RegExp(`${UUID.source}|${IP_ADDRESS.source}|${HEXADECIMAL.source}`, 'gi')
/** A hash or a private address may be the same in every account. These are not. */
const UNIQUE = new RegExp(`${UUID.source}|\\b[a-z]+-${HEXADECIMAL.source}|:\\d{12}:`)
const WHOLE_UUID = new RegExp(`^${UUID.source}$`, 'i')
/** As a plan prints it: in hexadecimal, or SHA-256 in base64. */
const CHECKSUM = /^"(?:[\da-f]{32,}|[\w+/]{43}=)"$/i

export function holdsUniqueIdentifier(text: string): boolean {
  return UNIQUE.test(text)
}

export function isIdentifier(text: string): boolean {
  return withoutIdentifiers(text) === '#'
}

export function isUuid(text: string): boolean {
  return WHOLE_UUID.test(text)
}

export function isChecksum(printed: string): boolean {
  return CHECKSUM.test(printed)
}

/** The text with `#` for each id in it. */
export function withoutIdentifiers(text: string): string {
  return text.replace(IDENTIFIER, '#')
}
