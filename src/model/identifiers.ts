// What looks like an id: a part of a value that a cloud or a build made up, and that nobody chose.

const UUID = /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/
/** A hash, an account's number, or the tail of `sg-0a1b2c3d`. */
const HEXADECIMAL = /\b(?=[a-f]{0,64}\d)[\da-f]{8}[\da-f]*\b/
const IP_ADDRESS = /\b\d{1,3}(?:\.\d{1,3}){3}\b/
const IDENTIFIER = new RegExp(`${UUID.source}|${IP_ADDRESS.source}|${HEXADECIMAL.source}`, 'gi')
/** A hash or a private address may be the same in every account. These are not. */
const UNIQUE = new RegExp(`${UUID.source}|\\b[a-z]+-${HEXADECIMAL.source}|:\\d{12}:`)

export function holdsIdentifier(text: string): boolean {
  return text.search(IDENTIFIER) >= 0
}

export function holdsUniqueIdentifier(text: string): boolean {
  return UNIQUE.test(text)
}

export function isIdentifier(text: string): boolean {
  return withoutIdentifiers(text) === '#'
}

/** The text with `#` for each id in it. */
export function withoutIdentifiers(text: string): string {
  return text.replace(IDENTIFIER, '#')
}
