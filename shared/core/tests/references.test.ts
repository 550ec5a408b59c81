import { posix, win32 } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { keysIn } from '../host/traces/references.ts'

const hex = (length) => fc.stringMatching(new RegExp(`^[0-9a-f]{${length}}$`))
const keysOf = (value) => [...keysIn(Buffer.from(JSON.stringify(value)))]

test('attachments and spills are found amid any text, by either system’s paths, and nested in a tool’s JSON', async () => {
  const parts = fc.tuple(hex(64), hex(12), hex(12), fc.constantFrom(posix, win32), fc.string({ unit: 'grapheme' }))
  await fc.assert(
    fc.property(parts, ([sha256, spill, output, system, around]) => {
      const paths = [
        system.join(around, 'dsh-spill-Ab12Cd', 'session-0123456789ab', `${spill}-bash.txt`),
        system.join(around, 'dsh-subprocess-Ab12Cd', `dsh-subprocess-4194304-1000-${output}-stdout.log`),
      ]
      const row = { attachmentId: `sha256:${sha256}`, text: around + paths.join(around) + around }
      expect([keysOf(row), keysOf(JSON.stringify(row))]).toEqual(Array(2).fill([sha256, spill, output]))
    }),
    { seed: 17, numRuns: 200 },
  )
})

test('a session id, a short hash and a path that climbs are no keys', () => {
  const texts = ['session-01234567-89ab-4def-8123-456789abcdef', 'sha256:abc', 'session-0123456789ab/../0123456789ab-x']
  expect(keysOf(texts)).toEqual([])
})
