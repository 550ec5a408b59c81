import { join } from 'node:path'
import { pace } from '@dsh-housekeeping/core/base'
import { AttachmentStore, Host, type HostContext } from '@dsh-housekeeping/core/host'
import { headerLine, logFileName } from '@dsh-housekeeping/core/session-log'
import type { Group, ListedWorkspace } from '../manifest.ts'
import { GROUP_FILE, logsOnDisk, parseGroups, readList } from './home-files.ts'
import type { HomeReader, LogInStore } from './home.ts'
import type { Remark } from './protocol.ts'

async function logsInStore({ store }: Host): Promise<LogInStore[]> {
  const catalog = await store.catalog()
  const logs: LogInStore[] = []
  for (const id of catalog.ids()) {
    const session = catalog.get(id)!
    const stamp = await store.stamp(session)
    if (stamp === undefined) continue
    const { header } = session
    async function load() {
      const lines = [headerLine({ ...header, delegationDepth: header.delegationDepth ?? 0 })]
      for await (const { text } of store.read(session)) lines.push(Buffer.from(text))
      return Buffer.concat(lines)
    }
    logs.push({ id, name: logFileName({ version: header.version, encoding: 'plain' }), stamp, load })
    await pace()
  }
  return logs
}

/** With the members that DSH hides while a folder is missing. */
export const workspacesOf = ({ registry }: Host): ListedWorkspace[] =>
  registry.workspaces().map((workspace) => ({
    path: workspace.path,
    title: workspace.title,
    sessionIds: [...registry.storedMembers(workspace)],
  }))

/** workspace-merge, if it is there, says where its file is. */
export async function groupsOf(ctx: HostContext, home: string, remarks: Remark[]): Promise<Group[] | undefined> {
  const request: { file?: string } = {}
  await (ctx as { parallel?(event: string, request: object): Promise<void> }).parallel?.(
    'dsh-housekeeping/groups',
    request,
  )
  return readList(request.file ?? join(home, GROUP_FILE), parseGroups, remarks)
}

export function runningHome(ctx: HostContext): HomeReader {
  const host = new Host(ctx)
  const attachments = new AttachmentStore(ctx)
  const { store, registry, ratings } = host
  return {
    path: host.home,
    isWritable: true,
    async snapshot() {
      const remarks: Remark[] = []
      await store.flush([...store.loadedIds()])
      const { files } = store
      return {
        logs: await (files ? logsOnDisk(files.root, files.encoding, remarks) : logsInStore(host)),
        registry: { workspaces: workspacesOf(host), archivedIds: registry.archivedIds, pinnedIds: registry.pinnedIds },
        ratingsOf: ratings.areSeparate ? (header) => ratings.of(header) : undefined,
        groups: await groupsOf(ctx, host.home, remarks),
        remarks,
      }
    },
    attachment: (block) => attachments.content(block),
  }
}
