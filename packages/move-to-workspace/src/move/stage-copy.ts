import { join } from 'node:path'
import { mapConcurrently } from '@dsh-housekeeping/core/base'
import { unreadable, type Host, type StoredSession, type Tree } from '@dsh-housekeeping/core/host'
import type { NewSession, Operation } from '@dsh-housekeeping/core/operation'
import { folderMapping } from '@dsh-housekeeping/core/registry'
import {
  copyLog,
  freshIds,
  LogDamage,
  logFileName,
  remapHeader,
  remapRow,
  type Remapping,
} from '@dsh-housekeeping/core/session-log'
import { idOfCopy } from '../kinship.ts'
import { assertRewritable } from './plan.ts'

/** On a store without files the host reads and writes the events for us. */
function copyThroughHost(host: Host, { header }: StoredSession, remapping: Remapping): NewSession {
  return {
    header: remapHeader(header, remapping),
    carryFrom: header.id,
    async content() {
      const log = await host.persistence.load(header.id)
      // The host's events are frozen.
      const events = structuredClone(log.events)
      for (const event of events) remapRow(event, remapping)
      return { ...log, header: remapHeader(log.header, remapping), events }
    },
  }
}

/** Writes the tree under new ids, for the folder `to`, where the host does not see it yet. */
export async function stageCopy(
  operation: Operation,
  tree: Tree,
  to: string,
  onBytes: (bytes: number) => void,
): Promise<NewSession[]> {
  const { host, signal } = operation
  const headers = tree.map(({ header }) => header)
  const ids = new Map(Array.from(freshIds(headers), ([id, fresh]) => [id, idOfCopy(id, fresh)]))
  const remapping = { ids, directory: folderMapping(tree[0].header.cwd, to) }
  assertRewritable(tree)
  if (!host.store.files) return tree.map((session) => copyThroughHost(host, session, remapping))

  // A subagent that has written nothing yet has nothing to copy.
  return mapConcurrently(
    tree.flatMap(({ file }) => file ?? []),
    async (file) => {
      const content = await operation.newDirectory()
      const path = join(content, logFileName({ version: file.header.version, encoding: file.encoding }))
      const digest = await copyLog(file, path, remapping, { signal, onBytes }).catch((error: unknown) => {
        throw error instanceof LogDamage ? unreadable(file.header.id, error) : error
      })
      return { header: remapHeader(file.header, remapping), content, digest, carryFrom: file.header.id }
    },
  )
}
