import { mapConcurrently, Refusal } from '@dsh-housekeeping/core/base'
import type { Header } from '@dsh-housekeeping/core/session-log'
import { why } from '../wording.ts'
import type { Allowance } from './allowance.ts'
import { asInputFault, badInput } from './faults.ts'
import type { SourceFile, LooseFile } from './files.ts'
import { readHeader } from './header.ts'
import { directoryOf, isJsonl, withoutOlderFormats } from './layout.ts'
import { arrange, orphaned, type Members } from './lineage.ts'
import { LogReader } from './lines.ts'
import { readManifests, type Listing } from './manifests.ts'
import { findSources, type Source } from './sources.ts'

export interface IncomingLog {
  header: Header
  entry: SourceFile
  reader: LogReader
  listing: Listing | undefined
}

export interface IncomingConversation {
  key: string
  source: Source
  /** The same object for a conversation and the forks exported with it. They keep their ids, or lose them, together. */
  family: object
  logs: Members<IncomingLog>
}

/** What the input holds, as far as its headers tell. */
export interface Contents {
  conversations: IncomingConversation[]
  faults: Refusal[]
}

export interface ReadContext {
  allowance: Allowance
  hostVersion: number
  signal: AbortSignal
}

/** The folder of the export that a log came with. */
const exportOf = ({ path }: SourceFile) => directoryOf(path).replace(/(^|\/)subagents\/[^/]+\/$/i, '$1')

function newestOfEach(logs: readonly IncomingLog[]): IncomingLog[] {
  const copies = Map.groupBy(logs, ({ entry, header }) => directoryOf(entry.path) + header.id)
  return [...copies.values()].flatMap((same) => withoutOlderFormats(same, ({ entry }) => entry.path))
}

async function readSource(source: Source, contents: Contents, context: ReadContext): Promise<void> {
  if (source.logs.length === 0) {
    throw badInput('no-sessions', { entry: source.name }, why('no-log-inside'), why('choose-export'))
  }
  const { listings, lost } = await readManifests(source)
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
      return [{ header: await readHeader(reader, context.hostVersion, context.signal), entry, reader, listing }]
    } catch (error) {
      const fault = asInputFault(error)
      if (!expected.has(entry) && fault.code !== 'newer-format') return []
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
    for (const logs of family)
      contents.conversations.push({ key: String(contents.conversations.length), source, family, logs })
  }
}

/** Refuses when there is nothing at all to import. Otherwise what cannot be read is listed beside what can. */
export async function readContents(files: readonly LooseFile[], context: ReadContext): Promise<Contents> {
  const contents: Contents = { conversations: [], faults: [] }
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
