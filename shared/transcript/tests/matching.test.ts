import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { shownText } from '../markdown/index.ts'
import { fold, Query, snippetAt } from '../matching/index.ts'

function found(typed, text) {
  const query = Query.parse(typed)
  return query.isAllIn(text) ? query.rangesIn(text).map(([start, end]) => text.slice(start, end)) : []
}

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
  ['a.*(b)[\\s', 'axb a.*(b)[\\s', ['a.*(b)[\\s']],
  ['page checkout', 'The checkout page, a page', ['checkout page', 'page']],
  ['page checkout cart', 'The checkout page', []],
  ['"page checkout"', 'The checkout page', []],
  ['"two words" more', 'more: two\r\n  words', ['more', 'two\r\n  words']],
  ['“two words”', 'words two, two words', ['two words']],
  ['"still typ', 'typ still, still typing', ['still typ']],
  ['"use npm ci"', 'so use `npm ci` here', ['use `npm ci']],
  ['"use npm ci"', 'use **npm ci**', ['use **npm ci']],
  ["it's", 'It’s here', ['It’s']],
  ['it’s', "It's here", ["It's"]],
  ['a-b', 'a–b', ['a–b']],
  ['src/app.ts', 'C:\\shop\\src\\app.ts', ['src\\app.ts']],
  ['使用npm安装', '请使用 npm 安装依赖', ['使用 npm 安装']],
  ['"结账 页面"', '修复结账页面', ['结账页面']],
  ['页面 结账', '修复结账的页面', ['结账', '页面']],
  ['马斑', '斑马', []],
])('%s in %j is %j', (query, text, expected) => {
  expect(found(query, text)).toEqual(expected)
})

test.each([' \u3000\n', '""', '" "', '``'])('%j is no query', (typed) => {
  expect(Query.parse(typed)).toBeUndefined()
})

test('a word is found where it stands, whatever comes before, and its snippet splits no pair', async () => {
  const unit = fc.constantFrom(...Array.from('aßİé😀中ﬃ \n한\u0301`\u200b’'))
  const around = fc.string({ unit, maxLength: 1500, size: 'max' })
  const word = fc.string({ unit: fc.constantFrom(...Array.from('Жσ界𐐷\\')), minLength: 1 })
  await fc.assert(
    fc.property(around, word, around, (before, wanted, after) => {
      const text = `${before}${wanted}|${after}`
      const query = Query.parse(wanted.toUpperCase())
      expect(query.rangesIn(text, 1)).toEqual([[before.length, before.length + wanted.length]])
      const snippet = snippetAt(text, query.terms[0].pattern.exec(fold(text)))
      expect(snippet).toContain(wanted)
      expect(snippet.isWellFormed()).toBe(true)
    }),
    { seed: 4, numRuns: 300 },
  )
})

test.each([
  ['Please **use** `npm ci`', 'Please use npm ci'],
  ['Read [the guide](https://example.test/a) first', 'Read the guide first'],
  ['**注意：**先备份', '注意：先备份'],
  ['snake_case &amp; a\\*b <b>', 'snake_case & a*b <b>'],
  ['# Steps\n\n1. one\n2. two\n\n```sh\nrm **/*.log\n```', 'Steps one two rm **/*.log'],
  ['| a | b |\n|---|---|\n| c | d |', 'a b c d'],
])('the chat shows %j as %j', (text, shown) => {
  expect(
    shownText({ parts: [{ kind: 'prose', text }] })
      .replace(/\s+/g, ' ')
      .trim(),
  ).toBe(shown)
})

test('whatever a term matches holds its core', async () => {
  const pieces = fc.array(fc.constantFrom(...Array.from('aiİı斑の。 \n*`😀.')), { minLength: 1, maxLength: 6 })
  const gaps = fc.array(fc.constantFrom('', '', '', ' ', '\n', '\u0307', '** '), { minLength: 6 })
  let matches = 0
  await fc.assert(
    fc.property(pieces, gaps, (typed, between) => {
      const text = fold(typed.map((piece, at) => piece + between[at]).join(''))
      const terms = Query.parse(`"${typed.join('')}"`)?.terms.filter(({ pattern }) => pattern.test(text)) ?? []
      matches += terms.length
      for (const { core } of terms) expect(text).toContain(core)
    }),
    { seed: 5, numRuns: 2000 },
  )
  expect(matches).toBeGreaterThan(500)
})
