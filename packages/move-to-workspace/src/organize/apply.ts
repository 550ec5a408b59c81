import { realpath, stat } from 'node:fs/promises'
import { isAbsolute } from 'node:path'
import { messageOf, Refusal, unlessMissing } from '@dsh-housekeeping/core/base'
import type { Progress } from '@dsh-housekeeping/core/wire'
import type { Operation } from '@dsh-housekeeping/core/operation'
import { Batch, itemFailure } from '../batch.ts'
import { moveEach } from '../move/many.ts'
import { assertCanKeepId } from '../move/relocate.ts'
import type { AppliedWorkspace, OrganizeApplyRequest, OrganizeResult } from '../protocol.ts'

async function openWorkspace({ host, signal }: Operation, path: string): Promise<AppliedWorkspace> {
  const refused = (error: string) => ({ path, ok: false as const, error })
  if (signal?.aborted) return refused('cancelled')
  if (!isAbsolute(path)) return refused('invalid-target')
  try {
    const folder = await unlessMissing(realpath(path))
    if (folder === undefined) return refused('missing-folder')
    if (!(await stat(folder)).isDirectory()) return refused('not-a-directory')
    const created = !host.registry.workspaces().some((workspace) => workspace.path === folder)
    const { id, title } = await host.registry.createWorkspace(folder)
    return { path, ok: true, workspaceId: id, title, created }
  } catch (error) {
    return refused(messageOf(error))
  }
}

const unusable = (path: string, why: string) =>
  new Refusal(409, 'workspace-missing', `${path} cannot be a workspace (${why}). Check the folder, then plan again.`)

export async function applyOrganizing(
  operation: Operation,
  { targets, keepId }: OrganizeApplyRequest,
  progress: (progress: Progress) => void,
): Promise<OrganizeResult> {
  const { registry } = operation.host
  if (keepId) assertCanKeepId(operation.host)
  const batch = new Batch(operation, targets.flatMap(({ sessionIds }) => sessionIds).length, progress)
  const result: OrganizeResult = { workspaces: [], sessions: [] }
  for (const { path, sessionIds } of targets) {
    const workspace = await openWorkspace(operation, path)
    if (!workspace.ok) {
      const failure = itemFailure(operation.signal?.reason ?? unusable(path, workspace.error), 'organize-failed')
      result.workspaces.push(workspace)
      result.sessions.push(...sessionIds.map((sessionId) => ({ sessionId, workspaceId: null, ...failure })))
      continue
    }
    const { workspaceId, created } = workspace
    const outcomes = await moveEach(operation, batch, { sessionIds, workspaceId, keepId })
    const isUnused = () => registry.workspaces().find(({ id }) => id === workspaceId)?.sessionIds.length === 0
    const inVain = created && sessionIds.length > 0 && isUnused()
    if (inVain) await registry.removeWorkspace(workspaceId)
    result.workspaces.push(inVain ? { path, ok: false, error: 'nothing-moved' } : workspace)
    result.sessions.push(
      ...outcomes.map((outcome) => (outcome.ok ? outcome : { ...outcome, workspaceId: inVain ? null : workspaceId })),
    )
  }
  return result
}
