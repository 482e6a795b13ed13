import type { Settings } from '../model/settings.js'

/** The flags that are not in `Settings`. */
export type Flags = Partial<
  Record<'format' | 'output' | 'config' | 'changedFiles' | 'run' | 'repo' | 'last', string>
>

/** What the command line asks for. */
export interface Invocation {
  paths: string[]
  flags: Flags
  settings: Settings
}
