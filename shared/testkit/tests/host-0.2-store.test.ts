import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { zstdCompressSync } from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { startHost02 } from '../host-0.2/index.ts'

async function start(options) {
  const host = await startHost02(options)
  onTestFinished(() => host.stop())
  return host
}

const HEADER = { type: 'session', version: 4, id: 'a', createdAt: 1, isSeeded: false, delegationDepth: 0 }
const { type: _type, ...LOGICAL } = HEADER
const MODE = { type: 'sandbox/mode', data: { mode: 'read-only' } }
const SEED = { type: 'session/end-seed', data: { inherited: true } }
const marker = (sessionId) => ({
  type: 'session-log-deepseek/delivery-accepted',
  data: { sessionId, sessionFormatVersion: 4, throughSeq: 0 },
})
const numbered = (events) => events.map((event, seq) => ({ seq, time: 1, ...event }))
const lines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('')
const frames = (...batches) => Buffer.concat(batches.map((rows) => zstdCompressSync(lines(rows))))

function place(host, bytes, path = '_no-cwd/a/session.v4.jsonl.zstd') {
  const file = join(host.home, 'sessions', path)
  mkdirSync(join(file, '..'), { recursive: true })
  writeFileSync(file, bytes)
  return file
}

test.each(['zstd', 'plain', 'sqlite'])('a conversation on the %s store survives a restart', async (store) => {
  const host = await start({ store })
  const { id, subagents } = await host.createConversation({ cwd: host.folder('项目'), subagents: [{}] })
  await host.prompt(id)
  await host.restart()
  expect(host.failures).toEqual({})
  expect(await host.prompt(id)).toMatchObject({ turn: 3, directory: host.folder('项目') })
  expect(await host.prompt(subagents[0].id)).toMatchObject({ turn: 2 })
  const name = { zstd: 'session.v4.jsonl.zstd', plain: 'session.v4.jsonl' }[store]
  const directory = await host.directoryOf(id)
  expect(directory).toContain('projects-~9879~76EE--')
  expect((await host.persistence.stat(id)).location?.path).toBe(name && join(directory, name))
  expect('locate' in host.persistence).toBe(store !== 'sqlite')
})

test.each([
  ['a misplaced log', frames([HEADER]), '--x--/a/session.v4.jsonl.zstd', /and cwd identify/],
  ['a name of another version', frames([HEADER]), '_no-cwd/a/session.v3.jsonl.zstd', /filename identifies v3/],
  ['the other encoding', lines([HEADER]), '_no-cwd/a/session.v4.jsonl', /compression/],
  ['a flat file', lines([HEADER]), '.trash/a.jsonl', /flat-file layout/],
])('%s breaks the listing and the next start', async (_name, bytes, path, message) => {
  const host = await start()
  await host.createWorkspace(host.folder('app'))
  place(host, bytes, path)
  await expect(host.persistence.list()).rejects.toThrow(message)
  await host.restart()
  expect(host.failures.workspaceRegistry.message).toMatch(message)
})

test('one id in two projects breaks the listing and calls on that id', async () => {
  const host = await start()
  const { id, header } = await host.createConversation({ cwd: host.folder('app') })
  place(host, frames([{ type: 'session', ...header, cwd: undefined }]), `_no-cwd/${id}/session.v4.jsonl.zstd`)
  await expect(host.persistence.list()).rejects.toThrow(/duplicate JSONL session id/)
  await expect(host.persistence.stat(id)).rejects.toThrow(/duplicate JSONL session id/)
})

test('the other encoding, seen at start, is remembered until a restart', async () => {
  const host = await start()
  const file = place(host, lines([HEADER]), '_no-cwd/a/session.v4.jsonl')
  await host.restart()
  await expect(host.persistence.list()).rejects.toThrow(/compression/)
  rmSync(file)
  await expect(host.persistence.stat('b')).rejects.toThrow(/compression/)
  await host.restart()
  expect(await host.persistence.list()).toEqual([])
})

test.each([
  ['an extra field', frames([{ ...HEADER, title: 'x' }])],
  ['a relative cwd', frames([{ ...HEADER, cwd: 'app' }])],
  ['no depth', frames([{ ...HEADER, delegationDepth: undefined }])],
  ['a side origin before 0.2.3', frames([{ ...HEADER, origin: 'side' }])],
  ['events in the header frame', frames([HEADER, ...numbered([MODE])])],
  ['a future version', frames([{ ...HEADER, version: 5 }]), '_no-cwd/a/session.v5.jsonl.zstd'],
])('a header with %s is silently left out', async (_name, bytes, path) => {
  const host = await start()
  place(host, bytes, path)
  expect(await host.persistence.list()).toEqual([])
})

test.each([
  ['a gap', {}, [{ ...MODE, seq: 1 }], /seq mismatch/],
  ['an unknown type', {}, [{ type: 'ours/moved', data: {} }], /unknown event type/],
  ['a 0.2.3 event', {}, [{ type: 'workspace-root/change', data: { cwd: '/' } }], /unknown event type/],
  ['a foreign delivery marker', {}, [MODE, marker('b')], /names the wrong Session/],
  ['no seed marker', { isSeeded: true }, [MODE], /lacks an inherited/],
  ['a stray seed marker', {}, [SEED], /contains an inherited/],
  ['a child listed twice', {}, Array(2).fill({ type: 'subagent/catalog', data: { childId: 'c' } }), /duplicate/],
  ['a step outside a turn', {}, [{ type: 'step/start', data: { turn: 1, step: 1 } }], /open turn/],
])('a log with %s is listed, and refused on open', async (_name, header, events, message) => {
  const host = await start()
  place(host, frames([{ ...HEADER, ...header }], numbered(events)))
  expect(await host.persistence.list()).toHaveLength(1)
  await expect(host.persistence.open('a', 'read')).rejects.toThrow(message)
})

test('a splice past the end of a queue is read, and refused on loading', async () => {
  const host = await start()
  const data = { target: 'next-turn', start: 0, removedCount: 1, inserted: [] }
  place(host, frames([HEADER], numbered([{ type: 'agent/inbox/spliced', data }])))
  expect((await host.read('a')).events).toHaveLength(1)
  await expect(host.prompt('a')).rejects.toThrow(/invalid persisted inbox splice/)
})

test('inherited markers and ignorable events pass', async () => {
  const host = await start()
  const events = numbered([MODE, marker('b'), SEED, { type: 'ours/note', data: {}, ignorable: true }])
  place(host, frames([{ ...HEADER, isSeeded: true }], events))
  expect(await host.read('a')).toMatchObject({ inheritedEventCount: 2, events })
})

test('a torn tail is read past, then repaired by the next append', async () => {
  const host = await start()
  const [first, second, third] = numbered([MODE, MODE, MODE])
  appendFileSync(place(host, frames([HEADER], [first, second])), frames([third]).subarray(0, 12))
  const handle = await host.persistence.open('a', 'write')
  await handle.append([third])
  expect((await host.read('a')).events).toEqual([first, second, third])
})

test('handles refuse by name', async () => {
  const { persistence } = await start()
  const named = (name) => ({ name: `Session${name}Error` })
  await expect(persistence.create({ ...LOGICAL, version: 3 })).rejects.toThrow(/v4 header/)
  await expect(persistence.create({ ...LOGICAL, isSeeded: true })).rejects.toThrow(/inherited event count/)
  await (await persistence.create(LOGICAL)).close()
  await expect(persistence.open('a', 'read')).rejects.toMatchObject(named('PersistenceNotFound'))
  const writer = await persistence.create(LOGICAL)
  await expect(persistence.create(LOGICAL)).rejects.toMatchObject(named('AlreadyExists'))
  await expect(persistence.open('a', 'write')).rejects.toMatchObject(named('AlreadyOwned'))
  await expect((await persistence.open('a', 'read')).flush()).rejects.toMatchObject(named('ReadOnly'))
  await expect(writer.append([{ ...MODE, seq: 1, time: 1 }])).rejects.toThrow(/seq mismatch/)
  await writer.append(numbered([MODE, marker('b')]))
  await writer.close()
  await expect(writer.read()).rejects.toMatchObject(named('HandleClosed'))
  await expect(persistence.open('a', 'read')).rejects.toMatchObject(named('PersistenceCorruption'))
})

test('the write lock excludes writers, not readers, until its file is removed', async () => {
  const host = await start()
  const { id, header } = await host.createConversation({ cwd: host.folder('app') })
  const other = await host.holdLock(id)
  await expect(host.load(id)).rejects.toMatchObject({ code: 'session/writer-held' })
  await expect(host.persistence.acquireWriteLease(header)).rejects.toThrow(/already owned/)
  expect((await host.read(id)).header).toEqual(header)
  await other.release()
  await host.persistence.acquireWriteLease(header)
  await expect(host.holdLock(id)).rejects.toThrow(/already owned/)
  rmSync(join(await host.directoryOf(id), 'session.lock'))
  await expect(host.load(id)).resolves.toMatchObject({ id })
})

test('an old generation is read in memory, and published by a write open', async () => {
  const host = await start()
  const header = { ...HEADER, version: 0, isSeeded: undefined }
  const packed = { type: 'text-chunks', seq0: 0, time0: 1, data: { texts: ['a', 'b'] } }
  const file = place(host, frames([header], [packed, { ...MODE, seq: 2, time: 1 }]), '_no-cwd/a/session.jsonl.zstd')
  const before = await host.persistence.stat('a')
  expect(before).toMatchObject({ header: LOGICAL, formatStatus: 'migration-required' })
  expect((await host.read('a')).events).toEqual(numbered([MODE]))
  await host.createConversation({ cwd: host.folder('app') })
  expect((await host.persistence.stat('a')).revision).not.toBe(before.revision)
  const bytes = readFileSync(file)
  await (await host.persistence.open('a', 'write')).close()
  expect(readdirSync(join(file, '..'))).toEqual(['session.jsonl.zstd', 'session.lock', 'session.v4.jsonl.zstd'])
  expect(readFileSync(file)).toEqual(bytes)
  expect((await host.persistence.stat('a')).formatStatus).toBe('current')
})

test('on SQLite, removing the directory of an imported log deletes nothing', async () => {
  const host = await start()
  const { id } = await host.createConversation({ cwd: host.folder('app') })
  await host.restart({ store: 'sqlite' })
  expect(existsSync((await host.persistence.stat(id)).location.path)).toBe(true)
  const log = await host.read(id)
  rmSync(await host.directoryOf(id), { recursive: true })
  await host.restart()
  expect(await host.read(id)).toEqual(log)
})

test('a backup inside the sessions root breaks the listing', async () => {
  const host = await start({ flavour: '0.2.1' })
  const { id } = await host.createConversation({ cwd: host.folder('app') })
  expect(await host.persistence.stat(id)).not.toHaveProperty('location')
  cpSync(await host.directoryOf(id), join(host.home, 'sessions', '.trash', id), { recursive: true })
  await expect(host.persistence.list()).rejects.toThrow(/and cwd identify/)
})
