import { createReadStream } from 'node:fs'
import { dirname, join } from 'node:path'
import { exists, Refusal } from '@dsh-housekeeping/core/base'
import { registrySchema } from '@dsh-housekeeping/core/registry'
import * as z from '@dsh-housekeeping/core/schema'
import { attachmentHash, objectPath } from '@dsh-housekeeping/core/session-log'
import { ratingsFileOf, siteOf } from '@dsh-housekeeping/core/site'
import { GROUP_FILE, logsOnDisk, parseGroups, readList } from './home-files.ts'
import type { HomeReader, HomeSnapshot } from './home.ts'
import type { Remark } from './protocol.ts'
import { why } from './wording.ts'

function parseRegistry(text: string): HomeSnapshot['registry'] {
  const { global, tables } = registrySchema.parse(JSON.parse(text))
  const rows = (global?.workspaceIds ?? []).flatMap((id) => tables.workspaces?.[id] ?? [])
  return {
    workspaces: rows.map(({ path, title, sessionIds }) => ({ path, title, sessionIds })),
    archivedIds: global?.archivedSessionIds ?? [],
    pinnedIds: global?.pinnedSessionIds ?? [],
  }
}

const ratingRow = z.object({ session: z.object({ createdAt: z.number() }), items: z.array(z.unknown()) })
const ratingsFile = z.object({ tables: z.object({ sessions: z._default(z.record(z.string(), ratingRow), {}) }) })

function parseRatings(text: string): HomeSnapshot['ratingsOf'] {
  const rows = new Map(Object.entries(ratingsFile.parse(JSON.parse(text)).tables.sessions))
  return ({ id, createdAt }) => (rows.get(id)?.session.createdAt === createdAt ? rows.get(id)!.items : [])
}

/** Reads a home from its files alone, and writes nothing there. DSH may be running all the same. */
export async function stoppedHome(path: string): Promise<HomeReader> {
  const site = await siteOf(path)
  const { storeRoot, registryFile, encoding = 'zstd', unclearSettings } = site
  // The SQLite store of late DSH 0.2 leaves stale JSONL files beside its database.
  const database = join(storeRoot, '.segments')
  const obstacle = unclearSettings ?? ((await exists(database)) ? database : undefined)
  if (obstacle) throw new Refusal(400, 'host-unsupported', why('backup-needs-dsh', { path: obstacle }))
  if (!(await exists(storeRoot)) && !(await exists(dirname(registryFile))))
    throw new Refusal(400, 'home-unreadable', why('backup-no-home', { home: path }))
  return {
    path,
    isWritable: false,
    async snapshot() {
      const remarks: Remark[] = []
      return {
        logs: await logsOnDisk(storeRoot, encoding, remarks),
        registry: await readList(registryFile, parseRegistry, remarks),
        ratingsOf: await readList(ratingsFileOf(site), parseRatings, remarks),
        groups: await readList(join(path, GROUP_FILE), parseGroups, remarks),
        remarks,
      }
    },
    attachment: ({ type, attachment }) =>
      createReadStream(objectPath(join(path, 'attachments', 'v1'), type, attachmentHash(attachment.attachmentId)!)),
  }
}
