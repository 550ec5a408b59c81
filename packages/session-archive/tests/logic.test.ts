import { anchorFor, inRestoringOrder } from '@dsh-housekeeping/core/registry'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseManifest } from '../src/trash/manifest.ts'
import { nextOnLeaving, nextOnReturning } from '../src/trash/order.ts'

const RUNS = { seed: 4, numRuns: 300 }

test('a manifest of format 1 opens however it was saved, and any other is told apart', async () => {
  const text = `{
  "format": 1, "sessionIds": ["a", "b"], "title": "结账", "trashedAt": 5, "lastActivityAt": null, "bytes": 9,
  "workspace": { "id": "w", "title": "shop", "path": "/shop", "next": null, "rank": 0 }
}`
  const parse = (saved) => parseManifest(Buffer.from(saved))
  expect(parse(`\uFEFF${text.replaceAll('\n', '\r\n')}\r\n\r\n`)).toEqual(JSON.parse(text))
  expect(parse('{"format":2}')).toBe('unknown-format')
  await fc.assert(
    fc.property(fc.nat(text.length - 1), (length) => {
      expect(parse(text.slice(0, length))).toBe('unreadable')
    }),
    RUNS,
  )
})

test('conversations return to their order, in whichever order and batches they left and come back', async () => {
  const all = Array.from('abcdefgh')
  const steps = fc.array(fc.tuple(fc.boolean(), fc.shuffledSubarray(all)), { maxLength: 10 })
  await fc.assert(
    fc.property(steps, (script) => {
      let members = [...all]
      const trash = new Map()
      for (const [leaves, ids] of [...script, [false, all]]) {
        if (leaves) {
          const nextOf = nextOnLeaving([...trash].map(([id, { next }]) => ({ id, next })))
          for (const id of ids.filter((one) => members.includes(one))) {
            const at = members.indexOf(id)
            trash.set(id, { next: nextOf(members[at + 1] ?? null, id), rank: members.length - at - 1 })
          }
          members = members.filter((id) => !trash.has(id))
          continue
        }
        const trail = new Map([...trash].map(([id, { next }]) => [id, next]))
        const returning = ids.filter((id) => trash.has(id)).map((id) => ({ sessionId: id, position: trash.get(id) }))
        for (const { sessionId, position } of inRestoringOrder(returning)) {
          const next = nextOnReturning(trail, new Set(members), position.next)
          const anchor = anchorFor(members, { next, rank: next === null ? 0 : position.rank })
          members.splice(anchor === undefined ? members.length : members.indexOf(anchor), 0, sessionId)
          trash.delete(sessionId)
        }
        expect(members).toEqual(all.filter((id) => !trash.has(id)))
      }
    }),
    RUNS,
  )
})
