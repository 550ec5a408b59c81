import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { startHost } from '@dsh-housekeeping/testkit/host/index'
import * as fc from 'fast-check'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { OtherLayout, recordRuns, rewriteRecords, TITLE_UNIT } from '../host/title-file.ts'

const scratch = await mkdtemp(join(tmpdir(), 'title-file-'))
const path = join(scratch, 'titles.json')
afterAll(() => rm(scratch, { recursive: true }))

const fileOf = (records) =>
  `${JSON.stringify({ unit: TITLE_UNIT, global: null, tables: { sessions: Object.fromEntries(records) } }, null, 2)}\n`
const titled = (val) => ({ identity: { createdAt: 1 }, rows: { title: { ver: 1, seq: 0, val } } })

// Ids that are each other's ends, and that recur as keys and text deeper in other records.
const IDS = ['a', 'aa', 'b"a', '{', '": {', 'rows', 'identity', '},\n      "a', '会话', '\ud83d', 'c', 'd', 'e', 'f']
const id = fc.constantFrom(...IDS)
const record = fc
  .tuple(
    fc.dictionary(id, fc.oneof(fc.jsonValue({ maxDepth: 2 }), id, fc.dictionary(id, id))),
    fc.constantFrom(0, 0, 0, 4e5),
  )
  .map(([value, padding]) => titled([value, 'x'.repeat(padding)]))

test('a rewrite gives the bytes that DSH would write for the same records', async () => {
  const stored = fc.uniqueArray(fc.tuple(id, record), { minLength: 1, selector: ([key]) => key })
  const edits = fc.uniqueArray(fc.tuple(id, fc.option(record, { nil: undefined, freq: 2 })), {
    selector: ([key]) => key,
    size: 'max',
    maxLength: IDS.length,
  })
  const property = fc.asyncProperty(stored, edits, async (before, changes) => {
    const [table, changed] = [new Map(before), new Map(changes)]
    const after = [...before.filter(([key]) => !changed.has(key)), ...changes.filter(([, value]) => value)]
    fc.pre(after.length > 0)
    await writeFile(path, fileOf(before))
    await rewriteRecords(
      path,
      new Map(changes.map(([key, value]) => [key, { wasStored: table.has(key), record: value }])),
    )
    expect((await readFile(path, 'utf8')) === fileOf(after)).toBe(true)
  })
  await fc.assert(property, { seed: 20270102, numRuns: 150 })
})

test('runs hold every record once, wherever the file ends', async () => {
  const overhead = fileOf([
    ['first', titled('')],
    ['last', titled('')],
  ]).length
  for (let spare = -20; spare < 140; spare += 3) {
    const records = [
      ['first', titled('x'.repeat(2 ** 19))],
      ['last', titled('y'.repeat(2 ** 19 - overhead + spare))],
    ]
    await writeFile(path, fileOf(records))
    const found = []
    for await (const run of recordRuns(path)) found.push(...Object.keys(JSON.parse(`{${run.toString()}}`)))
    expect(found).toEqual(['first', 'last'])
  }
})

const TWO = fileOf([
  ['a', titled('One')],
  ['b', titled('Two')],
])

test.each([
  ['a BOM', `\ufeff${TWO}`],
  ['CRLF', TWO.replaceAll('\n', '\r\n')],
  ['no indent', JSON.stringify(JSON.parse(TWO))],
  ['a blank line at the end', `${TWO}\n`],
  ['a cut-off end', TWO.slice(0, -30)],
  ['the record indented otherwise', TWO.replace('      "b"', '\t"b"')],
  [
    'the next record indented otherwise',
    fileOf([
      ['b', titled('Two')],
      ['a', titled('One')],
      ['c', titled('Three')],
    ]).replace('      "a"', '\t"a"'),
  ],
  [
    'a record over a mebibyte',
    fileOf([
      ['a', titled('x'.repeat(2 ** 20))],
      ['b', titled('Two')],
    ]),
  ],
  ['no other record', fileOf([['b', titled('Two')]])],
])('a file with %s is left for DSH to write', async (_, text) => {
  await writeFile(path, text)
  const dropping = rewriteRecords(path, new Map([['b', { wasStored: true, record: undefined }]]))
  await expect(dropping).rejects.toThrow(OtherLayout)
  expect([await readdir(scratch), (await readFile(path, 'utf8')) === text]).toEqual([['titles.json'], true])
})

describe('in a real DSH', () => {
  const IN_HOST = new URL('contract/titles-in-host.ts', import.meta.url)
  let host
  const file = () => host.home.path('storages/session_projcache.json')
  const titles = async () =>
    Object.entries(JSON.parse(await readFile(file(), 'utf8')).tables.sessions).map(
      ([key, { rows }]) => `${key} ${rows.title.val}`,
    )

  beforeAll(async () => {
    host = await startHost()
  })
  afterAll(() => host?.stop())

  test('DSH writes the first record, and we the later ones, as it would have', async () => {
    expect(await host.call(IN_HOST, 'save', { a: titled('One') })).toEqual({ writesByHost: 1 })
    expect(await host.call(IN_HOST, 'save', { b: titled('Two'), c: titled('Three') })).toEqual({ writesByHost: 0 })
    expect(await host.call(IN_HOST, 'save', { a: null })).toEqual({ writesByHost: 0 })
    const ours = await readFile(file(), 'utf8')
    await host.restart()
    await host.call(IN_HOST, 'putByHost', 'c', titled('Three'))
    expect(await readFile(file(), 'utf8')).toBe(ours)
    expect(await titles()).toEqual(['b Two', 'c Three'])
  })

  test('a record that an unfinished delete left in the file goes when that delete is repeated', async () => {
    await host.call(IN_HOST, 'save', { d: titled('Four') })
    await host.call(IN_HOST, 'dropInMemory', 'd')
    await host.call(IN_HOST, 'save', { d: null })
    expect(await titles()).toEqual(['b Two', 'c Three'])
  })

  test('a file that an editor has saved is written whole', async () => {
    await writeFile(file(), (await readFile(file(), 'utf8')).replaceAll('\n', '\r\n'))
    expect(await host.call(IN_HOST, 'save', { b: null })).toEqual({ writesByHost: 1 })
    expect(await titles()).toEqual(['c Three'])
  })

  test("our writes and DSH's own lose none of each other's records", async () => {
    await host.call(IN_HOST, 'race', 20, titled('Raced'))
    expect(await titles()).toHaveLength(1 + 2 * 20)
  })
})
