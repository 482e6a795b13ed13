import { isOpaque, unquoted } from '../model/value.js'
import type { Instance } from './member.js'
import type { Question, Row } from './question.js'

/** Another value in the same plan, which an answer may follow. */
export interface Source {
  id: string
  name: string
  /**
   * It is there already and does not change with the answer, so it can vouch for it.
   * Two new values that agree may just be wrong together.
   */
  isSettled: boolean
  valueIn(row: Row): string | undefined
}

const MOST_SOURCES = 150
const MOST_GROUPS = 12

/** The other values of one row's unit, nearest first. */
export function sourcesAround(row: Row, { key, path, side, about }: Question): Source[] {
  const sources: Source[] = []
  if (row.line && side) {
    const other = side === 'after' ? 'before' : 'after'
    const name = side === 'after' ? 'its old value' : 'its new value'
    sources.push({ id: name, name, isSettled: true, valueIn: ({ line }) => known(line?.[other]) })
  }
  const groups = [row.instance?.key ?? '']
  for (const other of row.member.instances.keys())
    if (groups.length <= MOST_GROUPS && other !== key) groups.push(other)
  for (const group of groups) {
    const instanceIn = ({ instance, member }: Row): Instance | undefined =>
      instance?.key === group ? instance : member.instances.get(group)?.[0]
    const instance = instanceIn(row)
    const add = (
      at: string,
      kind: string,
      isSettled: boolean,
      read: (found: Instance) => string | undefined,
    ): void => {
      if (group === key && (at === path || (about === 'fact' && path === undefined))) return
      const valueIn = (other: Row): string | undefined => {
        const found = instanceIn(other)
        return found && known(read(found))
      }
      sources.push({
        id: `${group} ${at} ${kind}`,
        name: group === key ? at : `${group}.${at}`,
        isSettled,
        valueIn,
      })
    }
    for (const { path: at, label } of instance?.lines.slice(0, MOST_SOURCES / 3) ?? []) {
      for (const which of ['after', 'before'] as const)
        add(
          at,
          `${label ?? ''} ${which}`,
          which === 'before' && side === 'after',
          found => lineAt(found, at, label)?.[which],
        )
    }
    for (const at of instance?.change.context.keys() ?? []) {
      if (sources.length < MOST_SOURCES) add(at, 'unchanged', true, found => found.change.context.get(at))
    }
    if (sources.length >= MOST_SOURCES) break
  }
  return sources
}

function lineAt(
  { lines }: Instance,
  path: string,
  label: string | undefined,
): Instance['lines'][number] | undefined {
  for (let index = 0; index < Math.min(lines.length, MOST_SOURCES); index++)
    if (lines[index]?.path === path && lines[index]?.label === label) return lines[index]
  return undefined
}

function known(printed: string | undefined): string | undefined {
  return printed === undefined || isOpaque(printed) ? undefined : unquoted(printed)
}
