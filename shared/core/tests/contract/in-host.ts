// Runs inside the host under test. Arguments and results are JSON.
import * as z from 'zod'
import { Refusal } from '../../base/refusal.ts'
import { copying, failingLast, relocating } from '../../contract/changes.ts'
import { CHECKS, Trial } from '../../contract/index.ts'
import { Host } from '../../host/host.ts'
import { Lister } from '../../host/listing.ts'
import { mountRoutes } from '../../host/mount.ts'
import { jsonRoute } from '../../http/json-route.ts'
import { deleteConversations } from '../../operation/deletion.ts'
import { operate } from '../../operation/operation.ts'
import { recoverAtStart } from '../../operation/startup.ts'
import { deferred } from '../../plugin/deferred.ts'
import { findLog } from '../../session-log/log-file.ts'

export const name = 'contract'

export function apply(ctx) {
  const route = { failureCode: 'echo-failed', input: z.object({ text: z.string() }) }
  const handle = async ({ text }, { progress }) => {
    if (text === 'refuse') throw new Refusal(409, 'refused', 'No.')
    progress({ stage: 'echoing', percent: 50 })
    if (text === 'break') throw new Error('Broken')
    return { text }
  }
  const addresses = {
    echo: { method: 'POST', scriptPath: '/echo' },
    query: { method: 'GET', scriptPath: '/query' },
    taken: { method: 'GET', scriptPath: '/query' },
  } as const
  const echo = jsonRoute({ ...route, handle })
  mountRoutes(ctx, name, addresses, async () => ({ routes: { echo, query: echo, taken: echo } }))
  const broken = deferred(ctx, 'broken', () => Promise.reject(new Error('A file is gone')))
  mountRoutes(ctx, 'broken', { echo: { method: 'GET' } }, broken)
  recoverAtStart(ctx, name)
}

const run = (ctx, work) => operate(new Host(ctx), { plugin: name }, work)

export async function workspace(ctx, path) {
  const { id } = await new Host(ctx).registry.createWorkspace(path)
  return { id, path }
}

export async function place(ctx, placements) {
  await new Host(ctx).registry.place(placements)
}

export async function describe(ctx, id) {
  const host = new Host(ctx)
  const catalog = await host.store.catalog()
  const session = catalog.get(id)
  return {
    stored: catalog.has(id),
    cwd: session?.header.cwd,
    subagents: catalog.descendantIds(id).length,
    title: session && host.titles.cached(session.header)?.title,
    workspaceId: host.registry.ownerOf(id)?.id ?? null,
    archived: host.registry.archivedIds.includes(id),
    loaded: host.isLoaded(id),
    activity: session && (await host.activity([session])).map(({ kind }) => kind),
  }
}

export const members = async (ctx, id) => (await new Host(ctx).registry.destination(id)).sessionIds

let trial

export async function beginTrial(ctx) {
  trial = await Trial.begin(ctx)
}

export async function check(_ctx, which) {
  const { id, folder } = await CHECKS[which](trial)
  return { id, path: trial.workspaces[folder].path }
}

/** With an `ending`, the change fails or the host dies when everything but the commit is done. */
function interrupted(change, { ending, bystander }) {
  if (!ending) return change
  const failing = failingLast(change, bystander)
  const crash = () => failing.verify().catch(() => process.kill(process.pid, 'SIGKILL'))
  return ending === 'crash' ? { ...failing, verify: crash } : failing
}

export const publish = (ctx, directories, to, interruption = {}) =>
  run(ctx, async (operation) => {
    const files = directories.map((directory) => findLog(directory, operation.host.store.files.encoding))
    await operation.apply(interrupted(await copying(operation, files, to), interruption))
  })

export const relocate = (ctx, id, to, interruption = {}) =>
  run(ctx, async (operation) => {
    await operation.apply(interrupted(await relocating(operation, id, to), interruption))
  })

export const erase = (ctx, id) =>
  run(ctx, async (operation) => {
    const [result] = await deleteConversations(operation, [id], { lister: new Lister() })
    if (!result.ok) throw result.error
  })
