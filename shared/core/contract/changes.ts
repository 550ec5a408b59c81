// The changes that the plugins make, reduced to what each asks of the host.
import { join } from 'node:path'
import type { StoredSession } from '../host/catalog.ts'
import type { ForeignLog } from '../host/log-format.ts'
import type { Change, NewSession } from '../operation/change.ts'
import type { Operation } from '../operation/operation.ts'
import { copyLog } from '../session-log/copy.ts'
import { logFileName } from '../session-log/layout.ts'
import type { LogFile } from '../session-log/log-file.ts'
import { remapHeader } from '../session-log/references.ts'
import { writeLog } from '../session-log/writer.ts'

export interface Destination {
  id: string
  path: string
}

async function newLogPath(operation: Operation, version: number) {
  const content = await operation.newDirectory()
  const { encoding } = operation.host.store.files!
  return { content, encoding, path: join(content, logFileName({ version, encoding })) }
}

const joining = (kind: string, add: NewSession[], to: Destination): Change => ({
  kind,
  add,
  placements: [{ sessionId: add[0]!.header.id, workspaceId: to.id }],
})

/** Logs that come as rows, as an import has them. */
export async function importing(operation: Operation, logs: readonly ForeignLog[], to: Destination): Promise<Change> {
  const add: NewSession[] = []
  for (const { header, rows } of logs) {
    const { content, encoding, path } = await newLogPath(operation, header.version)
    const lines = Buffer.from(rows.map((row) => `${JSON.stringify(row)}\n`).join(''))
    await writeLog(path, encoding, header, (sink) => sink.writeLines(lines))
    add.push({ header, content })
  }
  return joining('import', add, to)
}

/** Logs that come as files, for the folder of `to` and under the given ids or their own. */
export async function copying(
  operation: Operation,
  files: readonly LogFile[],
  to: Destination,
  ids: ReadonlyMap<string, string> = new Map(),
): Promise<Change> {
  const remapping = { ids, directory: () => to.path }
  const add: NewSession[] = []
  for (const file of files) {
    const { content, path } = await newLogPath(operation, file.header.version)
    const digest = await copyLog(file, path, remapping)
    add.push({ header: remapHeader(file.header, remapping), content, digest, carryFrom: file.header.id })
  }
  return joining('copy', add, to)
}

export const filesOf = (tree: readonly StoredSession[]): LogFile[] => tree.flatMap(({ file }) => file ?? [])

/** Unloads a conversation, and gives its logs as they are after that. */
export async function held(operation: Operation, id: string): Promise<StoredSession[]> {
  const catalog = await operation.host.store.catalog()
  await operation.hold(catalog.conversation(id))
  return catalog.conversation(id)
}

export async function relocating(operation: Operation, id: string, to: Destination): Promise<Change> {
  const remove = await held(operation, id)
  return { ...(await copying(operation, filesOf(remove), to)), kind: 'relocate', remove }
}

export class Interrupted extends Error {
  readonly code = 'interrupted'
}

/** Makes a change fail when all is done but the commit. Archiving `bystander` brings on a last check, which fails. */
export function failingLast(change: Change, bystander: string): Change {
  let checks = 0
  return {
    ...change,
    placements: [...(change.placements ?? []), { sessionId: bystander, archived: true }],
    async verify() {
      if (++checks === 3) throw new Interrupted('The change was interrupted on purpose')
    },
  }
}
