// Conversations between Windows and Linux, and files as Windows saves them.
import { writeFile } from 'node:fs/promises'
import { posix, win32 } from 'node:path'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { allPlugins, startHost } from '../../host/index.ts'
import { buildConversation, jsonlOf } from '../../logs/index.ts'
import { IS_NATIVE } from '../index.ts'
import { clientOf, LONG, pathOf, onWindows, whole } from './scene.ts'

const windows = onWindows()
const linux = {}

beforeAll(async () => {
  linux.host = await startHost({ plugins: allPlugins() })
  linux.workspace = async (_drive, name) =>
    linux.host.api.createWorkspace(await linux.host.home.project(name.replaceAll('\\', '/'), { 'README.md': '' }))
  Object.assign(linux, clientOf(linux.host))
})
afterAll(() => linux.host?.stop())
afterEach(() => Promise.all([windows.expectTidy(), linux.expectTidy()]))

const send = async ({ host }, route, body) => (await host.api.fetch(pathOf('session-migrator', route), { body })).json()

const EXPORTS = {
  async "the plugin's export"({ host, migrator }, id) {
    const { exportId } = await migrator('export', { sessionIds: [id] })
    const reply = await host.api.fetch(pathOf('session-migrator', `download?exportId=${exportId}`))
    return Buffer.from(await reply.arrayBuffer())
  },
  // It names an image with a colon, which no file on Windows can have.
  "DSH's export": ({ host }, id) => host.api.exportZip(id),
}

// On Windows itself there is no Linux to carry them to.
describe.skipIf(IS_NATIVE).each([
  ['Windows to Linux', windows, linux],
  ['Linux to Windows', linux, windows],
])('from %s', (way, from, to) => {
  test.each(Object.keys(EXPORTS))('%s finds its workspace, continues there and comes back', async (kind) => {
    const name = `商店 ${way} ${kind.length}`
    const [there, here] = [await from.workspace('D', `${LONG}\\${name}`), await to.workspace('C', name)]
    const id = await from.conversation(there, name)

    const preview = await send(to, 'preview', await EXPORTS[kind](from, id))
    expect(preview.folders).toMatchObject([{ path: there.path, workspaceId: here.workspaceId }])
    const conversations = [{ key: preview.conversations[0].key, workspaceId: here.workspaceId }]
    const imported = await to.migrator('import', { uploadId: preview.uploadId, conversations })
    expect(imported).toMatchObject({ ok: true, rootSessionId: id, conversations: [{ title: name, missing: [] }] })
    expect(await to.continued(id)).toEqual(whole(here.path))

    const { result } = await send(from, `import-file?workspaceId=${there.workspaceId}`, await EXPORTS[kind](to, id))
    expect(await from.continued(result.rootSessionId)).toEqual(whole(there.path))
  })

  test('a backup in a folder that both see is restored by a map of parents, and kept in step', async () => {
    const folder = await windows.windows.folder('D', `同步 ${way}`)
    const seenBy = (side) => (side === windows ? folder : windows.windows.local(folder))
    const parentOf = (side, { path }) => (side === windows ? win32 : posix).dirname(path)
    const [there, here] = [await from.workspace('D', `${way} old\\App`), await to.workspace('C', `${way} new\\App`)]
    const id = await from.conversation(there, `Backed up ${way}`)
    async function carry(source, target, map) {
      expect(await source.migrator('backup', { folder: seenBy(source) })).toMatchObject({ ok: true, remarks: [] })
      const restored = await target.migrator('restore', { from: seenBy(target), map, sessionIds: [id] })
      expect(restored).toMatchObject({ ok: true, unreadable: [] })
      return restored.conversations.filter(({ outcome }) => outcome !== 'unchanged')
    }

    const typed = from === windows ? parentOf(from, there).toLowerCase() : parentOf(from, there)
    expect(await carry(from, to, { [typed]: parentOf(to, here) })).toMatchObject([{ id, outcome: 'added' }])
    expect(await to.continued(id)).toEqual(whole(here.path))
    expect(await carry(to, from, { [parentOf(to, here)]: parentOf(from, there) })).toMatchObject([
      { id, outcome: 'updated' },
    ])
    expect(JSON.stringify(await from.host.api.history(id))).toContain('Go on')
    expect(await from.continued(id)).toEqual(whole(there.path))
  })
})

test('/session-import takes a Windows path to a log saved with a BOM and CRLF', async () => {
  const place = await windows.workspace('D', 'Downloads (新)')
  const log = buildConversation({ cwd: '/home/me/app', seed: 'crlf', title: 'From Notepad' })
  const path = `${place.path}\\my log.jsonl`
  await writeFile(windows.windows.local(path), `\uFEFF${jsonlOf(log).replaceAll('\n', '\r\n')}\r\n`)
  const agentId = await windows.host.api.converse(place, 'Commands')
  const result = await windows.host.evaluate(
    async (ctx, id, line) =>
      (await ctx.commands.execute(ctx.agents.get(id), line, [], new AbortController().signal)).result,
    agentId,
    `/session-import "${path.toUpperCase()}"`,
  )
  expect(result).toMatchObject({ kind: 'success' })
  expect(await windows.host.api.session(log.id)).toMatchObject({ title: 'From Notepad', cwd: place.path })
})

test('ids that Windows reserves, or cannot tell apart, each give a conversation of their own', async () => {
  const place = await windows.workspace('C', 'reserved')
  const ids = ['con', 'NUL', 'aux.txt', 'com1', 'dot', 'dot.', 'Twin', 'twin', 'a:b']
  const arrived = []
  for (const id of ids) {
    const log = buildConversation({ cwd: '/srv/con', id, seed: id, title: `Id ${id} here` })
    const reply = await send(windows, `import-file?workspaceId=${place.workspaceId}`, jsonlOf(log))
    expect({ id, ...reply }).toMatchObject({ id, ok: true })
    arrived.push(reply.result.rootSessionId)
  }
  for (const [index, id] of arrived.entries()) {
    expect(JSON.stringify(await windows.host.api.history(id))).toContain(`Id ${ids[index]} here`)
    await windows.host.api.archive(id)
  }
  const outcomes = async (route) =>
    (await windows.archive(route, { sessionIds: arrived })).results.filter(({ ok }) => !ok)
  for (const route of ['trash', 'untrash', 'purge']) expect(await outcomes(route)).toEqual([])
})
