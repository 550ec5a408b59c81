import { mkdir, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { parseJson } from '@dsh-housekeeping/core/base'
import { savedCopiesOf } from '@dsh-housekeeping/core/operation'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { folderResolver } from '../src/check/folders.ts'
import { checkRegistry } from '../src/registry/check.ts'
import { parseRegistry } from '../src/registry/read.ts'
import { undoLastRepair } from '../src/repair/undo.ts'
import { salvageRecords, slicesBySession } from '../src/titles/records.ts'
import { CACHE, STORE } from './damages.ts'
import { codesOf, createScene, faultsOf, put } from './scene.ts'

async function decorated() {
  const scene = await createScene([{ archived: true }, {}, {}, { ungrouped: true, subagents: 1 }])
  await scene.editRegistry((global, rows, document) => {
    global.workspaceIds.reverse()
    Object.assign(global, { pinnedSessionIds: [scene.logs[1].id], theme: 'dark' })
    Object.assign(rows[scene.workspaces[0].workspaceId], { title: '商店', colour: 'red' })
    Object.assign(document, { extra: [1] })
  })
  return scene
}

test.each([
  ['a BOM', (text) => `\uFEFF${text}`],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['the end of a longer file behind it', (text) => `${text}\n   "updatedAt": "2026"\n  }\n }\n}`],
  ['trailing zeros', (text) => `${text}\0\0\0\0`],
  ['a trailing comma', (text) => text.replace('"red"', '"red",')],
  ['a version in quotes', (text) => text.replace('"version": 2', '"version": "2"')],
])('a registry with %s comes back as it was, unknown keys too', async (_, damage) => {
  await using scene = await decorated()
  const before = await scene.registry()
  await writeFile(scene.registryFile, damage(await readFile(scene.registryFile, 'utf8')))
  expect((await scene.fix()).repaired).toHaveLength(1)
  expect(await scene.registry()).toEqual(before)
})

test('a cut-off registry keeps titles, order, archive marks and pins, and the rest comes from the logs', async () => {
  await using scene = await decorated()
  const { global } = await scene.registry()
  const text = await readFile(scene.registryFile, 'utf8')
  await writeFile(scene.registryFile, text.slice(0, text.lastIndexOf('"sessionIds"')))
  await scene.fix()
  const mended = await scene.registry()
  expect(mended.global).toEqual(global)
  expect(global.workspaceIds.map((id) => mended.tables.workspaces[id])).toMatchObject([
    { title: 'notes', sessionIds: expect.toSatisfy((ids) => ids.length === 2) },
    { title: '商店', colour: 'red', sessionIds: scene.workspaces[0].sessionIds },
  ])
})

test('however a registry is cut or garbled, the result is valid and groups every conversation that was', async () => {
  await using scene = await decorated()
  const bytes = await readFile(scene.registryFile)
  const evidence = { headers: new Map(scene.logs.map(({ id, header }) => [id, header])), resolve: folderResolver() }
  const damage = fc.record({
    at: fc.nat(bytes.length - 2),
    length: fc.integer({ min: 1, max: 300 }),
    fill: fc.constantFrom(undefined, 0, 0xff),
  })
  await fc.assert(
    fc.asyncProperty(damage, async ({ at, length, fill }) => {
      const damaged =
        fill === undefined
          ? bytes.subarray(0, at)
          : Buffer.from(bytes).fill(fill, at, Math.min(at + length, bytes.length))
      const { mended } = await checkRegistry(parseRegistry('', damaged) as never, evidence)
      const again = parseRegistry('', Buffer.from(JSON.stringify(mended)))
      expect([again.findings, await checkRegistry(again as never, evidence)]).toEqual([[], { findings: [] }])
      const rows = Object.values(mended.tables.workspaces)
      expect(rows.map(({ path }) => path).sort()).toEqual(scene.workspaces.map(({ path }) => path).sort())
      for (const { path, sessionIds } of scene.workspaces) {
        expect(rows.find((row) => row.path === path).sessionIds).toEqual(expect.arrayContaining(sessionIds))
      }
    }),
    { seed: 3, numRuns: 600 },
  )
})

test('spellings of one folder merge onto the resolved path, also where the folder is gone', async () => {
  await using scene = await createScene(2)
  const [shop] = scene.workspaces
  await symlink(shop.path, join(scene.home.root, 'link'))
  await scene.editRegistry((global, rows) => {
    const row = (path, sessionIds) => ({ ...rows[shop.workspaceId], path, sessionIds })
    Object.assign(rows, {
      a: row(join(scene.home.root, 'link'), ['x']),
      b: row('C:/Work/App/', ['y']),
      c: row('c:\\work\\app', ['z']),
    })
    Object.assign(global, { workspaceIds: ['a', 'b', 'c', ...global.workspaceIds], defaultWorkspaceId: 'a' })
  })
  await scene.fix()
  const { global, tables } = await scene.registry()
  expect(global).toMatchObject({
    workspaceIds: ['b', shop.workspaceId, scene.workspaces[1].workspaceId],
    defaultWorkspaceId: shop.workspaceId,
  })
  expect(tables.workspaces).toMatchObject({
    b: { sessionIds: ['y', 'z'] },
    [shop.workspaceId]: { path: shop.path, sessionIds: [scene.logs[0].id, 'x'] },
  })
})

test('what DSH settles itself is no fault, and a newer registry or cache is not touched', async () => {
  await using scene = await createScene(2)
  await scene.editRegistry((global, rows) => {
    rows.half = { ...rows[global.workspaceIds[0]] }
    global.pendingMutation = { operation: 'create', workspaceId: 'half' }
  })
  expect((await scene.check()).findings).toEqual([])
  await put(scene.registryFile, '{"unit":{"name":"workspace","version":3},"rows":[]}')
  await put(scene.cacheFile, '{"unit":{"name":"session_projcache","version":9}}')
  const before = await scene.snapshot([])
  expect((await scene.fix()).findings.filter(({ code }) => code === 'newer-format')).toHaveLength(2)
  expect(await scene.snapshot([])).toEqual(before)
})

test('a damaged title cache keeps its whole records, and never half of one', async () => {
  await using scene = await createScene(4)
  const bytes = await readFile(scene.cacheFile)
  const { sessions } = JSON.parse(bytes.toString()).tables
  expect(salvageRecords(Buffer.concat([Buffer.from('\uFEFF'), bytes]))).toEqual(sessions)
  await fc.assert(
    fc.property(fc.nat(bytes.length), (length) => {
      const cut = bytes.subarray(0, length)
      const slices = slicesBySession(cut)
      expect(Buffer.concat(slices.map((slice) => slice.bytes))).toEqual(cut)
      const kept = Object.entries(salvageRecords(cut))
      expect(kept).toEqual(Object.entries(sessions).slice(0, kept.length))
      expect(kept.length).toBeGreaterThanOrEqual(slices.length - 2)
    }),
    { seed: 1, numRuns: 300 },
  )
})

test('a permanent delete finds a title in the backup, and the Undo then refuses', async () => {
  await using scene = await createScene([{ title: 'Salary talk' }, {}, {}])
  await CACHE['a cut-off title cache'].apply(scene)
  const { backup } = await scene.fix()
  for (const path of await savedCopiesOf(scene.home.dir, [scene.logs[0].id])) await rm(path, { recursive: true })
  const files = (await readdir(backup, { recursive: true, withFileTypes: true })).filter((item) => item.isFile())
  expect(
    (await Promise.all(files.map(({ parentPath, name }) => readFile(join(parentPath, name))))).join(),
  ).not.toContain('Salary')
  const before = await scene.snapshot([])
  await expect(undoLastRepair(scene.home.dir)).rejects.toMatchObject({ code: 'backup-incomplete' })
  await put(join(backup, 'manifest.jsonl'), '{"format":2}\n')
  await expect(undoLastRepair(scene.home.dir)).rejects.toMatchObject({ code: 'backup-unreadable' })
  expect((await scene.snapshot([]))['storages/session_projcache.json']).toBe(before['storages/session_projcache.json'])
})

test('in the cache of DSH 0.2 a damaged record is set aside, and a sound or newer one stays', async () => {
  await using scene = await createScene(3)
  const folder = scene.home.path('storages', 'session_projcache', 'sessions')
  await mkdir(folder, { recursive: true })
  const contents = [
    '{"version":7,"record":{"identity":{"createdAt":1},"rows":{}}}',
    '{"version":8,"other":1}',
    '{"version":7,"rec',
  ]
  for (const [at, content] of contents.entries()) await put(join(folder, `${scene.logs[at].id}.json`), content)
  const outcome = await scene.fix()
  expect([codesOf(outcome.repaired), faultsOf(outcome)]).toEqual([['title-cache'], []])
  expect((await readdir(folder)).sort()).toEqual(
    scene.logs
      .slice(0, 2)
      .map(({ id }) => `${id}.json`)
      .sort(),
  )
})

test.each([2, 0])('no deleted or doubled mark in a registry indented by %i loses anything', async (indent) => {
  await using scene = await decorated()
  const { extra: _, ...registry } = await scene.registry()
  const text = JSON.stringify(registry, null, indent)
  const wrong = []
  let tried = 0
  for (const { index, 0: mark } of text.matchAll(/[{}[\]",:]/g)) {
    for (const slip of ['', mark + mark]) {
      const damaged = text.slice(0, index) + slip + text.slice(index + 1)
      // A colon in a date leaves valid JSON, which DSH loads.
      if (parseJson(damaged) !== undefined) continue
      tried++
      const read = parseRegistry('', Buffer.from(damaged)) as never as { registry; incomplete }
      if (read.incomplete || !isDeepStrictEqual(JSON.parse(JSON.stringify(read.registry)), registry))
        wrong.push(damaged.slice(Math.max(0, index - 20), index + 20))
    }
  }
  expect([wrong, tried > 250]).toEqual([[], true])
})

test.each(['The "shop', 'The "new" shop', 'a\\shop', 'C:\\Users\\new', 'shop\\'])(
  'a title typed as %s comes back as typed',
  async (title) => {
    await using scene = await decorated()
    const before = await scene.registry()
    await writeFile(scene.registryFile, (await readFile(scene.registryFile, 'utf8')).replace('商店', title))
    expect((await scene.fix()).repaired).toMatchObject([
      { line: expect.any(Number), kept: { workspaces: 2, lostTitles: 0 } },
    ])
    before.tables.workspaces[scene.workspaces[0].workspaceId].title = title
    expect(await scene.registry()).toEqual(before)
  },
)

test('with more than one slip, no key becomes an id, and a lost title is counted', async () => {
  await using scene = await decorated()
  const text = (await readFile(scene.registryFile, 'utf8')).replace(/("archivedSessionIds": \[[^\]]*)\]/, '$1')
  await writeFile(scene.registryFile, text.replace('商店', '\0'))
  const [{ kept, rest }] = (await scene.fix()).repaired
  expect([kept.workspaces, kept.lostTitles, await readFile(rest, 'utf8')]).toEqual([2, 1, text.replace('商店', '\0')])
  expect((await scene.registry()).global.archivedSessionIds).toEqual([scene.logs[0].id])
})

test('a registry past the limits is refused, and a diverged copy of a folder is no missing log', async () => {
  await using scene = await createScene(1)
  await STORE['two copies that diverged'].apply(scene, scene.logs[0])
  expect(codesOf((await scene.check()).findings)).toEqual(['log-diverged'])
  await put(scene.registryFile, '['.repeat(1e5))
  expect((await scene.check()).findings).toContainEqual(
    expect.objectContaining({ code: 'file-unreadable', reason: expect.objectContaining({ code: 'json-too-deep' }) }),
  )
})

test('the titles of 12,000 conversations are checked, though they are over a million values', async () => {
  await using scene = await createScene(1)
  const cache = JSON.parse(await readFile(scene.cacheFile, 'utf8'))
  const record = cache.tables.sessions[scene.logs[0].id]
  const rows = { ...record.rows, stats: { ver: 1, seq: 1, val: Array.from({ length: 100 }, (_, at) => at) } }
  for (let at = 0; at < 12_000; at++) cache.tables.sessions[`session-${at}`] = { ...record, rows }
  await put(scene.cacheFile, JSON.stringify(cache))
  expect((await scene.check()).findings).toEqual([])
})
