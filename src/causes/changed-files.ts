import { parsePatch, type StructuredPatch } from 'diff'
import type { ChangedFile } from '../model/cause.js'
import { messageOf, UserError } from '../model/errors.js'

const STATUSES: Record<string, string> = {
  A: 'added',
  D: 'removed',
  M: 'modified',
  T: 'changed',
  R: 'renamed',
  C: 'copied',
  U: 'modified',
}
const EXPECTED =
  'Expected `[{"filename", "status"}]` as GitHub gives it, or the output of `git diff` or `git diff --name-status`.'

/** Reads a list of changed files in GitHub's JSON or in git's text. `source` names it in errors. */
export function parseChangedFiles(text: string, source: string): ChangedFile[] {
  const content = text.trim()
  if (content.startsWith('[')) return fromJson(content, source)
  if (/^(?:diff --git|--- )/m.test(content)) return fromDiff(text, source)
  return content.split(/\r?\n/).flatMap((line, index): ChangedFile[] => {
    if (line.trim() === '') return []
    const [code = '', first, second] = line
      .trim()
      .split(line.includes('\t') ? '\t' : / +/)
      .map(unquotedPath)
    const status = /^[A-Z]\d*$/.test(code) ? STATUSES[code[0] ?? ''] : undefined
    if (!status || !first)
      throw new UserError(`${source}, line ${index + 1}: this is not a changed file. ${EXPECTED}`)
    return [second ? { filename: second, status, previous_filename: first } : { filename: first, status }]
  })
}

function fromDiff(text: string, source: string): ChangedFile[] {
  try {
    return parsePatch(text.replaceAll('\r\n', '\n')).map(fileOf)
  } catch (error) {
    throw new UserError(
      `${source}: this diff is damaged or cut off (${messageOf(error)}). Write it again with \`git diff\`.`,
    )
  }
}

function fileOf({
  oldFileName = '',
  newFileName = '',
  hunks,
  isCreate,
  isDelete,
  isCopy,
}: StructuredPatch): ChangedFile {
  // Git puts `a/` and `b/` in front, or other letters, unless it is told not to.
  const hasPrefixes =
    [oldFileName, newFileName].every(name => /^(?:[abciow]\/|\/dev\/null$)/.test(name)) &&
    oldFileName !== newFileName
  const [old = '', next = ''] = [oldFileName, newFileName].map(name =>
    hasPrefixes ? name.replace(/^\w\//, '') : name,
  )
  const patch = hunks
    .flatMap(({ oldStart, newStart, lines }) => [`@@ -${oldStart} +${newStart} @@`, ...lines])
    .join('\n')
  if (isDelete || next === '/dev/null') return { filename: old, status: 'removed', patch }
  if (isCreate || isCopy || old === '/dev/null') return { filename: next, status: 'added', patch }
  return old === next
    ? { filename: next, status: 'modified', patch }
    : { filename: next, status: 'renamed', previous_filename: old, patch }
}

function fromJson(content: string, source: string): ChangedFile[] {
  let entries: Partial<ChangedFile>[]
  try {
    // `gh api --paginate` prints one array per page.
    entries = (
      JSON.parse(`[${content.replace(/\}\s*\]\s*\[\s*\{/g, '}],[{')}]`) as Partial<ChangedFile>[][]
    ).flat(2)
  } catch {
    throw new UserError(`${source}: this is not valid JSON. ${EXPECTED}`)
  }
  const bad = entries.findIndex(
    entry => typeof entry?.filename !== 'string' || typeof entry.status !== 'string',
  )
  if (bad >= 0)
    throw new UserError(`${source}: entry ${bad + 1} has no \`filename\` or no \`status\`. ${EXPECTED}`)
  return entries as ChangedFile[]
}

/** Git quotes a path with unusual characters, and writes their UTF-8 bytes in octal. */
function unquotedPath(path: string): string {
  if (!path.startsWith('"')) return path
  const bytes = (run: string): string =>
    new TextDecoder().decode(Uint8Array.from(run.slice(1).split('\\'), octal => parseInt(octal, 8)))
  return path
    .slice(1, -1)
    .replace(/((?:\\[0-7]{3})+)|\\(.)/g, (_, run: string | undefined, escaped: string) =>
      run ? bytes(run) : ({ t: '\t', n: '\n' }[escaped] ?? escaped),
    )
}
