/** The words of a name in lower case, whether it is written `a-b`, `A_B`, `a/b` or `aB`. */
export function wordsOf(name: string): string[] {
  const parted = name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
  return parted.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []
}
