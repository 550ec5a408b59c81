// The real DSH fails before each repair, and starts after it with every history intact.
import { cp, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { bootFailure, startHost, subagent } from '@dsh-housekeeping/testkit/host/index'
import { readLog, storedTree } from '@dsh-housekeeping/testkit/logs/index'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { ALIAS, CACHE, eventCount, MESSAGES, REGISTRY, REGISTRY_TEXT, ROWS, STORE } from './damages.ts'
import { codesOf, createScene } from './scene.ts'

const OF_LOGS = Object.entries({ ...STORE, ...ROWS, ...MESSAGES })
let scene, host, logOf, parent

const messagesOf = (events) =>
  events.filter(({ type }) => /message$|result$/.test(type)).map(({ seq, data }) => ({ seq, data }))
const load = (id) => host.evaluate(async (ctx, wanted) => (await ctx.sessionPersistence.inspect(wanted)).events, id)

async function expectEveryHistory() {
  const listed = await host.api.sessions()
  const members = new Map((await host.api.workspaces()).map(({ path, sessionIds }) => [path, sessionIds]))
  for (const { id, expected, workspace } of scene.logs) {
    const events = await load(id)
    expect(events.length).toBeGreaterThanOrEqual(eventCount(expected))
    expect(messagesOf(events).slice(0, messagesOf(expected).length)).toEqual(messagesOf(expected))
    expect(members.get(workspace.path)).toContain(id)
  }
  const added = listed.filter(({ sessionId, origin }) => !origin && !scene.logs.some(({ id }) => id === sessionId))
  expect(added).toHaveLength(2)
  for (const { sessionId, cwd } of added) {
    expect(JSON.stringify(await host.api.history(sessionId))).toContain('Said in the other window')
    expect(members.get(cwd)).toContain(sessionId)
  }
  expect(await host.api.archivedIds()).toEqual([parent.id])
  expect((await host.api.subagents(parent.id)).map(({ kind }) => kind)).toEqual(['child'])
}

beforeAll(async () => {
  scene = await createScene([...OF_LOGS.map(() => ({})), { subagents: 1, archived: true }])
  logOf = new Map(OF_LOGS.map(([name], at) => [name, scene.logs[at]]))
  parent = scene.logs.at(-1)
})
afterAll(async () => {
  await host?.stop()
  await scene?.home.remove()
})

test.each(Object.entries({ ...REGISTRY, ...REGISTRY_TEXT, ...CACHE }))(
  'DSH does not start with %s',
  async (_, damage) => {
    const saved = await Promise.all(
      [scene.registryFile, scene.cacheFile].map(async (path) => [path, await readFile(path)]),
    )
    await damage.apply(scene)
    const failure = await bootFailure({ home: scene.home })
    for (const [path, bytes] of saved) await writeFile(path, bytes)
    expect(failure?.output).toMatch(/workspace domain is inconsistent|unit '\w+'|does not match its schema/)
  },
)

describe('on a running DSH', () => {
  beforeAll(async () => {
    await ALIAS['a folder under a second spelling'].apply(scene)
    host = await startHost({ home: scene.home })
  })

  test('a folder under a second spelling hides its members', async () => {
    expect((await host.api.workspaces()).at(-1)).toMatchObject({ workspaceId: 'alias', sessionIds: [] })
  })

  test('--fix and --undo are refused, with --force too, and a report is not', async () => {
    const before = await scene.snapshot([])
    for (const flags of [['--fix'], ['--fix', '--force'], ['--undo']]) {
      expect(await scene.cli(...flags)).toMatchObject({
        code: 2,
        stderr: expect.stringContaining(`(process ${host.pid})`),
      })
    }
    expect(await scene.cli()).toMatchObject({ code: 1, stdout: expect.stringContaining('[duplicate-folder]') })
    expect(await scene.snapshot([])).toEqual(before)
  })

  test.each(Object.entries(STORE))('the listing that DSH starts with fails on %s', async (name, damage) => {
    const [store, saved] = [scene.home.path('sessions'), join(scene.home.root, 'saved')]
    await cp(store, saved, { recursive: true })
    await damage.apply(scene, { ...logOf.get(name), branches: [] })
    await expect(host.evaluate((ctx) => ctx.sessionPersistence.list())).rejects.toThrow(/session|JSONL/)
    await rm(store, { recursive: true })
    await cp(saved, store, { recursive: true })
    await rm(saved, { recursive: true })
    expect(await host.api.sessions()).toHaveLength(scene.logs.length + 1)
  })

  test.each(Object.entries({ ...ROWS, ...MESSAGES }))('a conversation does not load with %s', async (name, damage) => {
    await damage.apply(scene, logOf.get(name))
    await expect(load(logOf.get(name).id)).rejects.toThrow(/corrupt|validation|lacks/)
  })
})

test('one run repairs all of it together, and every conversation loads and goes on', async () => {
  await host.shutdown()
  for (const [name, damage] of Object.entries(STORE)) await damage.apply(scene, logOf.get(name))
  const child = parent.tree[1].path
  const childHeader = (await readLog(child)).header
  await STORE['a zeroed header frame'].apply(scene, { path: child })
  for (const damage of [...Object.values(REGISTRY).reverse().slice(1), REGISTRY_TEXT['a BOM'], ...Object.values(CACHE)])
    await damage.apply(scene)
  await expect(host.restart()).rejects.toMatchObject({ exitCode: 1 })

  const { code, stdout } = await scene.cli('--deep', '--fix', '--json')
  const report = JSON.parse(stdout)
  expect([code, report.findings.filter(({ severity }) => severity !== 'notice')]).toEqual([0, []])
  expect(codesOf(report.repaired)).toEqual(expect.arrayContaining(codesOf(OF_LOGS.map(([, damage]) => damage))))
  expect((await readLog(child)).header).toMatchObject({
    origin: 'subagent',
    parentSession: childHeader.parentSession,
    delegationDepth: 1,
  })

  await host.restart()
  await expectEveryHistory()
  for (const name of [
    'a zeroed header frame',
    'a gap',
    'closing events whose numbers were reused',
    ...Object.keys(MESSAGES),
  ]) {
    expect(await host.api.prompt(logOf.get(name).id, 'Go on')).toMatchObject({ reason: 'completed' })
  }
})

test('what DSH wrote since is healthy and stops an Undo; a cut-off registry is rebuilt', async () => {
  await host.shutdown()
  expect(await scene.cli('--deep')).toMatchObject({ code: 0 })
  expect(await scene.cli('--undo')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('has changed since the repair'),
  })
  await REGISTRY_TEXT['a cut-off registry'].apply(scene)
  expect(await scene.cli('--fix')).toMatchObject({ code: 0 })
  await host.restart()
  await expectEveryHistory()
})

test('two real hosts that wrote to one conversation leave two, and a one-shot subagent finds its parent again', async () => {
  const [workspace] = await host.api.workspaces()
  host.model.on('Delegate', subagent('Audit'), 'Fine.')
  const id = await host.api.converse(workspace, 'Delegate')
  const [, child] = await storedTree(scene.home.dir, id)
  await using second = await startHost({ home: scene.home })
  await second.api.prompt(id, 'From the second')
  await second.shutdown()
  await host.api.prompt(id, 'From the first')
  await host.shutdown()
  await STORE['a zeroed header frame'].apply(scene, child)

  const { repaired } = JSON.parse((await scene.cli('--deep', '--fix', '--json')).stdout)
  expect(repaired).toMatchObject([{ code: 'log-header' }, { code: 'seq-repeated', fix: 'keep-both' }])
  await host.restart()
  const added = (await host.api.workspaces())[0].sessionIds.filter((member) => !workspace.sessionIds.includes(member))
  const said = await Promise.all(
    added.map(async (member) => JSON.stringify(await host.api.history(member)).match(/Done: From the \w+/)[0]),
  )
  expect(new Set(said)).toEqual(new Set(['Done: From the first', 'Done: From the second']))
  expect(await host.api.subagents(id)).toMatchObject([{ kind: 'child', id: child.header.id }])
  for (const member of added) expect(await host.api.prompt(member, 'Go on')).toMatchObject({ reason: 'completed' })
})
