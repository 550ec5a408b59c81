import { mapConcurrently, Refusal } from '@dsh-housekeeping/core/base'
import type { Header } from '@dsh-housekeeping/core/session-log'
import type { ManifestConversation } from '../manifest.ts'
import { why } from '../wording.ts'
import type { Allowance } from './allowance.ts'
import { asInputFault, badInput } from './faults.ts'
import type { SourceFile, LooseFile } from './files.ts'
import { readHeader } from './header.ts'
import { directoryOf, isJsonl, withoutOlderFormats } from './layout.ts'
import { arrange, orphaned, type Members } from './lineage.ts'
import { LogReader } from './lines.ts'
import { readManifests, type Listing } from './manifests.ts'
import { findSources, type Origin, type Source } from './sources.ts'
import { identify, identifyAmong } from './strangers.ts'

export interface IncomingLog {
  header: Header
  entry: SourceFile
  reader: LogReader
  listing?: Listing | undefined
  /** Of DSH 0.1, unchecked. */
  ratings?: unknown[] | undefined
}

/** What an export or a backup says of a conversation. */
export interface About extends Pick<ManifestConversation, 'title' | 'workspace' | 'archived' | 'pinned' | 'marks'> {
  /** It was deleted or trashed on the computer that it comes from. */
  isDeleted?: boolean
  /** Only the backup has it like this: there it is gone, or damaged. */
  isKept?: boolean
  /** What a backup says of its size and age. */
  facts?: { turns: number; updatedAt: number; bytes: number }
}

export interface IncomingConversation {
  key: string
  source: Source
  /** The same object for a conversation and the forks exported with it. They keep their ids, or lose them, together. */
  family: object
  logs: Members<IncomingLog>
  about: About | undefined
}

/** What the input holds, as far as its headers tell. */
export interface Contents {
  conversations: IncomingConversation[]
  faults: Refusal[]
  origins: Origin[]
  isBackup?: true
}

export interface ReadContext {
  allowance: Allowance
  hostVersion: number
  signal: AbortSignal
}

/** The folder of the export that a log came with. */
const exportOf = ({ path }: SourceFile) => directoryOf(path).replace(/(^|\/)subagents\/[^/]+\/$/i, '$1')

/** A side conversation is listed under its source, and shares only that one's place. */
export function aboutOf({ header }: IncomingLog, listed: (About & { id: string }) | undefined): About | undefined {
  if (!listed || listed.id === header.id) return listed
  const { workspace, archived, isDeleted = false, isKept = false } = listed
  return { workspace, archived, pinned: false, isDeleted, isKept }
}

function newestOfEach(logs: readonly IncomingLog[]): IncomingLog[] {
  const copies = Map.groupBy(logs, ({ entry, header }) => directoryOf(entry.path) + header.id)
  return [...copies.values()].flatMap((same) => withoutOlderFormats(same, ({ entry }) => entry.path))
}

async function readSource(source: Source, contents: Contents, context: ReadContext): Promise<void> {
  if (source.logs.length === 0) {
    const found = await identifyAmong(source.entries)
    throw found ?? badInput('no-sessions', { entry: source.name }, why('no-log-inside'), why('choose-export'))
  }
  const { listings, lost, origin } = await readManifests(source)
  source.origin = origin
  if (origin) contents.origins.push(origin)
  // A conversation comes whole or not at all, so a log that cannot be read takes the rest of its export along.
  const spoiled = new Map<string, Refusal>()
  const expected = new Set(source.logs)
  // Any other JSONL file may be a conversation too, such as "session (1).jsonl". Its header tells.
  const others = source.entries.filter((entry) => isJsonl(entry.path) && !expected.has(entry))
  const read = await mapConcurrently([...expected, ...others], async (entry): Promise<IncomingLog[]> => {
    const reader = new LogReader(entry, context.allowance)
    const listing = listings.get(entry.path.toLowerCase())
    try {
      if (listing?.incomplete) throw listing.incomplete
      const header = await readHeader(reader, context.hostVersion, context.signal)
      return [{ header, entry, reader, listing, ratings: listing?.conversation.ratings?.[header.id] }]
    } catch (error) {
      const { code } = asInputFault(error)
      if (!expected.has(entry) && code !== 'newer-format') return []
      const fault = (await identify(entry)) ?? asInputFault(error)
      if (!spoiled.has(exportOf(entry)) || exportOf(entry) === directoryOf(entry.path))
        spoiled.set(exportOf(entry), fault)
      return []
    }
  })
  const isSound = ({ entry }: IncomingLog) => !spoiled.has(exportOf(entry))
  const { families, orphans } = arrange(newestOfEach(read.flat().filter(isSound)))
  for (const orphan of orphans) spoiled.set(exportOf(orphan.entry), asInputFault(orphaned(orphan)))
  for (const fault of [...lost, ...spoiled.values()]) contents.faults.push(fault)
  for (const family of families.filter((conversations) => conversations.flat().every(isSound))) {
    for (const logs of family) {
      const about = aboutOf(logs[0], logs[0].listing?.conversation)
      contents.conversations.push({ key: String(contents.conversations.length), source, family, logs, about })
    }
  }
}

/** Refuses when there is nothing at all to import. Otherwise what cannot be read is listed beside what can. */
export async function readContents(files: readonly LooseFile[], context: ReadContext): Promise<Contents> {
  const contents: Contents = { conversations: [], faults: [], origins: [] }
  for (const open of await findSources(files, context.allowance, context.signal)) {
    try {
      await readSource(await open(), contents, context)
    } catch (error) {
      contents.faults.push(asInputFault(error))
    }
  }
  if (contents.conversations.length > 0) return contents
  throw contents.faults[0] ?? new Refusal(400, 'no-sessions', why('upload-empty'))
}
