import { messageOf } from '../../model/errors.js'
import { counted } from '../../model/phrase.js'
import { type Outcome, outcomeOf } from './outcome.js'
import { type ReadSource, readSource } from './read-source.js'
import type { Source } from './sources.js'

export interface Question {
  serial: number
  sources: Source[]
}

export type Answer = { serial: number } & ({ progress: string } | { outcome: Outcome })

const FILES_PER_UPDATE = 25

/** Reads and stacks off the page's thread. Each source is read once, and only the last question is answered. */
export function serve(): void {
  let known = new Map<number, ReadSource>()
  let latest = 0
  let queue = Promise.resolve()
  const tell = (answer: Answer): void => postMessage(answer)

  async function work({ serial, sources }: Question): Promise<void> {
    let files = 0
    const onFile = (): void => {
      if (++files % FILES_PER_UPDATE === 0) tell({ serial, progress: `Read ${counted(files, 'file')}…` })
    }
    const wanted = new Map<number, ReadSource>()
    for (const source of sources) {
      const read = known.get(source.id) ?? (await readSource(source, onFile))
      known.set(source.id, read)
      wanted.set(source.id, read)
      if (serial !== latest) return
    }
    known = wanted
    tell({ serial, progress: 'Stacking the plans…' })
    tell({ serial, outcome: outcomeOf(wanted) })
  }

  onmessage = ({ data }: MessageEvent<Question>) => {
    latest = data.serial
    queue = queue
      .then(() => work(data))
      .catch((error: unknown) => tell({ serial: data.serial, outcome: { problem: messageOf(error) } }))
  }
}
