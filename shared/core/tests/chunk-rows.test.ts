import { createRequire } from 'node:module'
import { pathToFileURL } from 'node:url'
import { installedDsh } from '@dsh-housekeeping/testkit/host/index'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { plainChunkRange } from '../session-log/chunk-rows.ts'

const sessionModule = createRequire(installedDsh().bin).resolve('@deepseek-ai/dsh-session')
const { decodeStorageRecord } = await import(pathToFileURL(sessionModule).href)

const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('","', '\\', '"]}}', '\n', '\ud83d', ''))
const line = fc
  .record({
    type: fc.constantFrom('text-chunks', 'reasoning-chunks'),
    seq0: fc.nat(),
    chunks: fc.array(fc.tuple(fc.nat(5000), text), { minLength: 1, maxLength: 12 }),
  })
  .map(({ type, seq0, chunks }) => {
    const data = {
      turn: 1,
      step: 0,
      index: 2,
      dt: chunks.slice(1).map(([gap]) => gap),
      texts: chunks.map(([, one]) => one),
    }
    return JSON.stringify({ type, seq0, time0: 1798761600000, data })
  })

function rangeByHost(stored) {
  const events = decodeStorageRecord(JSON.parse(stored))
  return { first: events[0].seq, count: events.length }
}

test('a run as DSH writes it is recognised', async () => {
  const property = fc.property(line, (stored) => {
    expect(plainChunkRange(stored)).toEqual(rangeByHost(stored))
  })
  await fc.assert(property, { seed: 20270102, numRuns: 500 })
})

test('whatever is recognised, DSH reads alike', async () => {
  const INSERTS = [
    '',
    '"',
    '\\',
    '\\u12',
    ',',
    ',1',
    ',""',
    '0',
    '9999999999999999',
    '-',
    '.5',
    ']',
    '}',
    '\t',
    '\0',
    'null',
  ]
  let [recognised, passedOn] = [0, 0]
  const property = fc.property(line, fc.constantFrom(...INSERTS), fc.nat(2), (stored, insert, cut) => {
    for (let at = 0; at <= stored.length; at++) {
      const damaged = stored.slice(0, at) + insert + stored.slice(at + cut)
      const range = plainChunkRange(damaged)
      expect(range).toEqual(range && rangeByHost(damaged))
      if (range) recognised++
      else passedOn++
    }
  })
  await fc.assert(property, { seed: 20270102, numRuns: 400 })
  expect(Math.min(recognised, passedOn)).toBeGreaterThan(1000)
})
