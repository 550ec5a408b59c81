// Files as people save them, and files that are broken, against a real DSH.
import { mkdir, rm, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { gzipSync } from 'node:zlib'
import {
  buildConversation,
  jsonlOf,
  logPath,
  png,
  readLog,
  rowsOf,
  storedTree,
  toJsonl,
  treeOf,
  zstdFrame,
} from '@dsh-housekeeping/testkit/logs/index'
import * as fc from 'fast-check'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { edited, exportOf, zipOf } from './archives.ts'
import { mutations, richLog } from './mutations.ts'
import { configured, startMigrator } from './real-host.ts'

const LIMITS = { maxUnpackedBytes: 3_000_000, maxEntries: 50 }

let dsh, api, home, shop

beforeAll(async () => {
  dsh = await startMigrator({ patch: configured(LIMITS) })
  ;({ api, home } = dsh.host)
  ;({ shop } = dsh)
})
afterAll(() => dsh?.host.stop())

const isLog = (name) => name.endsWith('.jsonl')
const renamed = (rename) => (entries) => zipOf(entries.map(([name, content]) => [rename(name), content]))
const resaved = (save) => (entries) =>
  zipOf(entries.map(([name, content]) => [name, isLog(name) ? save(content) : content]))
const asStored = (log) => Buffer.concat(log.split(/(?<=\n)/).map(zstdFrame))

describe('ordinary files give the same result as a clean one', () => {
  const WAYS = {
    'a wrapper folder': renamed((name) => `dsh-session (1)/${name}`),
    'two wrapper folders and ./': renamed((name) => `./导出/export/${name}`),
    'macOS litter': (entries) =>
      zipOf([
        ['x/', ''],
        ['x/.DS_Store', 'junk'],
        ...entries.flatMap(([name, content]) => [
          [`x/${name}`, content],
          [`__MACOSX/x/${name}`, 'junk'],
          [`x/${name.replace(/[^/]*$/, '._$&')}`, 'junk'],
        ]),
      ]),
    backslashes: renamed((name) => `export/${name}`.replaceAll('/', '\\')),
    'the colon as _': renamed((name) => name.replace(':', '_')),
    'the colon as %3A': renamed((name) => name.replace(':', '%3A')),
    'the colon as a private character': renamed((name) => name.replace(':', '\uF03A')),
    'a renamed image': renamed((name) => name.replace(/sha256:.*/, 'Picture 1')),
    'upper case': renamed((name) => name.toUpperCase()),
    'a BOM': resaved((log) => `\uFEFF${log}`),
    CRLF: resaved((log) => log.replaceAll('\n', '\r\n')),
    'blank lines': resaved((log) => `\n \n${log.replaceAll('\n', '\n\n')}`),
    'no last newline': resaved((log) => log.trimEnd()),
    ZIP64: (entries) => zipOf(entries, { zip64: true }),
    'folders copied out of a store': (entries) =>
      zipOf(
        entries.map(([name, content], index) =>
          isLog(name) ? [`sessions/--shop--/${index}/session.jsonl.zstd`, asStored(content)] : [name, content],
        ),
      ),
  }

  test.each(Object.keys(WAYS))('%s', async (way) => {
    const source = dsh.foreign({ images: 1, subagents: 2, language: 'zh' })
    const reply = await dsh.send(WAYS[way](exportOf(source)), shop, { name: '导出.ZIP' })
    expect(reply).toMatchObject({ ok: true, result: { attachmentCount: 1, cloned: false } })
    const logs = await Promise.all((await storedTree(home.dir, source.id)).map(({ path }) => readLog(path)))
    expect(logs).toHaveLength(3)
    for (const { header, rows } of logs) expect(rows).toEqual(rowsOf(treeOf(source).find(({ id }) => id === header.id)))
  })

  test('a store’s log by itself, whole or stopped in the middle of a write', async () => {
    const [whole, torn] = [dsh.foreign(), dsh.foreign()]
    const send = async (bytes) => (await dsh.send(bytes, shop, { name: 'session.jsonl.zstd' })).result.conversations[0]
    expect(await send(asStored(jsonlOf(whole)))).toMatchObject({ title: whole.title, adjustments: [] })
    expect(await send(asStored(jsonlOf(torn)).subarray(0, -20))).toMatchObject({ adjustments: ['torn-tail'] })
    expect(await api.prompt(torn.id, 'Go on')).toMatchObject({ reason: 'completed' })
  })
})

describe('bad input is refused, and nothing is written', () => {
  const source = buildConversation({ cwd: '/far/away', seed: 'bad', images: 1, subagents: [{ subagents: 1 }] })
  const [root, child, grandchild, image] = exportOf(source)
  const sound = [root, child, grandchild, image]
  const withRoot = (log, declared) => zipOf([[root[0], log, declared], child, grandchild, image])
  const withChild = (change) => zipOf([root, [child[0], edited(child[1], change)], grandchild, image])
  const lastLine = root[1].split('\n').length - 1

  test.each([
    ['a path upwards', () => zipOf([...sound, ['../evil', 'x']]), 'unsafe-path', '../evil'],
    [
      'a path that turns back',
      () => zipOf([...sound, ['a\\..\\session.jsonl', 'x']]),
      'unsafe-path',
      'a/../session.jsonl',
    ],
    ['an absolute path', () => zipOf([...sound, ['C:/evil', 'x']]), 'unsafe-path', 'C:/evil'],
    [
      'a duplicate entry',
      () => zipOf([...sound, [`./${String(root[0])}`, root[1]]]),
      'duplicate-entry',
      'session.jsonl',
    ],
    ['a duplicate id', () => zipOf([...sound, ['subagents/again/session.jsonl', child[1]]]), 'duplicate-id', 'again'],
    [
      'cyclic lineage',
      () => withChild(([header]) => (header.parentSession = source.subagents[0].subagents[0].id)),
      'cyclic-lineage',
      'subagents/',
    ],
    ['an orphan', () => zipOf([root, grandchild, image]), 'orphan-session', grandchild[0]],
    [
      'a seq gap in a subagent',
      () => withChild((rows) => rows.splice(3, 1)),
      'invalid-log',
      `${String(child[0])}", line 4`,
    ],
    ['a log that was cut off', () => withRoot(root[1].slice(0, -9)), 'invalid-log', `line ${lastLine}`],
    ['two logs in one file', () => withRoot(root[1] + root[1]), 'invalid-log', 'a second log'],
    ['UTF-16', () => withRoot(Buffer.from(`\uFEFF${String(root[1])}`, 'utf16le')), 'invalid-log', 'UTF-8'],
    ['an empty log', () => withRoot(''), 'invalid-log', 'empty'],
    [
      'a header that would stop DSH',
      () => withChild(([header]) => (header.sandboxMode = 'read-only')),
      'invalid-log',
      'sandboxMode',
    ],
    [
      'a newer format',
      () => zipOf(exportOf(buildConversation({ cwd: '/x', version: 4 }))),
      'newer-format',
      'v4, and this DSH reads up to v0. Upgrade DSH',
    ],
    [
      'an unknown event',
      () => withChild((rows) => (rows[1].type = 'acme/note')),
      'unknown-event',
      '"acme/note". Upgrade DSH or install the plugin',
    ],
    ['a wrong CRC', () => withRoot(root[1], { crc: 1 }), 'corrupt-entry', 'CRC'],
    ['a wrong hash', () => zipOf([root, child, grandchild, [image[0], png(99)]]), 'hash-mismatch', image[0]],
    ['a cut-off ZIP', () => zipOf(sound).subarray(0, -30), 'invalid-archive', 'cut off'],
    ['a .tar.gz named like a ZIP', () => gzipSync('tar'), 'invalid-archive', 'a gzip archive'],
    ['a ZIP in a ZIP', () => zipOf([['inner.zip', zipOf(sound)]]), 'invalid-archive', 'a ZIP inside a ZIP'],
    [
      'a Claude Code log',
      () => zipOf([['1.jsonl', '{"parentUuid":null,"type":"user"}\n']]),
      'invalid-log',
      'a log of Claude Code',
    ],
    [
      'a Codex log',
      () => zipOf([['rollout.jsonl', '{"timestamp":"","type":"session_meta"}\n']]),
      'invalid-log',
      'a log of Codex',
    ],
    ['a backup', () => zipOf([['dsh-backup-0a/data-1.tar', 'x']]), 'no-sessions', 'part of a backup folder'],
    ['no ZIP', () => 'hello', 'invalid-archive', 'export.zip'],
    ['an encrypted entry', () => withRoot(root[1], { flags: 1 }), 'invalid-archive', 'encrypted'],
    ['no log', () => zipOf([['readme.txt', 'hello']]), 'no-sessions', 'export.zip'],
    [
      'an entry that holds more than it says',
      () => withRoot(root[1] + '\n'.repeat(2e7), { size: 10 }),
      'corrupt-entry',
      'more than the 10 bytes',
    ],
    ['an entry that holds less', () => withRoot(root[1], { size: 1e6 }), 'corrupt-entry', 'not 1000000'],
    ['an oversized entry', () => withRoot(root[1], { size: 4e6 }), 'limit-exceeded', 'maxUnpackedBytes'],
    [
      'a compressed log that swells',
      () => withRoot(zstdFrame(root[1] + '\n'.repeat(4e6))),
      'limit-exceeded',
      'maxUnpackedBytes',
    ],
    [
      'too many entries',
      () => zipOf(Array.from({ length: 51 }, (_, index) => [`${index}`, ''])),
      'limit-exceeded',
      'maxEntries',
    ],
    ['an oversized upload', () => Buffer.alloc(3_100_000), 'limit-exceeded', 'maxUnpackedBytes'],
  ])('%s', async (_, build, code, named) => {
    await api.sessions()
    const before = await dsh.state()
    const reply = await dsh.send(build(), shop)
    expect(reply).toMatchObject({ status: code === 'limit-exceeded' ? 413 : 400, ok: false, code })
    expect(reply.error).toContain(named)
    expect(await dsh.state()).toEqual(before)
  })
})

// The doctor's differential test holds the verdict to what fails later, in the page or at the next prompt.
const AFTER_LOADING =
  /^(event-malformed|message-content|surface-range|(usage|queue)-invalid|(start|call|message)-repeated)$/

test('a mutated log is accepted as it is only if DSH loads all of it, and otherwise mended or refused for a cause', async () => {
  const { header, rows } = richLog(shop.path)
  const verdicts = { true: 0, false: 0 }

  async function hostLoads(log, id) {
    const path = logPath(home.dir, { ...header, id })
    const cut = log.indexOf('\n') + 1
    await mkdir(dirname(path), { recursive: true })
    await writeFile(path, Buffer.concat([zstdFrame(log.slice(0, cut)), zstdFrame(log.slice(cut))]))
    const loads = await dsh.host.evaluate(
      // The host may also keep a sound beginning and drop the rest, which for an import would be a loss.
      async (ctx, sessionId, lines) => {
        const { decodeStorageRecord } = await ctx.get('loader')['import']('@deepseek-ai/dsh-session')
        try {
          await ctx.sessionPersistence.inspect(sessionId)
          const { events } = await ctx.sessionPersistence.readFrom(sessionId, 0)
          return events.length === lines.flatMap((line) => decodeStorageRecord(JSON.parse(line))).length
        } catch {
          return false
        }
      },
      id,
      log.slice(cut).trimEnd().split('\n'),
    )
    await rm(dirname(path), { recursive: true })
    return loads
  }

  let run = 0
  const amended = []
  const agrees = fc.asyncProperty(fc.array(mutations(rows), { minLength: 1, maxLength: 2 }), async (changes) => {
    const mutated = structuredClone(rows)
    for (const change of changes) change.apply(mutated)
    const id = `session-mutant-${run++}`
    const log = toJsonl([{ ...header, id }, ...mutated])
    const reply = await dsh.preview([['session.jsonl', log]])
    expect([200, 400]).toContain(reply.status)
    const loads = await hostLoads(log, id)
    const [{ adjustments, unknownEvents } = {}] = reply.conversations ?? []
    const asItIs = reply.ok && !adjustments.includes('mended') && unknownEvents.length === 0
    const isAmended = reply.ok && !asItIs
    expect(asItIs).toBe(!isAmended && loads && !AFTER_LOADING.test(reply.reason?.values.fault.code))
    if (isAmended) amended.push(log)
    verdicts[asItIs]++
  })
  await fc.assert(agrees, { seed: 3, numRuns: 300, includeErrorInReport: true })
  expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(50)
  expect(amended.length).toBeGreaterThan(20)
  for (const log of amended.slice(0, 20)) {
    const { result } = await dsh.send(log, shop, { name: 'session.jsonl', query: '&skipUnknown=true' })
    expect(await api.history(result.rootSessionId)).not.toEqual([])
  }
})
