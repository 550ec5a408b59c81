import { isAbsolute, resolve } from 'node:path'
import { expandTilde, Refusal } from '@dsh-housekeeping/core/base'
import type { Host } from '@dsh-housekeeping/core/host'
import { operate } from '@dsh-housekeeping/core/operation'
import { folderName, reachFolder } from '../folders.ts'
import { workspaceAt } from '../move/destination.ts'
import { PLUGIN, type Place } from '../protocol.ts'
import type { MoveQueue } from './queue.ts'

const WORKSPACES_NAMED = 12

const fold = (text: string) => text.normalize('NFKC').toLowerCase()

function choices(host: Host): string {
  const titles = host.registry.workspaces().map(({ title }) => title)
  const more = titles.length > WORKSPACES_NAMED ? ', …' : ''
  return titles.length === 0 ? '' : ` Workspaces: ${titles.slice(0, WORKSPACES_NAMED).join(', ')}${more}.`
}

/** A workspace by its title or its folder's name, else a folder: by its full path, or from the conversation's own. */
async function placeNamed(host: Host, input: string, cwd: string | undefined): Promise<Place> {
  const name = input.trim().replace(/^["'“](.*)["'”]$/, '$1')
  if (!name) throw new Refusal(400, 'invalid-body', `Say where to: /move <workspace or folder>.${choices(host)}`)
  const workspaces = host.registry.workspaces()
  const named = [
    workspaces.filter(({ title }) => title === name),
    workspaces.filter(({ title }) => fold(title) === fold(name)),
    workspaces.filter(({ path }) => fold(folderName(path)) === fold(name)),
  ].find(({ length }) => length > 0)
  if (named?.length === 1) return { workspaceId: named[0]!.id }
  if (named) {
    const paths = named.map(({ path }) => path).join(', ')
    throw new Refusal(
      409,
      'workspace-ambiguous',
      `Several workspaces are called “${name}”. Give the path of one: ${paths}.`,
    )
  }
  const typed = expandTilde(name)
  const path = await reachFolder(cwd === undefined || isAbsolute(typed) ? typed : resolve(cwd, typed))
  if (path !== undefined) return { path }
  throw new Refusal(404, 'workspace-not-found', `There is no workspace or folder “${name}”.${choices(host)}`)
}

/** `/move`. A conversation cannot move while its own command runs, so this always goes through the queue. */
export async function runMoveCommand(
  host: Host,
  queue: MoveQueue,
  input: string,
  { sessionId, cwd, signal }: { sessionId: string; cwd: string | undefined; signal: AbortSignal },
): Promise<string> {
  const place = await placeNamed(host, input, cwd)
  const limit = host.limits.keepId
  const request = { sessionId, ...place, keepId: limit === undefined }
  const { path } = await operate(host, { plugin: PLUGIN, signal }, (operation) => queue.add(operation, request))
  const workspace = workspaceAt(host, path)
  const where = workspace ? `“${workspace.title}”` : `a new workspace at ${path}`
  return `This conversation moves to ${where} as soon as it is idle.${limit ? ` A copy stays in the archive. ${limit.message}` : ''}`
}
