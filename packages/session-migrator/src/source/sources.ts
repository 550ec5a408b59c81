import type { Computer, Group, ListedWorkspace } from '../manifest.ts'
import type { Allowance } from './allowance.ts'
import { readAll, type SourceFile, type LooseFile } from './files.ts'
import {
  directoryOf,
  generationOf,
  isArchive,
  isFileAttachment,
  isJsonl,
  isLitter,
  withoutOlderFormats,
} from './layout.ts'
import { zipEntries } from './zip.ts'

/** One ZIP, one folder, or the loose files beside them. Lineage and attachments are looked up within a source. */
export interface Source {
  name: string
  entries: SourceFile[]
  logs: SourceFile[]
  origin?: Origin | undefined
}

/** What an export or a backup says of the home that it was made from. */
export interface Origin {
  computer: Computer | undefined
  /** In the sidebar's order. */
  workspaces: ListedWorkspace[]
  groups: Group[]
}

/** A source that has not been opened yet, so that each can fail alone. */
export type SourceOpener = () => Promise<Source>

async function isZip(file: LooseFile): Promise<boolean> {
  if (/\.zip$/i.test(file.path)) return !isFileAttachment(file.path)
  // Only a file that was chosen by itself: office documents in a folder are ZIPs too.
  if (file.path.includes('/')) return false
  return (await readAll(file.read(0, Math.min(file.size, 2)))).toString() === 'PK'
}

/** The files that must be logs: in each folder, the newest format under DSH's own name. */
function logsAmong(entries: readonly SourceFile[]): SourceFile[] {
  const named = entries.filter(({ path }) => generationOf(path) !== undefined)
  if (named.length === 0) return entries.filter(({ path }) => isJsonl(path))
  return [...Map.groupBy(named, ({ path }) => directoryOf(path)).values()].flatMap((siblings) =>
    withoutOlderFormats(siblings, ({ path }) => path),
  )
}

/** The folder that a file was chosen with. The parts of one export, chosen together, have none. */
function chosenFolder({ path }: SourceFile): string {
  const top = path.slice(0, path.indexOf('/') + 1)
  return /^(subagents|media|files|conversations)\/$/i.test(top) ? '' : top
}

function looseSource(folder: string, entries: SourceFile[]): Source {
  const logs = new Set(logsAmong(entries))
  // A log that was chosen by itself may have any name, such as "session (1).jsonl".
  for (const entry of folder === '' ? entries : []) {
    const isRenamed = generationOf(entry.path) === undefined && (isJsonl(entry.path) || entries.length === 1)
    if (isRenamed && !entry.path.includes('/')) logs.add(entry)
  }
  return { name: folder || entries[0]!.label, entries, logs: [...logs] }
}

export async function findSources(
  files: readonly LooseFile[],
  allowance: Allowance,
  signal: AbortSignal,
): Promise<SourceOpener[]> {
  const zips: SourceOpener[] = []
  const loose: SourceFile[] = []
  for (const file of files.filter(({ path }) => !isLitter(path))) {
    if (await isZip(file)) {
      zips.push(async () => {
        const entries = (await zipEntries(file, allowance, signal)).filter(({ path }) => !isLitter(path))
        return { name: file.label, entries, logs: logsAmong(entries) }
      })
    } else {
      allowance.takeBytes(file.label, file.size)
      loose.push(file)
    }
  }
  const others = [...Map.groupBy(loose, chosenFolder)]
    .map(([folder, entries]) => looseSource(folder, entries))
    // Whatever else lies beside a ZIP is not what was meant, unless it is another archive.
    .filter(({ logs, entries }) => logs.length > 0 || zips.length === 0 || entries.some(({ path }) => isArchive(path)))
  return [...others.map((source) => async () => source), ...zips]
}
