import { NEVER_ENTERED } from '../../logs/units/from-files.js'
import type { PickedFile } from './sources.js'

type WithHandle = DataTransferItem & { getAsFileSystemHandle?: () => Promise<FileSystemHandle | null> }

/** The files of a drop, folders included. The browser hands them over only while the event lasts. */
export async function filesOfDrop({ items }: DataTransfer): Promise<PickedFile[]> {
  const found = Array.from(items, async (item: WithHandle) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()]
    if (!entry?.isDirectory) return file ? [{ path: file.name, file }] : []
    // Chromium cannot list a folder's entry on a `file://` page, and other browsers lack `getAsFileSystemHandle`.
    const handle = await item.getAsFileSystemHandle?.()
    return handle ? filesOfHandle(handle, handle.name) : filesOfEntry(entry)
  })
  return (await Promise.all(found)).flat()
}

async function filesOfHandle(handle: FileSystemHandle, path: string): Promise<PickedFile[]> {
  if (handle.kind === 'file') return [{ path, file: await (handle as FileSystemFileHandle).getFile() }]
  if (NEVER_ENTERED.has(handle.name)) return []
  const files: Promise<PickedFile[]>[] = []
  for await (const inner of (handle as FileSystemDirectoryHandle).values())
    files.push(filesOfHandle(inner, `${path}/${inner.name}`))
  return (await Promise.all(files)).flat()
}

async function filesOfEntry(entry: FileSystemEntry): Promise<PickedFile[]> {
  if (entry.isFile)
    return [
      {
        path: entry.fullPath.slice(1),
        file: await new Promise((done, fail) => (entry as FileSystemFileEntry).file(done, fail)),
      },
    ]
  if (NEVER_ENTERED.has(entry.name)) return []
  const reader = (entry as FileSystemDirectoryEntry).createReader()
  const files: PickedFile[][] = []
  // A folder is listed a batch at a time.
  for (
    let batch;
    (batch = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail))).length;
  )
    files.push(...(await Promise.all(batch.map(filesOfEntry))))
  return files.flat()
}
