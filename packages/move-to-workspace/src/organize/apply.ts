import { realpath, stat } from 'node:fs/promises'
import { isAbsolute } from 'node:path'
import { messageOf, Refusal, unlessMissing } from '@dsh-housekeeping/core/base'
import { failedItem } from '@dsh-housekeeping/core/http'
import type { Progress } from '@dsh-housekeeping/core/wire'
import type { Operation } from '@dsh-housekeeping/core/operation'
import { moveEach } from '../move/many.ts'
import type { Wish } from '../move/move.ts'
import { assertCanKeepId } from '../move/relocate.ts'
import type { AppliedWorkspace, OrganizeApplyRequest, OrganizeResult } from '../protocol.ts'
import { because } from '../wording.ts'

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

export async function applyOrganizing(
  operation: Operation,
  { targets, keepId, expected }: OrganizeApplyRequest,
  progress: (progress: Progress) => void,
): Promise<OrganizeResult> {
  const { host, signal } = operation
  if (keepId) assertCanKeepId(host)
  const opened: AppliedWorkspace[] = []
  const wishes: Wish[] = []
  const folders = new Map(Object.entries(expected ?? {}))
  for (const { path, sessionIds } of targets) {
    const workspace = await openWorkspace(operation, path)
    opened.push(workspace)
    if (!workspace.ok) continue
    const { workspaceId, created } = workspace
    for (const sessionId of sessionIds)
      wishes.push({ sessionId, workspaceId, created, keepId, expectedFolder: folders.get(sessionId) })
  }
  const moved = new Map((await moveEach(operation, wishes, progress)).map((one) => [one.sessionId, one]))

  const result: OrganizeResult = { workspaces: [], sessions: [] }
  for (const [index, { path, sessionIds }] of targets.entries()) {
    let workspace = opened[index]!
    if (workspace.ok && workspace.created && sessionIds.length > 0) {
      const { workspaceId } = workspace
      if (host.registry.workspaces().find(({ id }) => id === workspaceId)?.sessionIds.length === 0) {
        await host.registry.removeWorkspace(workspaceId)
        workspace = { path, ok: false, error: signal?.aborted ? 'cancelled' : 'nothing-moved' }
      }
    }
    const refusal: unknown =
      signal?.reason ?? new Refusal(409, 'workspace-missing', because('no-workspace-there', { path }))
    result.workspaces.push(workspace)
    for (const id of sessionIds) {
      const workspaceId = workspace.ok ? workspace.workspaceId : null
      result.sessions.push({ workspaceId, ...(moved.get(id) ?? failedItem(id, refusal, 'organize-failed')) })
    }
  }
  return result
}
