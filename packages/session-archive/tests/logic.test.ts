import { anchorFor, inRestoringOrder } from '@dsh-housekeeping/core/registry'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createMatcher, snippetOf } from '../src/reading/matcher.ts'
import { toMessage } from '../src/reading/messages.ts'
import { parseManifest } from '../src/trash/manifest.ts'
import { nextOnLeaving, nextOnReturning } from '../src/trash/order.ts'

const RUNS = { seed: 4, numRuns: 300 }
const found = (query, text) => createMatcher(query)(text).map(([start, end]) => text.slice(start, end))

test.each([
  ['checkout', 'The CheckOut page', ['CheckOut']],
  ['ПРИВЕТ', 'привет, мир', ['привет']],
  ['οδος', 'ΟΔΟΣΑ', ['ΟΔΟΣ']],
  ['STRASSE', 'ﬁne Straße, STRAẞE', ['Straße', 'STRAẞE']],
  ['istanbul', 'İstanbul', ['İstanbul']],
  ['İSTANBUL', 'istanbul', ['istanbul']],
  ['café', 'CAFE\u0301 cafe', ['CAFE\u0301']],
  ['cafe', 'café', []],
  ['结账,api', '修复结账，ＡＰＩ页面', ['结账，ＡＰＩ']],
  ['하', '한 하', ['하']],
  ['か', 'が', []],
  ['❤', '😀❤️', ['❤']],
  ['two words', 'two\r\n  words', ['two\r\n  words']],
  ['a.*(b)[\\s', 'axb a.*(b)[\\s', ['a.*(b)[\\s']],
])('%s in %j is %j', (query, text, expected) => {
  expect(found(query, text)).toEqual(expected)
})

test('a blank query matches nothing', () => {
  expect(createMatcher(' \u3000\n')).toBeUndefined()
})

test('a phrase is found where it stands, whatever comes before, and its snippet splits no pair', async () => {
  const around = fc.string({
    unit: fc.constantFrom(...Array.from('aßİé😀中ﬃ \n한\u0301')),
    maxLength: 1500,
    size: 'max',
  })
  const phrase = fc.string({ unit: fc.constantFrom(...Array.from('Жσ界𐐷"\\')), minLength: 1 })
  await fc.assert(
    fc.property(around, phrase, around, (before, wanted, after) => {
      const text = `${before}${wanted}|${after}`
      const [range] = createMatcher(wanted.toUpperCase())(text, 1)
      expect(range).toEqual([before.length, before.length + wanted.length])
      expect(snippetOf(text, range)).toContain(wanted)
      expect(snippetOf(text, range).isWellFormed()).toBe(true)
    }),
    RUNS,
  )
})

test('only what a person or the model said is a message, in the older shapes too', () => {
  const content = [{ type: 'text', text: 'Hi' }]
  const user = { content, source: { kind: 'user' } }
  const textOf = (type, data, more) => toMessage({ type, data, ...more })?.text
  expect(textOf('steering/message', { turn: 1, message: user })).toBe('Hi')
  expect(textOf('assistant/message', { content })).toBe('Hi')
  expect(textOf('user/message', { ...user, content: 'Hi' })).toBe('Hi')
  expect(textOf('user/message', { content, source: { kind: 'plugin' } })).toBeUndefined()
  expect(textOf('assistant/message', { content }, { surfaceOp: { op: 'replace' } })).toBeUndefined()
  expect(textOf('assistant/message', { content: [{ type: 'reasoning', text: 'Hm' }, null] })).toBeUndefined()
})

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
