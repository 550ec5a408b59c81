import { appendFile, chmod, mkdir, readFile, truncate, writeFile } from 'node:fs/promises'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { bootFailure, Home, startHost } from '../host/index.ts'
import * as logs from '../logs/index.ts'

const VERSIONS = [0, 1, 2, 3, 4]
const ofType = (rows, wanted) => rows.filter(({ type }) => type === wanted).map(({ data }) => data)

test.each(VERSIONS)('a v%i tree reads back as it was built, in every kind of storage', async (version) => {
  const options = { cwd: '/work/项目 a', version, bytes: 60_000, language: 'zh', subagents: [{ subagents: 1 }, {}] }
  const root = logs.buildConversation(options)
  expect(logs.jsonlOf(logs.buildConversation(options))).toBe(logs.jsonlOf(root))
  expect(logs.jsonlOf(logs.buildConversation({ ...options, seed: 2 }))).not.toBe(logs.jsonlOf(root))
  for (const storage of [{}, { frames: 'giant' }, { compression: 'none' }]) {
    await using home = await Home.create()
    const written = await logs.storeConversation(home.dir, root, storage)
    expect((await logs.storedTree(home.dir, root.id)).map(({ path }) => path)).toEqual(written.map(({ path }) => path))
    for (const { path, conversation, events } of written) {
      const read = await logs.readLog(path)
      expect(`${read.lines.join('\n')}\n`).toBe(logs.jsonlOf(conversation))
      expect(read.events).toBe(events)
    }
  }
})

test('v4 holds the fields that a copy must rewrite', () => {
  const source = logs.buildConversation({
    cwd: '/a',
    version: 4,
    subagents: 1,
    feedback: true,
    workingDirectories: ['/a/b'],
  })
  const [child] = source.subagents
  const rows = logs.rowsOf(source)
  expect(ofType(rows, 'subagent/catalog')).toMatchObject([
    { childId: child.id, childCreatedAt: child.header.createdAt },
  ])
  expect(ofType(rows, 'user/message').map(({ source }) => source.senderSessionId)).toContain(child.id)
  expect(ofType(rows, 'feedback/message-delete')).toMatchObject([{ sessionId: source.id }])
  expect(ofType(rows, 'working-directory/change')).toEqual([{ cwd: '/a/b' }])

  const fork = logs.buildConversation({ cwd: '/a', version: 4, seed: 2, forkOf: source })
  const forked = logs.rowsOf(fork)
  expect(forked[rows.length]).toMatchObject({ type: 'session/end-seed', seq: rows.length, data: { inherited: true } })
  const named = ofType(forked, 'session-log-deepseek/delivery-accepted').map(({ sessionId }) => sessionId)
  expect([...new Set(named)]).toEqual([source.id, fork.id])
})

test('size, streaming and frame shape are as asked', async () => {
  await using home = await Home.create()
  const conversations = [{}, { streaming: 'little' }, { frames: 'giant' }]
  const written = await logs.writeHome(home, { workspaces: 1, conversations, defaults: { bytes: 1e6 } })
  const [much, little, giant] = written.conversations
  const frames = async ({ path }) => [...logs.framesOf(await readFile(path))].length
  for (const { bytes } of written.conversations) expect(bytes / 1e6).toBeCloseTo(1.03, 1)
  expect(await frames(much)).toBeGreaterThan(1000)
  expect(await frames(giant)).toBe(2)
  expect(little.events).toBeLessThan(much.events / 5)
})

test('the reader refuses a torn frame, a header with company and a gap', async () => {
  await using home = await Home.create()
  const conversation = logs.buildConversation({ cwd: '/a' })
  const [{ path }] = await logs.storeConversation(home.dir, conversation)
  await appendFile(path, logs.zstdFrame(logs.toJsonl([{ type: 'turn/start', seq: 9999 }])))
  await expect(logs.readLog(path)).rejects.toThrow('seq 9999')
  await truncate(path, (await readFile(path)).length - 2)
  await expect(logs.readLog(path)).rejects.toThrow('torn')
  await writeFile(path, logs.zstdFrame(logs.jsonlOf(conversation)))
  await expect(logs.readLog(path)).rejects.toThrow('header alone')
})

test('a snapshot notices a changed byte, a changed mode and an empty folder', async () => {
  await using home = await Home.create()
  const file = home.path('.hidden')
  await writeFile(file, 'a')
  for (const change of [() => writeFile(file, 'b'), () => chmod(file, 0o400), () => mkdir(home.path('empty'))]) {
    const before = await logs.snapshotDirectory(home.dir)
    expect(await logs.snapshotDirectory(home.dir)).toEqual(before)
    await change()
    expect(await logs.snapshotDirectory(home.dir)).not.toEqual(before)
  }
})

describe.each(['zstd', 'none'])('a written home in the real host, compression %s', (compression) => {
  let home, host, written
  beforeAll(async () => {
    home = await Home.create()
    const forkOf = logs.buildConversation({ cwd: '/elsewhere', seed: 'parent' })
    const conversations = [
      { title: 'Tree', images: 2, subagents: [{ subagents: 1 }, {}], bytes: 200_000 },
      { language: 'zh', frames: 'giant', streaming: 'little', bytes: 100_000 },
      { forkOf },
      { archived: true },
      { turns: 0 },
    ]
    written = await logs.writeHome(home, { workspaces: ['shop', '项目 b'], conversations, compression })
    host = await startHost({ home, compression })
  })
  afterAll(async () => {
    await host?.stop()
    await home?.remove()
  })

  test('is listed with its titles, workspaces and marks', async () => {
    expect(await host.api.workspaces()).toMatchObject(written.workspaces)
    expect(await host.api.archivedIds()).toEqual([written.conversations[3].id])
    for (const { id, conversation } of written.conversations) {
      expect(await host.api.session(id)).toMatchObject({ title: conversation.title, blank: !conversation.title })
    }
  })

  test('opens and continues, with subagents and images', async () => {
    const [{ conversation: tree }] = written.conversations
    const children = tree.subagents.map(({ id, mode, subagents }) => ({ id, mode, hasChildren: subagents.length > 0 }))
    expect(await host.api.subagents(tree.id)).toMatchObject(children)
    expect(await host.api.attachment(tree.id, `sha256:${tree.images[1].sha256}`)).toEqual(tree.images[1].data)
    for (const { id, events } of written.conversations.slice(0, 3)) {
      expect(await host.api.history(id)).toHaveLength(events)
      expect(await host.api.prompt(id, 'Go on')).toMatchObject({ text: 'Done: Go on', reason: 'completed' })
    }
    expect(host.model.requests[0].images).toBe(2)
  })

  test('is read by our reader after the host has added to it, and stops the host once damaged', async () => {
    await host.shutdown()
    const [{ path, events }] = written.conversations
    expect((await logs.readLog(path)).events).toBeGreaterThan(events)
    await writeFile(home.path('storages/workspace.json'), '{')
    expect(await bootFailure({ home, compression })).toMatchObject({
      exitCode: 1,
      output: expect.stringContaining('JSON'),
    })
  })
})
