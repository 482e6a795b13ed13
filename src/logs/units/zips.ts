import { countBy } from '../../model/collections.js'

export const ZIP = /\.zip$/i

export const BAD_ZIP = 'It is a damaged or encrypted zip archive. Download or create it again.'
export const BAD_ENTRY = `Its entry cannot be unpacked. ${BAD_ZIP}`
export const NESTED_ZIP = 'It is an archive inside an archive. Unpack it first.'

/** A binary plan file is a zip too. */
export function isBinaryPlan(entryNames: string[]): boolean {
  return entryNames.includes('tfplan') && entryNames.includes('tfstate')
}

export function pathOfEntry(name: string): string {
  return name.replaceAll('\\', '/').replace(/^\.?\//, '')
}

export function startsAsZip(text: string): boolean {
  return text.startsWith('PK\x03\x04')
}

/** A zip's files are named as if it were a folder. Where that makes two of one path, the zip keeps its extension. */
export function withDistinctPaths<File extends { path: string; pathInZip?: string }>(files: File[]): File[] {
  const uses = countBy(files, ({ path }) => path)
  const zipOf = ({ pathInZip = '' }: File): string => /^.*?\.zip\//i.exec(pathInZip)?.[0] ?? ''
  const clashing = new Set(files.filter(({ path }) => uses.get(path) !== 1).map(zipOf))
  return files.map(file =>
    file.pathInZip && clashing.has(zipOf(file)) ? { ...file, path: file.pathInZip } : file,
  )
}
