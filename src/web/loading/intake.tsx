import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { messageOf } from '../../model/errors.js'
import { fromMessage } from '../../model/phrase.js'
import { Words } from '../blocks-view.js'
import { leavePlace } from '../place.js'
import { ReportView } from '../report-view.js'
import { exampleSource } from './example.js'
import { ShareBar } from './share-bar.js'
import { SourceList } from './source-list.js'
import { type PickedFile, type Source, sourceOfPaste, sourcesOfFiles, withAdded } from './sources.js'
import { useArrivals } from './use-arrivals.js'
import { useOutcome } from './use-outcome.js'

const COMMANDS = 'terraform plan -out=tfplan\nterraform show -json tfplan > plan.json'
const BLANK = 'There was no plan to read. Copy all that `terraform plan` printed, and paste it here.'
const NO_FILES = 'That holds no files. Choose a folder with the output of `terraform plan` in it.'
const NO_ORIGIN = {}

/** The page with no data: plans are pasted or dropped, and read in the tab. */
export function Intake(): VNode {
  const [sources, setSources] = useState<Source[]>([])
  const [fault, setFault] = useState<string>()
  const [listings, setListings] = useState(0)
  const {
    report,
    problem,
    contents,
    progress = listings ? 'Listing the files…' : undefined,
  } = useOutcome(sources)

  const change = (next: Parameters<typeof setSources>[0]): void => {
    setFault(undefined)
    leavePlace()
    setSources(next)
  }
  const add = (added: Source[]): void => change(earlier => withAdded(earlier, added))
  // A single character is a stray key press in the box, not a paste.
  const addText = (text: string): void =>
    text.trim().length > 1 ? add([sourceOfPaste(text)]) : setFault(BLANK)
  const addFiles = (picked: Promise<PickedFile[]>): void => {
    setListings(count => count + 1)
    void picked
      .then(
        files => (files.length ? add(sourcesOfFiles(files)) : setFault(NO_FILES)),
        (error: unknown) => setFault(`The files could not be opened: ${messageOf(error)}`),
      )
      .finally(() => setListings(count => count - 1))
  }
  const pick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const files = Array.from(input.files ?? [], file => ({
      path: file.webkitRelativePath || file.name,
      file,
    }))
    addFiles(Promise.resolve(files))
    input.value = ''
  }
  // A phone's keyboard puts its clipboard in with no paste event.
  const takeTyped = ({ currentTarget: box }: { currentTarget: HTMLTextAreaElement }): void => {
    // After many lines are inserted, Chromium fires more input events, which find the box already emptied.
    if (box.value) addText(box.value)
    box.value = ''
  }

  useArrivals(addText, addFiles)
  useEffect(() => {
    if (!report) document.title = 'planstack'
  }, [report])

  const isEmpty = sources.length === 0
  return (
    <>
      <section class="intake">
        <h1>planstack</h1>
        <label for="paste">
          Paste a Terraform plan as text or JSON, or drop files, folders or zips. Nothing leaves this tab.
        </label>
        <textarea
          id="paste"
          rows={isEmpty ? 5 : 1}
          placeholder="Paste here, or anywhere on the page"
          spellcheck={false}
          autofocus
          onInput={takeTyped}
        />
        <p class="controls">
          <label>
            Files <input type="file" multiple onChange={pick} />
          </label>
          <label>
            Folder{' '}
            <input
              type="file"
              ref={input => void input?.setAttribute('webkitdirectory', '')}
              onChange={pick}
            />
          </label>
          <button onClick={() => change(isEmpty ? [exampleSource()] : [])}>
            {isEmpty ? 'Try an example' : 'Clear'}
          </button>
        </p>
        {isEmpty ? (
          <>
            <p>
              To make a plan, run this in each directory. The text that <code>terraform plan</code> prints
              works too, as does the zip of a GitHub run's logs or artifacts.
            </p>
            <pre>{COMMANDS}</pre>
          </>
        ) : (
          <SourceList sources={sources} contents={contents} onChange={change} />
        )}
      </section>
      <div aria-live="polite">
        {progress && (
          <p>
            <progress aria-label="Working" /> {progress}
          </p>
        )}
      </div>
      {fault && <Alert message={fault} />}
      {problem && <Alert message={problem} />}
      {report && <ShareBar report={report} origin={NO_ORIGIN} />}
      {report && <ReportView report={report} origin={NO_ORIGIN} />}
    </>
  )
}

function Alert({ message }: { message: string }): VNode {
  return (
    <div class="alert caution" role="alert">
      {message.split('\n').map(line => (
        <p>
          <Words phrase={fromMessage(line)} />
        </p>
      ))}
    </div>
  )
}
