import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { jsonReply } from '../http/json-reply.ts'

const list = fc
  .tuple(fc.constantFrom(0, 500, 501, 1000, 1001), fc.option(fc.jsonValue({ maxDepth: 1 }), { nil: undefined }))
  .map(([length, row]) => Array.from({ length }, (_, index) => (index % 2 ? row : { index })))

test('a reply parses to its result, however long its lists are', async () => {
  const result = fc.dictionary(fc.string(), fc.oneof(list, fc.jsonValue({ maxDepth: 1 }), fc.constant(undefined)))
  const property = fc.asyncProperty(result, async (fields) => {
    const reply = jsonReply(fields)
    expect(reply.headers.get('content-type')).toBe('application/json')
    expect(await reply.json()).toEqual(JSON.parse(JSON.stringify({ ok: true, ...fields })))
  })
  await fc.assert(property, { seed: 20270102, numRuns: 50 })
})
