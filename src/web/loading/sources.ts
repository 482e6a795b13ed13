import { NEVER_ENTERED } from '../../logs/units/from-files.js'
import { groupBy } from '../../model/collections.js'

export interface PickedFile {
  path: string
  file: File
}

/** One entry in the list of what is loaded. */
export interface Source {
  id: number
  /** Unique in the list, since units are named after it. */
  name: string
  kind: 'paste' | 'file' | 'folder' | 'example'
  /** A folder's paths are relative to it. */
  files: PickedFile[]
  /** The next paste is added beside this one, and does not replace it. */
  isKept?: boolean
  /** The source of the same name and files that this one took the place of. */
  replaced?: Source
}

let lastId = 0

export function sourceOf(source: Omit<Source, 'id'>): Source {
  return { ...source, id: ++lastId }
}

export function sourceOfPaste(text: string): Source {
  const files = [{ path: '', file: new File([text], 'pasted') }]
  return sourceOf({ name: 'pasted', kind: 'paste', files })
}

/** One source for each file or folder at the top of a choice or a drop. */
export function sourcesOfFiles(picked: PickedFile[]): Source[] {
  const [loose, inFolders] = [picked.filter(isLoose), picked.filter(file => !isLoose(file))]
  const folders = groupBy(inFolders, ({ path }) => path.slice(0, path.indexOf('/')))
  return [
    ...Array.from(folders, ([name, all]) => {
      const files = all.map(({ path, file }) => ({ path: path.slice(name.length + 1), file }))
      return sourceOf({ name, kind: 'folder', files: files.filter(({ path }) => isEntered(path)) })
    }),
    ...loose.map(({ path, file }) => sourceOf({ name: path, kind: 'file', files: [{ path: '', file }] })),
  ]
}

function isLoose({ path }: PickedFile): boolean {
  return !path.includes('/')
}

export function isEntered(path: string): boolean {
  return !path.split('/').some(step => NEVER_ENTERED.has(step))
}

/** Adds sources. Any replaces the example, a paste replaces an unkept paste, and a file or folder its earlier copy. */
export function withAdded(earlier: Source[], added: Source[]): Source[] {
  const isPaste = added.some(({ kind }) => kind === 'paste')
  const copies = new Map(added.map(source => [source, earlier.find(other => isCopyOf(other, source))]))
  const replaced = new Set(copies.values())
  const all = earlier.filter(
    source =>
      source.kind !== 'example' &&
      !(isPaste && source.kind === 'paste' && !source.isKept) &&
      !replaced.has(source),
  )
  const taken = new Set(all.map(({ name }) => name))
  for (const source of added) {
    const name = freeName(source, taken)
    taken.add(name)
    const first = copies.get(source)
    all.push({ ...source, name, replaced: first && { ...first, replaced: undefined } })
  }
  return all
}

/** A browser does not tell where a folder is, so two of one name may be different ones. `withBoth` undoes a wrong guess. */
function isCopyOf(first: Source, second: Source): boolean {
  if (first.kind === 'paste' || first.kind !== second.kind || first.name !== second.name) return false
  const paths = new Set(first.files.map(({ path }) => path))
  return second.files.some(({ path }) => paths.has(path))
}

/** Brings back what a source replaced, and gives the later one a number. */
export function withBoth(sources: Source[], later: Source): Source[] {
  const name = freeName(later, new Set(sources.map(source => source.name)))
  return sources.flatMap(source =>
    source === later && later.replaced
      ? [later.replaced, sourceOf({ ...later, name, replaced: undefined })]
      : source,
  )
}

function freeName({ name, kind }: Source, taken: Set<string>): string {
  const numbered = (number: number): string => {
    if (kind === 'paste') return `${name} ${number}`
    if (number === 1) return name
    return kind === 'file' ? name.replace(/(?:\.[^.]*)?$/, ` (${number})$&`) : `${name} (${number})`
  }
  let number = 1
  while (taken.has(numbered(number))) number++
  return numbered(number)
}
