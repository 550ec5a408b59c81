import { cp, glob, readdir, readFile, rename, rm, symlink, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { savedCopiesOf } from '@dsh-housekeeping/core/operation'
import {
  buildConversation,
  Random,
  readLog,
  rowsOf,
  toJsonl,
  writeLog,
  zstdFrame,
} from '@dsh-housekeeping/testkit/logs/index'
import { startHost02 } from '@dsh-housekeeping/testkit/host-0.2/index'
import * as fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { validateLog, eventRow } from '@dsh-housekeeping/testkit/host-0.2/log/validate'
import { undoLastRepair } from '../src/repair/undo.ts'
import { eventCount, otherLastTurn, isNote, removeCache, ROWS, saidIn, STORE } from './damages.ts'
import { asLog, codesOf, createScene, faultsOf, framesIn, put } from './scene.ts'

async function setAsideRows(backup) {
  const lines = []
  for await (const path of glob(join(backup, 'sessions/*/*set-aside.jsonl')))
    lines.push(...(await readFile(path, 'utf8')).split('\n').filter(Boolean))
  return lines.map((line) => JSON.parse(line))
}

test('a rebuilt header leaves the body byte for byte, from the cache or from the directory alone', async () => {
  for (const witnesses of [true, false]) {
    await using scene = await createScene([{ version: 4 }])
    const [log] = scene.logs
    const body = (await framesIn(log.path)).slice(1)
    await STORE['a flipped bit in the header frame'].apply(scene, log)
    if (!witnesses) await Promise.all([removeCache(scene), rm(scene.registryFile)])
    expect((await scene.check()).findings[0]).toMatchObject({ code: 'log-header', file: log.path, title: log.title })
    await scene.fix({ deep: false })
    expect((await framesIn(log.path)).slice(1)).toEqual(body)
    const { agentPreset: _, ...header } = log.header
    expect((await readLog(log.path)).header).toEqual({
      ...header,
      createdAt: witnesses ? header.createdAt : log.rows[0].time,
    })
  }
})

test('a log whose folder nothing tells is set aside, readable', async () => {
  await using scene = await createScene(1)
  const [log] = scene.logs
  await put(
    scene.home.path('sessions/--no-such-place--/session-x/session.jsonl.zstd'),
    Buffer.concat((await framesIn(log.path)).slice(1)),
  )
  const outcome = await scene.fix()
  expect(outcome.repaired).toMatchObject([{ code: 'log-header', fix: 'set-aside' }])
  expect(await setAsideRows(outcome.backup)).toEqual(log.rows)
})

test('one flipped bit anywhere costs at most what was said in its frame', async () => {
  await using scene = await createScene(1)
  const [log] = scene.logs
  const appends = [...log.conversation.appends()]
  const frames = await framesIn(log.path)
  await fc.assert(
    fc.asyncProperty(
      fc.nat(frames.length - 2),
      fc.oneof(fc.nat(10), fc.nat(5000)),
      fc.nat(7),
      async (index, offset, bit) => {
        const damaged = frames.map((frame) => Buffer.from(frame))
        damaged[index][offset % damaged[index].length] ^= 1 << bit
        await put(log.path, Buffer.concat(damaged))
        const { findings } = await scene.fix()
        expect(faultsOf({ findings })).toEqual([])
        const { rows } = await readLog(log.path)
        // A result goes with its call.
        const lostCalls = new Set(appends[index - 1]?.flatMap(({ data }) => data.callId ?? []))
        const rest = appends.toSpliced(index - 1, index === 0 ? 0 : 1).flat()
        const others = saidIn(rest.filter(({ data }) => !lostCalls.has(data.message?.source.callId)))
        expect(saidIn(rows).filter((words) => others.includes(words))).toEqual(others)
        const added = saidIn(rows).filter((words) => !saidIn(log.rows).includes(words))
        expect(added.filter((words) => !/was lost when the log|^\[\{"type":"tool-call"/.test(words))).toEqual([])
      },
    ),
    { seed: 9, numRuns: Number(process.env.RUNS ?? 60), endOnFailure: true },
  )
})

test('two writers that interleave are told apart', async () => {
  await using scene = await createScene(1)
  const [log] = scene.logs
  const other = otherLastTurn(log.rows)
  const [early, late] = [log.rows.slice(0, -other.length), log.rows.slice(-other.length)]
  await put(log.path, asLog(log.header, early, late.slice(0, 4), other.slice(0, 6), late.slice(4), other.slice(6)))
  await scene.fix()
  expect([...(await scene.stored()).values()]).toEqual(expect.arrayContaining([log.rows, [...early, ...other]]))
})

test('numbers that fall back to the start go on in the same conversation', async () => {
  await using scene = await createScene(1)
  const [log] = scene.logs
  const later = rowsOf(buildConversation({ cwd: '/x', seed: 4, turns: 3 }))
  const start = later.findLastIndex(({ type }) => type === 'turn/start')
  const shift = later[start].seq - 3
  const fallen = later
    .slice(start)
    .map((row) => ({ ...row, ...(row.seq0 ? { seq0: row.seq0 - shift } : { seq: row.seq - shift }) }))
  await put(log.path, asLog(log.header, log.rows, fallen))
  await scene.fix()
  expect([...(await scene.stored()).values()].map(saidIn)).toEqual([saidIn([...log.rows, ...fallen])])
})

test('generations travel together, a wrong version in a name is corrected, and a newer log is left alone', async () => {
  await using scene = await createScene(3)
  const [migrated, misnamed, newer] = scene.logs
  await writeLog(
    join(migrated.directory, 'session.v4.jsonl.zstd'),
    buildConversation({ ...migrated.header, version: 4 }),
  )
  await cp(migrated.path, scene.home.path('sessions', 'copy', migrated.id, basename(migrated.path)))
  await STORE['a misplaced log'].apply(scene, migrated)
  await rename(misnamed.path, join(misnamed.directory, 'session.v3.jsonl.zstd'))
  await put(join(newer.directory, 'session.v5.jsonl.zstd'), 'anything')
  const outcome = await scene.fix()
  expect([faultsOf(outcome), codesOf(outcome.findings)]).toEqual([[], ['newer-format']])
  expect(await Promise.all(scene.logs.map(({ directory }) => readdir(directory)))).toEqual([
    ['session.jsonl.zstd', 'session.v4.jsonl.zstd'],
    ['session.jsonl.zstd'],
    ['session.jsonl.zstd', 'session.v5.jsonl.zstd'],
  ])
})

test('an Undo refuses once DSH 0.2 has continued a repaired log in a new generation', async () => {
  await using scene = await createScene(1)
  await ROWS['a gap'].apply(scene, scene.logs[0])
  await scene.fix()
  const host = await startHost02({ home: scene.home.dir })
  await host.prompt(scene.logs[0].id).finally(() => host.stop())
  await expect(undoLastRepair(scene.home.dir)).rejects.toMatchObject({ code: 'changed-since' })
})

test('a plain store stays plain, wherever the settings put it', async () => {
  await using scene = await createScene(3, { compression: 'none' })
  const [log, other] = scene.logs
  expect((await scene.check()).findings).toEqual([])
  await put(`${log.path}.zstd`, asLog(log.header, log.rows))
  await rm(log.path)
  await put(other.path, `garbled\n${toJsonl(other.rows)}`)
  expect(await scene.fix()).toMatchObject({
    repaired: [],
    findings: [{ code: 'store-encoding', fix: 'say-compression' }],
  })

  await rename(scene.home.path('sessions'), scene.home.path('logs'))
  const patch =
    "- id: session-persistence-jsonl\r\n  config:\r\n    root: !!js dshHomePath('logs')\r\n    compression: none\r\n"
  await put(scene.home.path('profiles/web/cordis.patch.yml'), `\uFEFF${patch}`)
  expect(await scene.cli('--fix')).toMatchObject({ code: 0, stderr: '' })
  await rename(scene.home.path('logs'), scene.home.path('sessions'))
  expect(await readdir(log.directory)).toEqual(['session.jsonl'])
  expect([(await readLog(log.path)).rows, (await readLog(other.path)).rows]).toEqual([log.rows, other.rows])
})

test('a SQLite store and a backup that DSH does not see are left alone', async () => {
  await using scene = await createScene(1)
  const project = dirname(scene.logs[0].directory)
  await cp(project, scene.home.path('sessions/old', basename(project)), { recursive: true })
  expect(await scene.fix()).toMatchObject({ repaired: [], findings: [{ code: 'nested-backup' }] })
  await STORE['a misplaced log'].apply(scene, scene.logs[0])
  await put(scene.home.path('sessions/.segments/sessions.sqlite'), '')
  expect(await scene.fix()).toMatchObject({ repaired: [], findings: [{ code: 'store-sqlite' }] })
  expect((await scene.cli()).stdout).toMatch(/No fault was found\.\nNot checked: what the findings name/)
})

test.each([{ title: 'Mine' }, { seedLength: 0 }, { origin: 'import' }])(
  'a v4 header with %o, which DSH 0.2 does not list, is reported and left alone',
  async (field) => {
    await using scene = await createScene([{ version: 4 }])
    const [{ path, header, rows }] = scene.logs
    await writeFile(path, asLog({ ...header, ...field }, rows))
    const before = await scene.snapshot([])
    expect(faultsOf(await scene.fix())).toMatchObject([{ code: 'header-field', detail: Object.keys(field)[0] }])
    expect(await scene.snapshot([])).toEqual(before)
  },
)

test('the event types of late 0.2 are known', async () => {
  const extraEvents = () => ['action-cards/decision', 'team/mode'].map((type) => ({ type, data: {} }))
  await using scene = await createScene([{ version: 4, extraEvents }])
  expect((await scene.fix()).findings).toEqual([])
})

test('an unknown event type and half a character are changed only on request', async () => {
  const extraEvents = () => [
    { type: 'plugin/note', data: {} },
    { type: 'plugin/quiet', data: {}, ignorable: true },
  ]
  await using scene = await createScene([{ extraEvents }, { prompts: ['Half \ud83d here'] }])
  const before = await scene.snapshot([])
  expect((await scene.fix()).findings).toMatchObject([
    {
      code: 'unknown-event',
      severity: 'will-not-load',
      eventType: 'plugin/note',
      seq: eventCount(scene.logs[0].rows) - 2,
    },
    { code: 'broken-text', severity: 'notice' },
  ])
  expect(await scene.snapshot([])).toEqual(before)
  expect((await scene.fix({ markIgnorable: ['plugin/note'], mendText: true })).findings).toEqual([])
  expect((await readLog(scene.logs[0].path)).rows).toEqual(
    scene.logs[0].rows.with(-2, { ...scene.logs[0].rows.at(-2), ignorable: true }),
  )
  expect(
    (await readLog(scene.logs[1].path)).rows.find(({ type }) => type === 'user/message').data.content[0].text,
  ).toBe('Half \uFFFD here')
})

test('a missing or altered attachment and a call without a result are reported with their event', async () => {
  await using scene = await createScene([{ images: 2 }, {}])
  const [gone, altered] = scene.logs[0].conversation.images.map(({ sha256 }) =>
    scene.home.path('attachments/v1/objects', sha256.slice(0, 2), sha256),
  )
  await rm(gone)
  await writeFile(altered, 'other')
  const { path, header, rows } = scene.logs[1]
  await put(
    path,
    asLog(
      header,
      rows.map((row) => (row.type === 'tool/result' ? { type: 'todo/write', seq: row.seq, time: 1, data: {} } : row)),
    ),
  )
  expect((await scene.check()).findings).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ code: 'attachment-missing', detail: `${gone} is missing` }),
      expect.objectContaining({ code: 'attachment-missing', detail: `${altered} was altered` }),
      expect.objectContaining({ code: 'broken-tool-call', seq: expect.any(Number) }),
    ]),
  )
})

test('a copy made by changing only the header loads again on DSH 0.2', async () => {
  await using scene = await createScene([{ version: 4 }])
  const [{ header, directory, path }] = scene.logs
  const frames = (await framesIn(path)).with(0, zstdFrame(toJsonl([{ ...header, id: 'session-copy' }])))
  await put(join(dirname(directory), 'session-copy', basename(path)), Buffer.concat(frames))
  const host = await startHost02({ home: scene.home.dir })
  await expect(host.read('session-copy')).rejects.toThrow('names the wrong Session')
  await host.restart({ whileStopped: scene.fix })
  expect((await host.read('session-copy').finally(() => host.stop())).header.id).toBe('session-copy')
})

test.each([0, 4] as const)('a fork of format %i with a gap in what it inherited loads on DSH 0.2', async (version) => {
  await using scene = await createScene([{ version, forkOf: buildConversation({ cwd: '/x', seed: 8, version }) }])
  const [{ id, path, header, rows }] = scene.logs
  await put(path, asLog(header, rows.slice(0, 12), rows.slice(14)))
  await scene.fix()
  const repaired = await readLog(path)
  const marker = repaired.rows.find(({ type }) => type === 'session/end-seed')
  expect(repaired.header).toMatchObject(version === 0 ? { seedLength: marker.seq } : { isSeeded: true })
  const host = await startHost02({ home: scene.home.dir })
  expect((await host.read(id).finally(() => host.stop())).events.length).toBeGreaterThan(8)
})

test.each([
  [2, true],
  [4, true],
  [4, false],
] as const)(
  'a header of format %i that wrongly has isSeeded %s is corrected for DSH 0.2',
  async (version, isSeeded) => {
    const forkOf = isSeeded ? undefined : buildConversation({ cwd: '/x', seed: 8, version })
    await using scene = await createScene([{ version, forkOf }])
    const [{ id, path, header, rows }] = scene.logs
    async function read() {
      const host = await startHost02({ home: scene.home.dir })
      return host.read(id).finally(() => host.stop())
    }
    expect(faultsOf(await scene.check())).toEqual([])
    await put(path, asLog({ ...header, isSeeded }, rows))
    await expect(read()).rejects.toThrow(/inherited end-seed marker/)
    expect(codesOf(faultsOf(await scene.check()))).toContain('fork-mark')
    expect(faultsOf(await scene.fix())).toEqual([])
    const repaired = await readLog(path)
    expect([repaired.header, repaired.rows]).toEqual([header, rows])
    expect((await read()).events.length).toBeGreaterThan(8)
  },
)

test('a backup with a damaged header is no new conversation, and a copy of a newer log is not judged', async () => {
  await using scene = await createScene(2)
  const [log, newer] = scene.logs
  for (const original of scene.logs) await STORE['a backup beside its original'].apply(scene, original)
  await STORE['a zeroed header frame'].apply(scene, { path: join(`${log.directory}.bak`, basename(log.path)) })
  await put(join(newer.directory, 'session.v5.jsonl.zstd'), 'anything')
  expect(faultsOf(await scene.fix())).toMatchObject([{ code: 'log-misplaced', sessionId: newer.id, fix: 'manual' }])
  expect([await readdir(`${log.directory}.bak`), await readdir(dirname(log.directory))]).toEqual([
    [],
    [log.id, `${log.id}.bak`],
  ])
})

test('frames far from a mended row stay byte for byte', async () => {
  await using scene = await createScene([{ bytes: 1e6 }])
  const [{ path, rows }] = scene.logs
  const frames = await framesIn(path)
  const idless = { ...rows.find(({ type }) => type === 'user/message'), seq: eventCount(rows) }
  await put(
    path,
    Buffer.concat([...frames, zstdFrame(toJsonl([{ ...idless, data: { ...idless.data, id: undefined } }]))]),
  )
  expect(codesOf((await scene.fix()).repaired)).toEqual(['message-shape'])
  const half = frames.length >> 1
  expect(Buffer.concat((await framesIn(path)).slice(1, half)).equals(Buffer.concat(frames.slice(1, half)))).toBe(true)
  expect((await readLog(path)).rows).toHaveLength(rows.length + 1)
})

test('a log that is a link to its second copy keeps its content', async () => {
  await using scene = await createScene(1)
  const [{ id, path, rows }] = scene.logs
  const moved = scene.home.path('sessions', '--a--', id, basename(path))
  await put(moved, await readFile(path))
  await rm(path)
  await symlink(moved, path)
  expect(codesOf((await scene.fix()).repaired)).toEqual(['log-duplicate'])
  expect((await readLog(path)).rows).toEqual(rows)
})

test('two logs that were put back into each other’s directory both return, and an Undo swaps them again', async () => {
  await using scene = await createScene(2)
  const [first, second] = await Promise.all(scene.logs.map(({ path }) => readFile(path)))
  await Promise.all([put(scene.logs[0].path, second), put(scene.logs[1].path, first)])
  const before = await scene.snapshot()
  expect((await scene.fix()).findings).toEqual([])
  expect(await scene.stored()).toEqual(new Map(scene.logs.map(({ id, rows }) => [id, rows])))
  await undoLastRepair(scene.home.dir)
  expect(await scene.snapshot()).toEqual(before)
})

test.each([0, 1])('log %i returns from its backup though a copy of another lies in its place', async (at) => {
  await using scene = await createScene([{ workspace: 'shop' }, { workspace: 'shop' }])
  const [covered, other] = [scene.logs[at], scene.logs[1 - at]]
  await cp(covered.directory, scene.home.path('sessions', '--a--', covered.id), { recursive: true })
  await cp(other.path, covered.path)
  expect((await scene.fix()).findings).toEqual([])
  expect(await scene.stored()).toEqual(new Map(scene.logs.map(({ id, rows }) => [id, rows])))
})

test('a log does not leave with another conversation’s later generation that lies beside it', async () => {
  await using scene = await createScene([{}, { version: 4 }])
  const [hidden, misplaced] = scene.logs
  await rename(misplaced.path, join(hidden.directory, basename(misplaced.path)))
  await rm(misplaced.directory, { recursive: true })
  await scene.fix()
  for (const { path, rows } of scene.logs) expect((await readLog(path)).rows).toEqual(rows)
})

test('an old copy under a later generation’s name does not replace the log that went on', async () => {
  await using scene = await createScene(1)
  const [{ path, directory, header, rows }] = scene.logs
  await put(join(directory, 'session.v4.jsonl.zstd'), asLog(header, rows.slice(0, -otherLastTurn(rows).length)))
  expect((await scene.fix()).findings).toEqual([])
  expect([await readdir(directory), (await readLog(path)).rows]).toEqual([[basename(path)], rows])
})

test('a conversation whose id extends another’s is not taken for its backup', async () => {
  await using scene = await createScene([{ id: 'nightly' }, { id: 'nightly-2' }])
  await STORE['a zeroed header frame'].apply(scene, scene.logs[1])
  await scene.fix()
  expect(await scene.stored()).toEqual(new Map(scene.logs.map(({ id, rows }) => [id, rows])))
})

test('exports unpacked into a new home are a fault, which --compression settles', async () => {
  await using scene = await createScene(2, { compression: 'none' })
  await rm(scene.home.path('storages'), { recursive: true })
  expect(faultsOf(await scene.fix())).toMatchObject([{ code: 'store-encoding', fix: 'say-compression' }])
  expect(await scene.cli('--compression', 'none')).toMatchObject({ code: 0 })
  expect(await scene.cli('--fix', '--compression', 'zstd')).toMatchObject({ code: 0 })
  for (const { path, rows } of scene.logs) expect((await readLog(`${path}.zstd`)).rows).toEqual(rows)
})

test.each([0, 1])(
  'deleting half %i of a log that was split erases the saved original, which holds both',
  async (at) => {
    await using scene = await createScene(1)
    const [log] = scene.logs
    await put(log.path, asLog(log.header, log.rows, otherLastTurn(log.rows)))
    const { backup } = await scene.fix()
    const originals = () => Array.fromAsync(glob(join(backup, '**/*.zstd')))
    expect(await originals()).toHaveLength(1)
    const id = [...(await scene.stored()).keys()][at]
    for (const path of await savedCopiesOf(scene.home.dir, [id])) await rm(path, { recursive: true })
    expect(await originals()).toEqual([])
  },
)

test.each([0, 3, 4] as const)(
  'whatever rows of format %i are lost, the others stay and DSH 0.2 reads them',
  async (version) => {
    await using scene = await createScene(Array.from({ length: 25 }, () => ({ version, turns: 3 })))
    const random = new Random(4)
    for (const [at, log] of scene.logs.entries()) {
      log.expected = log.rows.toSpliced(at < 3 ? 0 : random.between(0, log.rows.length - 26), random.between(1, 25))
      await put(log.path, asLog(log.header, log.expected))
    }
    expect(faultsOf(await scene.fix())).toEqual([])
    const host = await startHost02({ home: scene.home.dir })
    onTestFinished(() => host.stop())
    for (const { id, path, expected, title } of scene.logs) {
      const { rows } = await readLog(path)
      // A result whose call is gone cannot be sent to a model.
      const spoken = saidIn(expected.filter(({ type }) => type !== 'tool/result'))
      expect(saidIn(rows)).toEqual(expect.arrayContaining(spoken))
      expect(rows.findLast(({ type }) => type === 'session/title').data.title).toBe(title)
      expect((await host.read(id)).events.length).toBeGreaterThan(20)
    }
  },
)

test('a flipped bit in a frame that holds many turns keeps them, with a warning', async () => {
  await using scene = await createScene([{ turns: 6 }])
  const [{ path, header, rows }] = scene.logs
  const damaged = asLog(header, rows)
  damaged[damaged.length - 1] ^= 1
  await put(path, damaged)
  expect((await scene.fix()).repaired).toMatchObject([{ kept: { turns: { total: 6, doubtful: 6 } } }])
  const repaired = (await readLog(path)).rows
  expect([saidIn(repaired), repaired.filter(isNote).map(({ data }) => data.source.summary)]).toEqual([
    saidIn(rows),
    [expect.stringContaining('may be wrong')],
  ])
})

test('DSH 0.2’s own reader has the last word, and a log that is newer than DSH is named as unchecked', async () => {
  const entry = { type: 'subagent/catalog', data: { childId: 'twice' } }
  await using scene = await createScene([
    { version: 4, extraEvents: () => [entry, entry, { type: 'plan/mode', data: { active: true } }] },
  ])
  const reader = (header) => {
    const events = []
    return { decodeRow: (row) => events.push(eventRow.parse(row)), finish: () => validateLog(header, events, '0.2.3') }
  }
  const judges = { dsh: { SESSION_FORMAT_VERSION: 4 }, reader, presets: ['standard'] }
  expect(await scene.check(judges)).toMatchObject({ findings: [], unchecked: { code: 'unchecked-full-read' } })
  expect((await scene.check({ dsh: { SESSION_FORMAT_VERSION: 3 } })).unchecked.message).toContain('newer format')
  expect(await scene.fix({ ...judges, full: true })).toMatchObject({
    repaired: [{ detail: expect.stringContaining('duplicate catalog child') }],
    findings: [],
    unchecked: undefined,
  })
  const typesOf = (rows) => rows.map(({ type }) => type)
  expect(typesOf((await readLog(scene.logs[0].path)).rows)).toEqual(typesOf(scene.logs[0].rows.toSpliced(-2, 1)))
})

test('a conversation that a newer release’s journal entry names is left alone', async () => {
  await using scene = await createScene(2)
  for (const log of scene.logs) await ROWS['a gap'].apply(scene, log)
  await put(
    scene.home.path('housekeeping/journal/next.json'),
    JSON.stringify({ format: 2, sessionIds: [scene.logs[0].id] }),
  )
  const outcome = await scene.fix()
  expect([faultsOf(outcome), outcome.repaired]).toMatchObject([
    [{ sessionId: scene.logs[0].id, fix: 'manual' }],
    [{ sessionId: scene.logs[1].id }],
  ])
})

test.each([
  ['read-only', 'danger-full-access', 'read-only'],
  ['workspace-write', 'danger-full-access', 'workspace-write'],
  ['read-only', undefined, 'read-only'],
  ['workspace-write', 'read-only', 'read-only'],
  ['danger-full-access', 'workspace-write', 'workspace-write'],
])('a repair never widens the sandbox: last known %s, left in the log %s', async (sandbox, left, expected) => {
  await using scene = await createScene(1)
  const [{ id, path, header, rows }] = scene.logs
  const cache = JSON.parse(await readFile(scene.cacheFile, 'utf8'))
  cache.tables.sessions[id].rows.permissions = { ver: 1, seq: 1, val: { sandbox } }
  await put(scene.cacheFile, JSON.stringify(cache))
  const later = left ? [{ type: 'sandbox/mode', seq: eventCount(rows), time: 1, data: { mode: left } }] : []
  await put(path, asLog(header, [...rows.slice(3), ...later]))
  await scene.fix()
  expect((await readLog(path)).rows.findLast(({ type }) => type === 'sandbox/mode').data.mode).toBe(expected)
})
