import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { exists, Refusal } from '@dsh-housekeeping/core/base'
import { Catalog } from '@dsh-housekeeping/core/host'
import {
  attachmentHash,
  findLog,
  listSessionDirectories,
  LogDamage,
  objectPath,
  pathOf,
} from '@dsh-housekeeping/core/session-log'
import { because } from '@dsh-housekeeping/core/wording'
import type { AttachmentRef, Header } from '@dsh-housekeeping/core/session-log'
import { siteOf } from '@dsh-housekeeping/core/site'

/** The sessions of a home, from its files alone. */
export async function catalogOfHome(home: string): Promise<Catalog> {
  const { storeRoot, unclearSettings } = await siteOf(home)
  // The SQLite store of late DSH 0.2 leaves stale JSONL files beside its database.
  const database = join(storeRoot, '.segments')
  const obstacle = unclearSettings ?? ((await exists(database)) ? database : undefined)
  if (obstacle) {
    const message = `Only DSH can read these conversations (see ${obstacle}). Start it, and use Share… there.`
    throw new Refusal(400, 'host-unsupported', message)
  }
  if (!(await exists(storeRoot))) {
    throw new Refusal(400, 'home-unreadable', `There are no conversations in ${home}. Name the DSH home with --home.`)
  }
  const directories = new Map((await listSessionDirectories(storeRoot)).map((one) => [one.id, pathOf(one)]))
  function read(id: string) {
    const file = findLog(directories.get(id)!, 'zstd') ?? findLog(directories.get(id)!, 'plain')
    if (file && file.header.id !== id)
      throw new LogDamage(because('log-of-another', { path: file.path, id: file.header.id }))
    return file && { header: file.header, file }
  }
  const lineage = new Map<string, Header | undefined>()
  for (const id of directories.keys()) {
    try {
      const header = read(id)?.header
      if (header) lineage.set(id, header)
    } catch {
      // It matters only if it is the one asked for, and opening it then names the fault.
      lineage.set(id, undefined)
    }
  }
  return new Catalog(lineage, read)
}

export async function imageInHome(home: string, { attachmentId }: AttachmentRef): Promise<Buffer | undefined> {
  const hash = attachmentHash(attachmentId)
  return hash ? readFile(objectPath(join(home, 'attachments', 'v1'), 'image', hash)).catch(() => undefined) : undefined
}
