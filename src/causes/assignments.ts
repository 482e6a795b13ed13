import type { ChangedFile } from '../model/cause.js'
import { groupBy } from '../model/collections.js'
import type { Assignment } from '../model/request.js'

interface PatchLine {
  sign: string
  text: string
  /** The line number in the new file. A removed line has that of the next line. */
  number: number
}

interface Written {
  key: string
  value: string
  line: number
  hunk: PatchLine[]
  file: ChangedFile
}

const STRING = /"(?:[^"\\]|\\.)*"|'[^']*'/.source
/** In YAML a bare value may be an image or a URL, with colons and slashes in it. */
const YAML_TOKEN = new RegExp(`#.*|${STRING}|:(?= |$)|(?:[^\\s,[\\]{}:]|:(?! |$))+`, 'g')
const HCL_TOKEN = new RegExp(`(?:#|//).*|/\\*|\\*/|${STRING}|[=:{]|[\\w.-]+`, 'g')

/** The values that the files' patches add or remove, except those that are only moved or reformatted. */
export function assignmentsIn(files: ChangedFile[]): Assignment[] {
  const hunks = files.flatMap(file => hunksOf(file.patch ?? '').map(hunk => ({ file, hunk })))
  const [added, removed] = ['+', '-'].map(sign =>
    hunks.flatMap(({ file, hunk }) => valuesIn(hunk, sign, file)),
  ) as [Written[], Written[]]
  const [fresh, gone] = [without(added, removed), without(removed, added)]
  const [freshByKey, goneByKey] = [fresh, gone].map(side => groupBy(side, ({ key }) => key))
  const valuesInSameHunk = ({ key, hunk }: Written, others: typeof goneByKey): string[] =>
    (others?.get(key) ?? []).filter(other => other.hunk === hunk).map(({ value }) => value)
  const sourceOf = ({ file, line }: Written): Assignment['source'] => ({
    file: file.filename,
    line,
    url: file.blob_url && `${file.blob_url}#L${line}`,
  })
  return [
    ...fresh.map(one => ({
      key: one.key,
      value: one.value,
      oldValues: valuesInSameHunk(one, goneByKey),
      source: sourceOf(one),
    })),
    ...gone
      .filter(one => one.file.status !== 'removed' && valuesInSameHunk(one, freshByKey).length === 0)
      .map(one => ({ key: one.key, oldValues: [one.value], source: sourceOf(one) })),
  ]
}

/** Whether a patch changes nothing but comments and blank lines. */
export function changesOnlyComments({ filename, patch, status }: ChangedFile): boolean {
  const changed = patch?.split('\n').filter(line => /^[+-]/.test(line)) ?? []
  // In a template or a script, a comment is part of a value.
  const isConfiguration = status === 'modified' && /\.(?:hcl|tfvars)$/.test(filename)
  return isConfiguration && changed.length > 0 && changed.every(line => /^.\s*(?:#|\/\/|$)/.test(line))
}

function without(values: Written[], others: Written[]): Written[] {
  const idOf = ({ key, value }: Written): string => `${key}\n${value}`
  const partners = groupBy(others, idOf)
  return values.filter(one => partners.get(idOf(one))?.pop() === undefined)
}

function hunksOf(patch: string): PatchLine[][] {
  const found: PatchLine[][] = []
  let number = 0
  for (const line of patch.split(/\r?\n/)) {
    const [, start] = /^@@ -\S+ \+(\d+)/.exec(line) ?? []
    const sign = line[0] ?? ' '
    if (start !== undefined) {
      found.push([])
      number = Number(start)
    } else if (sign !== '\\')
      found.at(-1)?.push({ sign, text: line.slice(1), number: sign === '-' ? number : number++ })
  }
  return found
}

/** Reads one side of a hunk, in HCL, JSON or YAML. The unchanged lines tell which name a list's element is under. */
function valuesIn(hunk: PatchLine[], sign: string, file: ChangedFile): Written[] {
  const pattern = /\.ya?ml$/.test(file.filename) ? YAML_TOKEN : HCL_TOKEN
  const values: Written[] = []
  let key = ''
  let isInComment = false
  for (const line of hunk.filter(other => other.sign === sign || other.sign === ' ')) {
    const tokens = line.text.match(pattern) ?? []
    const isBlockHeader = tokens.at(-1) === '{' && !tokens.some(token => token === '=' || token === ':')
    for (const [at, token] of tokens.entries()) {
      const text = token.replace(/^(["'])(.*)\1$/, '$2')
      if (token === '/*' || token === '*/') isInComment = token === '/*'
      else if (isInComment || /^(?:#|\/\/|[=:{-]$)/.test(token)) continue
      else if (isBlockHeader ? at === 0 : /^[=:]$/.test(tokens[at + 1] ?? '')) key = text
      else if (line.sign === sign) values.push({ key, value: text, line: line.number, hunk, file })
    }
  }
  return values
}
