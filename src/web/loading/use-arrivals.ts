import { useLayoutEffect } from 'preact/hooks'
import { filesOfDrop } from './dropped-files.js'
import type { PickedFile } from './sources.js'

/** Takes pastes and drops anywhere on the page. The handlers of the first render are the ones called. */
export function useArrivals(
  onText: (text: string) => void,
  onFiles: (files: Promise<PickedFile[]>) => void,
): void {
  useLayoutEffect(() => {
    const take = (event: Event, data: DataTransfer | null): void => {
      if (!data) return
      const text = data.getData('text/plain')
      const hasFiles = data.types.includes('Files')
      if (!hasFiles && isForFilter(event.target, text)) return
      event.preventDefault()
      if (hasFiles) onFiles(filesOfDrop(data))
      else onText(text)
    }
    // A link or a selection that is dragged within the page is no plan.
    let isDragFromPage = false
    document.ondragstart = () => void (isDragFromPage = true)
    document.ondragend = () => void (isDragFromPage = false)
    document.ondragover = event => event.preventDefault()
    document.ondrop = event => void (isDragFromPage || take(event, event.dataTransfer))
    document.onpaste = event => take(event, event.clipboardData)
  }, [])
}

/** Whether the text is meant for a filter's field and is no plan: it is one line, and not JSON. */
function isForFilter(target: EventTarget | null, text: string): boolean {
  const isFilter = target instanceof HTMLInputElement && target.type === 'search'
  return isFilter && !/\n|^\{\s*"/.test(text.trim())
}
