import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { keepListInStep, staleRows } from '../host/list-sync.ts'
import { readReply } from '../requests/transport.ts'
import { createStore } from '../store.ts'
import { cleanTypedPath, isFullPath } from '../workspaces/typed-path.ts'

const registry = (members, archivedSessionIds = []) => ({
  phase: 'ready',
  archivedSessionIds,
  items: ['a', 'b'].map((name) => ({ workspaceId: name, path: `/${name}`, sessionIds: members[name] ?? [] })),
})
const list = (row) => ({ phase: 'ready', byId: row ? { x: { cwd: '/a', title: 'X', blank: false, ...row } } : {} })
const [nowhere, inA, inB] = [registry({}), registry({ a: ['x'] }), registry({ b: ['x'] })]
const [archivedInA, archivedNowhere] = [registry({ a: ['x'] }, ['x']), registry({}, ['x'])]

test.each([
  ['an unknown id joins', nowhere, inA, undefined, true],
  ['an unknown id is archived', nowhere, archivedNowhere, undefined, true],
  ['a row with no title joins', nowhere, inA, { title: undefined }, true],
  ['a row with another folder joins', nowhere, inB, {}, true],
  ['a row changes workspace', inA, inB, {}, true],
  ['a listed row leaves', inA, nowhere, {}, true],
  ['an ungrouped row loses its archive mark', archivedNowhere, nowhere, {}, true],
  ['a new blank conversation joins', nowhere, inA, { title: undefined, blank: true }, false],
  ['a row joins the workspace of its folder', nowhere, inA, {}, false],
  ['a row is archived', inA, archivedInA, {}, false],
  ['a row is restored', archivedInA, inA, {}, false],
  ['a row that is already gone leaves', archivedInA, nowhere, undefined, false],
  ['a member with no log stays', inA, inA, undefined, false],
])('whether the list is stale when %s', (_, before, after, row, stale) => {
  expect(staleRows(before, after, list(row))).toEqual(stale ? ['x'] : [])
})

test('changes during a fetch cost one more, and another plugin takes over from one that leaves', async () => {
  const pending = []
  const host = {
    sessions: createStore(list({})),
    workspaces: createStore(inA),
    refreshSessions: () => new Promise((resolve) => pending.push(resolve)),
  }
  const [stopFirst, stopSecond] = [keepListInStep(host), keepListInStep(host)]
  for (const change of [inB, inA, inB]) host.workspaces.set(change)
  expect(pending).toHaveLength(1)
  pending[0]()
  await expect.poll(() => pending.length).toBe(2)
  pending[1]()
  stopFirst()
  host.workspaces.set(inA)
  expect(pending).toHaveLength(3)
  stopSecond()
})

test('a stream gives the same items wherever its bytes are cut', async () => {
  const texts = fc.array(fc.string({ unit: 'grapheme' }))
  const property = fc.asyncProperty(texts, fc.integer({ min: 1, max: 40 }), async (items, size) => {
    const lines = [...items.map((item) => ({ type: 'item', item })), { type: 'result', result: { done: 1 } }]
    const bytes = Buffer.from(lines.map((line) => `${JSON.stringify(line)}\n`).join(''))
    const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
      bytes.subarray(at * size, (at + 1) * size),
    )
    const response = new Response(ReadableStream.from(chunks), { headers: { 'content-type': 'application/x-ndjson' } })
    const seen = []
    expect(await readReply(response, { onItem: (item) => seen.push(item) })).toEqual({ ok: true, done: 1 })
    expect(seen).toEqual(items)
  })
  await fc.assert(property, { seed: 1, numRuns: 50 })
})

test.each([
  ['  /srv/开发 ', '/srv/开发', true],
  ['"C:\\My Code\\app"', 'C:\\My Code\\app', true],
  ['\\\\nas\\share', '\\\\nas\\share', true],
  ['~/code', '/home/$&/code', true],
  ['~other/code', '~other/code', false],
  ['code/app', 'code/app', false],
])('the typed path %j', (typed, path, full) => {
  expect(cleanTypedPath(typed, '/home/$&')).toBe(path)
  expect(isFullPath(path)).toBe(full)
})
