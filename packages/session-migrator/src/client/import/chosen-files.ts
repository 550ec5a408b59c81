import { FILE_LIST_TYPE, type ListedFile } from '../../protocol.ts'

export interface ChosenFile {
  path: string
  file: File
}

export const fromInput = (files: FileList): ChosenFile[] =>
  Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, file }))

async function filesBelow(entry: FileSystemEntry): Promise<ChosenFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject))
    return [{ path: entry.fullPath.slice(1), file }]
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader()
  const found: ChosenFile[][] = []
  // Each call gives about a hundred entries.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject))
    if (entries.length === 0) return found.flat()
    found.push(...(await Promise.all(entries.map(filesBelow))))
  }
}

/** Call it during the drop event: the items are gone afterwards. */
export async function fromDrop({ items }: DataTransfer): Promise<ChosenFile[]> {
  const pending = Array.from(items, async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()]
    if (entry?.isDirectory) return filesBelow(entry)
    return file ? [{ path: file.name, file }] : []
  })
  return (await Promise.all(pending)).flat()
}

/** The browser reads the files only as it sends them, so their size costs no memory. */
export function asUpload(files: readonly ChosenFile[]): Blob {
  const list: ListedFile[] = files.map(({ path, file }) => ({ path, size: file.size }))
  return new Blob([`${JSON.stringify(list)}\n`, ...files.map(({ file }) => file)], { type: FILE_LIST_TYPE })
}
