// Runs inside the host under test. Arguments and results are JSON.
import { join } from 'node:path'
import * as z from 'zod'
import { Refusal } from '../../base/refusal.ts'
import { deferred } from '../../plugin/deferred.ts'
import { Host } from '../../host/host.ts'
import { mountRoutes } from '../../host/mount.ts'
import { jsonRoute } from '../../http/json-route.ts'
import { deletion } from '../../operation/deletion.ts'
import { operate } from '../../operation/operation.ts'
import { recoverAtStart } from '../../operation/startup.ts'
import { copyLog } from '../../session-log/copy.ts'
import { logFileName } from '../../session-log/layout.ts'
import { findLog } from '../../session-log/log-file.ts'
import { remapHeader } from '../../session-log/references.ts'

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

async function stage(operation, files, to) {
  const remapping = { ids: new Map(), directory: () => to.path }
  const add = []
  for (const file of files) {
    const content = await operation.newDirectory()
    const path = join(content, logFileName({ version: file.header.version, encoding: file.encoding }))
    add.push({ header: remapHeader(file.header, remapping), content, digest: await copyLog(file, path, remapping) })
  }
  return add
}

/** `ending` interrupts the change after everything but the commit, by retiring `bystander` and failing the last check. */
function interruption(ending, bystander) {
  let checks = 0
  async function verify() {
    if (++checks < 3) return
    if (ending === 'crash') process.kill(process.pid, 'SIGKILL')
    throw new Refusal(409, 'interrupted', 'Interrupted.')
  }
  return { verify, placements: ending ? [{ sessionId: bystander, archived: true }] : [] }
}

export const publish = (ctx, directories, to, { ending, bystander } = {}) =>
  run(ctx, async (operation) => {
    const { encoding } = operation.host.store.files
    const add = await stage(
      operation,
      directories.map((directory) => findLog(directory, encoding)),
      to,
    )
    const { verify, placements } = interruption(ending, bystander)
    placements.unshift({ sessionId: add[0].header.id, workspaceId: to.id })
    await operation.apply({ kind: 'publish', add, placements, verify })
  })

export const relocate = (ctx, id, to, { ending, bystander } = {}) =>
  run(ctx, async (operation) => {
    const catalog = await operation.host.store.catalog()
    await operation.hold(catalog.conversation(id))
    const remove = catalog.conversation(id)
    const add = await stage(
      operation,
      remove.map(({ file }) => file),
      to,
    )
    const { verify, placements } = interruption(ending, bystander)
    placements.unshift({ sessionId: id, workspaceId: to.id })
    await operation.apply({ kind: 'relocate', remove, add, placements, verify })
  })

export const erase = (ctx, id) =>
  run(ctx, async (operation) => {
    const { host } = operation
    await operation.apply(await deletion(host, (await host.store.catalog()).conversation(id)))
  })
