import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseJson } from '../base/json.ts'

test('no string hides nesting, and none is taken for it', async () => {
  const text = fc.string({ unit: fc.constantFrom('\\', '"', '[', '{', ']', ',', 'a'), minLength: 1 })
  const property = fc.property(text, (piece) => {
    const long = piece.repeat(1001)
    const nested = (depth) => `[${JSON.stringify(long)},${'['.repeat(depth)}${']'.repeat(depth)}]`
    expect(parseJson(nested(999))?.[0]).toBe(long)
    expect(() => parseJson(nested(1000))).toThrow('nested more than 1000')
  })
  await fc.assert(property, { seed: 14 })
})
