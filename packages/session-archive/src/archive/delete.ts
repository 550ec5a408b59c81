import { Refusal } from '@dsh-housekeeping/core/base'
import { listSideFiles } from '@dsh-housekeeping/core/host'
import type { Failure } from '@dsh-housekeeping/core/wire'
import { deleteConversations, type Remains, type Settled } from '@dsh-housekeeping/core/operation'
import type { Deleted } from '@dsh-housekeeping/core/operation/erasure'
import type { BulkRequest, DeleteOne, DeleteResult, Phase } from '../protocol.ts'
import type { Job } from '../runtime.ts'
import { assertArchived } from './refusals.ts'

type Options = Pick<BulkRequest, 'revisions' | 'withOriginals' | 'from'> & { phase?: Phase }

/** Only what is archived, unless `from` is `active`. */
export const deleteStored = (
  { operation, ...job }: Job,
  ids: readonly string[],
  { revisions, withOriginals, from, phase = 'both' }: Options,
): Promise<Settled<Deleted<Remains>>[]> =>
  deleteConversations(operation, ids, {
    ...job,
    revisions,
    withOriginals,
    keepMarks: phase === 'purge',
    admit({ id, sessions }) {
      if (from !== 'active') assertArchived(operation.host, id)
      if (phase === 'forget' && sessions.length > 0) {
        throw new Refusal(409, 'not-purged', `${id} still has its log. Send the phase "purge" first.`)
      }
    },
  })

/** `POST delete`, whole or in two phases: `purge` leaves only the archive mark, and `forget` clears that. */
export async function deleteInPhase(
  job: Job,
  { sessionId, phase = 'both', withOriginals }: DeleteOne,
): Promise<DeleteResult> {
  const { host } = job.operation
  assertArchived(host, sessionId)
  const sideFiles = await listSideFiles(host.home, host.store.files?.root)
  const outcome = (await deleteStored(job, [sessionId], { phase, withOriginals }))[0]!
  if (!outcome.ok) throw outcome.error
  const { sessions, directories, workspaceId, aftermath } = outcome.item
  const ids = new Set([sessionId, ...sessions.map(({ header }) => header.id)])
  const removed: DeleteResult['removed'] = directories.map((path) => ({
    kind: 'log-directory',
    path,
    via: 'filesystem',
  }))
  for (const { kind, path } of [...ids].flatMap((id) => sideFiles.get(id) ?? [])) {
    removed.push({ kind, path, via: path.endsWith('.json') ? 'storage-domain' : 'filesystem' })
  }
  return {
    sessionId,
    phase,
    removed,
    detachedFrom: workspaceId === null ? [] : [workspaceId],
    archived: host.registry.archivedIds.includes(sessionId),
    resident: host.isLoaded(sessionId),
    ...aftermath,
  }
}

const ERROR_TEXTS: Record<string, string> = {
  forbidden: 'untrusted origin',
  'not-archived': 'session is not archived',
  'subagent-session': 'session belongs to a subagent lineage',
  'session-active': 'session has active work',
}

/** The `error` of `POST delete`, which its callers compare as a code. */
export function deleteErrorText({ code, message }: Failure): string {
  if (code === 'invalid-body') return /invalid (session id|phase)/.exec(message)?.[0] ?? message
  if (code === 'host-unsupported' && message.includes('workspaceRegistry')) return 'workspace registry is unavailable'
  return ERROR_TEXTS[code] ?? message
}

/** This route answers 409 for a subagent. */
export function withDeleteStatus(error: unknown): unknown {
  const isSubagent = error instanceof Refusal && error.code === 'subagent-session'
  return isSubagent ? new Refusal(409, error.code, error.message) : error
}
