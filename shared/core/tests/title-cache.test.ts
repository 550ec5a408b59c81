// DSH 0.1 keeps every title in one file.
import { readFile } from 'node:fs/promises'
import { startHost } from '@dsh-housekeeping/testkit/host/index'
import { afterAll, beforeAll, expect, test } from 'vitest'

const IN_HOST = new URL('contract/titles-in-host.ts', import.meta.url)
let host

beforeAll(async () => {
  host = await startHost()
})
afterAll(() => host?.stop())

async function titles() {
  const { tables } = JSON.parse(await readFile(host.home.path('storages/session_projcache.json'), 'utf8'))
  return Object.entries(tables.sessions).map(([key, { rows }]) => `${key} ${rows.title.val}`)
}

test('DSH writes the file once, however many records change', async () => {
  expect(await host.call(IN_HOST, 'save', { a: 'One', b: 'Two' })).toEqual({ writes: 1 })
  expect(await host.call(IN_HOST, 'save', { c: 'Three', a: null })).toEqual({ writes: 1 })
  expect(await titles()).toEqual(['b Two', 'c Three'])
})

test('a record that an unfinished delete left in the file goes when that delete is repeated', async () => {
  await host.call(IN_HOST, 'save', { d: 'Four' })
  await host.call(IN_HOST, 'dropInMemory', 'd')
  await host.call(IN_HOST, 'save', { d: null })
  expect(await titles()).toEqual(['b Two', 'c Three'])
})

test("our writes and DSH's own lose none of each other's records", async () => {
  await host.call(IN_HOST, 'race', 20)
  expect(await titles()).toHaveLength(2 + 2 * 20)
})
