import { mkdir, readdir, writeFile } from 'node:fs/promises'
import { Home } from '@dsh-housekeeping/testkit/host/index'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { newEntryId, timeAfter } from '../operation/entry-id.ts'
import { readEntry } from '../operation/entry.ts'
import { Journal } from '../operation/journal.ts'
// Written by the first release, in a real DSH.
import samples from './samples/entries-format-1.json' with { type: 'json' }

test.each(Object.entries(samples))("the first release's entry is read whole: %s", (_kind, sample) => {
  for (const text of [JSON.stringify(sample), `\uFEFF${JSON.stringify(sample, null, 2).replaceAll('\n', '\r\n')}`]) {
    const { entry, involves } = readEntry(Buffer.from(text))
    expect(entry).toEqual(sample)
    expect([involves(sample.after[0].sessionId), involves('another')]).toEqual([true, false])
  }
})

test('ids sort in the order of their making, whatever times came before', async () => {
  const counts = fc.uniqueArray(fc.nat(200_000), { minLength: 1 })
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 0, max: 2 * Date.now() }), counts, async (time, some) => {
      const ids = some.toSorted((left, right) => left - right).map((count) => newEntryId(time, count))
      ids.push(newEntryId(timeAfter([...ids, '.DS_Store'])))
      expect(ids.toSorted()).toEqual(ids)
    }),
    { seed: 14 },
  )
})

test("the history keeps the last 500 operations whole, and a newer release's records", async () => {
  await using home = await Home.create()
  const journal = new Journal(home.dir)
  await mkdir(home.path('housekeeping/history'), { recursive: true })
  const record = async (time, count = 0, format = 1) => {
    const id = newEntryId(time, count)
    await writeFile(journal.historyPath(id), JSON.stringify({ ...samples.move, id, format }))
    return `${id}.json`
  }
  const kept = [await record(1, 0, 2)]
  for (let count = 0; count < 3; count++) await record(2, count)
  for (let count = 0; count < 3; count++) kept.push(await record(3, count))
  for (let time = 4; time < 503; time++) kept.push(await record(time))
  await journal.close([])
  expect((await readdir(home.path('housekeeping/history'))).sort()).toEqual(kept)
})
