import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { Outcome } from './outcome.js'
import { pageScript } from './page-shell.js'
import type { Source } from './sources.js'
import type { Answer, Question } from './worker.js'

const STOPPED = 'The browser stopped reading. Load fewer plans, or give them to the command line.'

/** The report on the sources, from a worker. Until it comes there is only `progress`, so no stale verdict is shown. */
export function useOutcome(sources: Source[]): Outcome & { progress?: string } {
  const worker = useRef<Worker | undefined>(undefined)
  const serial = useRef(0)
  const [last, setLast] = useState<{ key: string; answer: Answer }>()
  const key = sources.map(({ id }) => id).join()

  useLayoutEffect(() => {
    const question: Question = { serial: ++serial.current, sources }
    const stop = (): void => (worker.current = void worker.current?.terminate())
    setLast(undefined)
    if (sources.length === 0) return stop()
    worker.current ??= startWorker()
    worker.current.onmessage = ({ data: answer }: MessageEvent<Answer>) => {
      if (answer.serial === serial.current) setLast({ key, answer })
    }
    worker.current.onerror = () => {
      stop()
      setLast({ key, answer: { serial: question.serial, outcome: { problem: STOPPED } } })
    }
    worker.current.postMessage(question)
  }, [key])

  if (sources.length === 0) return {}
  if (last?.key !== key) return { progress: 'Reading…' }
  return 'outcome' in last.answer ? last.answer.outcome : { progress: last.answer.progress }
}

let address: string | undefined

/** The worker runs the page's script again, so the page stays one file with one copy of the code. */
function startWorker(): Worker {
  address ??= URL.createObjectURL(new Blob([pageScript?.textContent ?? ''], { type: 'text/javascript' }))
  return new Worker(address)
}
