import type { Header } from '../session-log/header.ts'
import { valueAt, type Row } from '../session-log/rows.ts'
import { isPacked, seqRangeOf } from '../session-log/sequence.ts'
import { importFromHost, unsupported, type HostContext } from './context.ts'
import { checkAs01, type SessionModule01 } from '../verdict/load-rules-0.1.ts'
import { assertEnvelope, seqCounter, UnknownEventType, type LogCheck } from '../verdict/log-check.ts'
import type { LoadedLog } from './persistence.ts'

/** A log from elsewhere, all in memory. */
export interface ForeignLog {
  header: Header
  rows: Row[]
}

/** What the running host accepts of a log that it did not write. */
export interface LogFormat {
  /** The format that it writes, and the newest that it reads. */
  version: number
  /** Whether messages that were queued in a fork's inherited events are still queued in the fork. */
  inheritsQueue: boolean
  /** On 0.1 this is the whole verdict. On 0.2 it catches the plain faults, and the host's full read decides. */
  check(header: Header): LogCheck
  /** The events to hand to a store that keeps no files. `children` are the log's own subagents. */
  decode(log: ForeignLog, children: readonly ForeignLog[]): Promise<LoadedLog>
}

interface FormatCatalog {
  createRestore(header: object, options: object): { decodeRow(row: Row): void; finish(): LoadedLog }
}

/** Types of older formats that the host's migration renames or folds away. */
const MIGRATED_TYPE = /^(assistant\/chunk|steering\/message|compact\/.*|tool\/code-dispatch(-start)?)$/

const isSeedMarker = ({ type, data }: Row) => type === 'session/end-seed' && valueAt(data, 'inherited') === true

const inheritedCount = ({ header, rows }: ForeignLog) =>
  Number(header.seedLength ?? rows.findLast(isSeedMarker)?.seq ?? 0)

function checkAs02(known: ReadonlySet<string> | undefined, isOlder: boolean): LogCheck {
  const mayLoad = ({ type, ignorable }: Row) =>
    !known || known.has(type) || ignorable || type.startsWith('plugin:') || (isOlder && MIGRATED_TYPE.test(type))
  const advance = seqCounter()
  return {
    addPacked: isOlder ? advance : undefined,
    add(row) {
      advance(seqRangeOf(row))
      if (isOlder && isPacked(row)) return
      assertEnvelope(row)
      if (!mayLoad(row)) throw new UnknownEventType(row.type)
    },
    finish() {},
  }
}

/** What the migration of a parent to v4 needs to know of a subagent. */
function childFacts(child: ForeignLog): object {
  const inherited = inheritedCount(child)
  const descriptors = child.rows.filter(({ type, seq }) => type === 'subagent/descriptor' && seq! >= inherited)
  const { id: childId, createdAt: childCreatedAt } = child.header
  return { childId, childCreatedAt, descriptorCount: descriptors.length, descriptor: descriptors[0]?.data ?? null }
}

/** On disk, `[first, last]` stands for a run of seqs. */
function withListedSources(row: Row): Row {
  if (!Array.isArray(row.sourceEventSeqs)) return row
  const expand = ([first, last]: [number, number]) =>
    Array.from({ length: Math.min(last, row.seq!) - Math.max(first, 0) + 1 }, (_, offset) => first + offset)
  const sources = row.sourceEventSeqs as (number | [number, number])[]
  return { ...row, sourceEventSeqs: sources.flatMap((item) => (Array.isArray(item) ? expand(item) : item)) }
}

function decoderOf02(ctx: HostContext, version: number): LogFormat['decode'] {
  type CatalogModule = { createSessionFormatCatalogWithChildren?(children: object[]): FormatCatalog }
  return async (log, children) => {
    const { header, rows } = log
    const module = await importFromHost<CatalogModule>(ctx, '@deepseek-ai/dsh-session-format-catalog').catch(() => {})
    const catalog = module?.createSessionFormatCatalogWithChildren?.(children.map(childFacts))
    if (catalog) {
      const restore = catalog.createRestore(
        { type: 'session', ...header },
        { recovery: 'strict', validation: 'current' },
      )
      for (const row of rows) restore.decodeRow(row)
      return restore.finish()
    }
    if (header.version === version) {
      return { header, inheritedEventCount: inheritedCount(log), events: rows.map(withListedSources) }
    }
    throw unsupported(
      `This DSH keeps no file per conversation and does not offer its format converter, so it cannot take a log of the older format v${header.version}. Import it into a DSH with the default storage, export it from there, and import that.`,
    )
  }
}

export async function connectLogFormat(ctx: HostContext): Promise<LogFormat> {
  type SessionModule = Partial<SessionModule01> & { SESSION_FORMAT_VERSION?: number }
  const module = await importFromHost<SessionModule>(ctx, '@deepseek-ai/dsh-session')
  const { SESSION_FORMAT_VERSION: version, KNOWN_SESSION_EVENT_TYPES: known } = module
  if (version) {
    const check = (header: Header) => checkAs02(known, header.version < version)
    return { version, inheritsQueue: true, check, decode: decoderOf02(ctx, version) }
  }
  if (
    version !== 0 ||
    !known ||
    !module.decodeStorageRecord ||
    !module.adoptSessionEvent ||
    !module.interruptedTurnClosers
  ) {
    throw unsupported('This version of DSH does not say which logs it can read. Update the plugin or DSH.')
  }
  const host = module as SessionModule01
  return {
    version,
    inheritsQueue: false,
    check: () => checkAs01(host),
    decode: async ({ header, rows }) => ({ header, events: rows.flatMap((row) => host.decodeStorageRecord(row)) }),
  }
}
