import { join } from 'node:path'
import type { Host, Lister } from '@dsh-housekeeping/core/host'
import { AttachmentFiles, type StoredAttachment } from '@dsh-housekeeping/core/host/traces'
import type { Task } from '@dsh-housekeeping/core/http'
import { activeIds, describe } from '../archive/list.ts'
import type { ConversationUse, SizesResult, StorageReport, WorkspaceUse } from '../protocol.ts'
import { allItems, isStored, toRow } from '../trash/shelf.ts'
import { bytesOf, findHoldings } from './holdings.ts'
import { findUnused } from './unused.ts'
import { measureHome } from './walk.ts'

const keyOf = ({ id, itemId }: { id: string; itemId?: string }) => JSON.stringify([id, itemId])

const largestFirst = <Use extends { bytes: number }>(uses: Use[]) =>
  uses.sort((left, right) => right.bytes - left.bytes)

export async function attachmentSizes(host: Host, task: Task): Promise<SizesResult> {
  const stored = await new AttachmentFiles(host.home).list(task.signal)
  if (stored.length === 0) return { sessions: [] }
  const items = (await allItems(host.home, task.signal)).filter(isStored)
  const holdings = await findHoldings(host, await host.store.catalog(), items, stored, task)
  return {
    sessions: holdings.map(({ attachments, ...place }) => ({ ...place, attachmentBytes: bytesOf(attachments) })),
  }
}

/** An attachment counts for each conversation that has it, and once in each workspace. */
function byWorkspace(uses: ConversationUse[], attachmentsOf: (use: ConversationUse) => StoredAttachment[]) {
  const groups = Map.groupBy(uses, ({ workspaceId }) => workspaceId)
  return [...groups].map(([workspaceId, members]): WorkspaceUse => {
    const logBytes = members.reduce((sum, member) => sum + member.logBytes, 0)
    const attachmentBytes = bytesOf(new Set(members.flatMap(attachmentsOf)))
    const { workspaceTitle } = members[0]!
    const conversations = members.length
    return { workspaceId, workspaceTitle, conversations, logBytes, attachmentBytes, bytes: logBytes + attachmentBytes }
  })
}

export async function storageReport(host: Host, lister: Lister, task: Task): Promise<StorageReport> {
  const { signal } = task
  const catalog = await host.store.catalog()
  const stored = await new AttachmentFiles(host.home).list(signal)
  const items = (await allItems(host.home, signal)).filter(isStored)
  const holdings = await findHoldings(host, catalog, items, stored, task)
  const held = new Map(holdings.map((holding) => [keyOf(holding), holding.attachments]))
  const attachmentsOf = (place: { id: string; itemId?: string }) => held.get(keyOf(place)) ?? []

  const archived = new Set(host.registry.archivedIds)
  const described = await describe(host, lister, catalog, [...activeIds(host, catalog), ...archived], signal)
  const rows = [
    ...described.map(
      ({ row }) => ({ ...row, itemId: undefined, in: archived.has(row.id) ? 'archive' : 'active' }) as const,
    ),
    ...items.flatMap(toRow).map((row) => ({ ...row, in: 'trash' }) as const),
  ]
  const conversations = rows.map((row): ConversationUse => {
    const { id, itemId, title, workspaceId, workspaceTitle, bytes: logBytes } = row
    const attachmentBytes = bytesOf(attachmentsOf(row))
    const sizes = { logBytes, attachmentBytes, bytes: logBytes + attachmentBytes }
    return { id, itemId, in: row.in, title, workspaceId, workspaceTitle, ...sizes }
  })

  const named = new Set(holdings.flatMap(({ attachments }) => attachments))
  const unnamed = stored.filter((attachment) => !named.has(attachment))
  const kinds = await measureHome(host.home, host.store.files?.root ?? join(host.home, 'sessions'), signal)
  return {
    home: host.home,
    bytes: Object.values(kinds).reduce((sum, bytes) => sum + bytes),
    kinds,
    workspaces: largestFirst(byWorkspace(conversations, attachmentsOf)),
    conversations: largestFirst(conversations),
    ...(await findUnused(host, catalog, unnamed, signal)),
  }
}
