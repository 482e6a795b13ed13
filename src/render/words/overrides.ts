import { type Override, ROLES } from '../../model/override.js'
import { code, joined, listed, type Phrase, say } from '../../model/phrase.js'

/** "`ana`, `acme/platform` or anyone with the `admin` role". */
export function approversInWords(entries: string[]): Phrase {
  const least = ROLES.find(role => entries.some(entry => entry.toLowerCase() === role))
  const names = entries
    .filter(entry => !ROLES.includes(entry.toLowerCase()))
    .map((entry): Phrase => [code(entry.replace(/^@/, ''))])
  const all = [
    ...names,
    ...(least ? [say`anyone with the ${code(least)} role${least === 'admin' ? '' : ' or above'}`] : []),
  ]
  const last = all.pop() ?? []
  return all.length ? say`${joined(all, ', ')} or ${last}` : last
}

/** The rest of a sentence that starts with "It passes because". */
export function overridesInWords(overrides: Override[], label = ''): Phrase {
  const told = overrides.map(({ kind, login, at }) => {
    if (login === undefined) return say`the label ${code(label)} was applied`
    const when = `on ${timeOf(at).slice(0, 10)} at ${timeOf(at).slice(11, 16)} UTC`
    return say`${code(login)} ${kind === 'approval' ? 'approved' : say`applied the label ${code(label)}`} ${when},`
  })
  return say`${joined(told, ' and ')} after this was reported`
}

/** What the latest approval or label does not cover. */
export function shortfallInWords(
  { kind, login = '' }: Override,
  label: string | undefined,
  units: string[],
): Phrase {
  return kind === 'approval'
    ? say`The approval of ${code(login)} does not cover what was reported after it, in ${listed(units)}.`
    : say`The label ${code(label ?? '')} does not cover what was reported after it was applied, in ${listed(units)}.`
}

export function timeOf(seconds: number): string {
  return new Date(seconds * 1000).toISOString().replace('.000', '')
}
