import { applyPatch } from 'diff'
import * as fc from 'fast-check'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { describeChange, previousText } from '../src/change/record.ts'
import { diffStreams } from '../src/diff/streams.ts'
import { diffLimits, diffTexts } from '../src/diff/texts.ts'
import { readPage } from '../src/roots/page.ts'
import { inStyleOf } from '../src/text/endings.ts'
import { countMatches, replaceMatches } from '../src/text/replace.ts'

const RUNS = { seed: 6, numRuns: 500 }
const textOf = (parts, limits) => fc.array(fc.constantFrom(...parts), limits).map((chosen) => chosen.join(''))
const lfText = (limits) => textOf(['a', 'b', '\n', '\n', '$&', '😀', '😁', '\rx'], limits)
const anyText = textOf(['a', 'b', '\n', '\r\n', '😀', '😁', '\rx'], { maxLength: 30, size: 'max' })
const bom = fc.constantFrom('', '\uFEFF')
const lf = (text) => text.replaceAll('\r\n', '\n')
const limits = () => diffLimits(1e6, new AbortController().signal)

async function* inChunks(text, size) {
  for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size)
}

describe('an edit', () => {
  test('reads the same as on an LF copy, and keeps the BOM', async () => {
    await fc.assert(
      fc.property(bom, anyText, lfText({ minLength: 1, maxLength: 2 }), lfText(), (mark, body, search, insert) => {
        const pieces = lf(body).split(search)
        expect(countMatches(mark + body, search)).toBe(pieces.length - 1)
        expect(lf(replaceMatches(mark + body, { search, insert }))).toBe(mark + pieces.join(insert))
      }),
      RUNS,
    )
  })

  test('changes no byte outside the match, and no ending of a line that it keeps', async () => {
    await fc.assert(
      fc.property(anyText, anyText, anyText, (before, inside, after) => {
        const edit = { search: `<${lf(inside)}>`, insert: `[${lf(inside)}]` }
        expect(replaceMatches(`${before}<${inside}>${after}`, edit)).toBe(`${before}[${inside}]${after}`)
      }),
      RUNS,
    )
  })

  test('gives a CRLF copy only CRLF lines, whatever the arguments use', async () => {
    await fc.assert(
      fc.property(lfText(), anyText, (body, insert) => {
        const crlf = (text) => text.replaceAll('\n', '\r\n')
        expect(replaceMatches(crlf(`${body}\n<>`), { search: '<>', insert })).toBe(crlf(`${body}\n${lf(insert)}`))
      }),
      RUNS,
    )
  })

  test.each([
    ['a\r\nb\nc', 'c', 'C', 'a\r\nb\nC'],
    ['a\r\nb\nc\r\n', 'b', 'b\nx', 'a\r\nb\nx\nc\r\n'],
    ['a\r\nb\nc\r\n', 'a\nb\nc', 'x\na\nb\nc', 'x\r\na\r\nb\nc\r\n'],
    ['a\r\nb\nc\r\n', '\nb', '', 'a\nc\r\n'],
    ['a\r\r\nb\r\n', 'b', 'c', 'a\r\r\nc\r\n'],
    ['a\nb\n', 'a\r\nb', 'c\r\nd', 'c\nd\n'],
  ])('%j with %j replaced by %j', (copy, search, insert, expected) => {
    expect(replaceMatches(copy, { search, insert })).toBe(expected)
  })
})

test('writing a copy its own text changes nothing, and any other text arrives whole', async () => {
  await fc.assert(
    fc.property(bom, anyText, lfText(), (mark, body, content) => {
      expect(inStyleOf(mark + body, lf(body))).toBe(mark + body)
      expect(lf(inStyleOf(mark + body, content))).toBe(mark + content)
    }),
    RUNS,
  )
})

test('an undo record restores the exact text, after being stored', async () => {
  await fc.assert(
    fc.property(anyText, anyText, (before, after) => {
      const stored = JSON.parse(
        Buffer.from(JSON.stringify(describeChange({ root: {}, previous: before, content: after }))).toString(),
      )
      expect(previousText(stored, after)).toBe(before)
    }),
    RUNS,
  )
})

test('hunks turn the baseline into the copy, from whole texts and from streams', async () => {
  // On a busy machine a small diff could run out of time and go to the worker, which exists only in the build.
  vi.useFakeTimers({ toFake: ['Date', 'performance'] })
  onTestFinished(() => void vi.useRealTimers())
  const lines = textOf(['a\n', 'b\n', 'c\n', '\n', 'd'], { maxLength: 25, size: 'max' })
  await fc.assert(
    fc.asyncProperty(fc.array(lines, { minLength: 5, maxLength: 5 }), async ([head, left, middle, right, tail]) => {
      const [before, after] = [head + left + middle + tail, head + middle + right + tail]
      fc.pre(before !== after)
      const { diff } = await diffTexts(before, after, limits())
      expect(applyPatch(before, `${diff}\n`)).toBe(after)
      const crlf = after.replaceAll('\n', '\r\n')
      expect((await diffStreams(inChunks(before, 7), inChunks(crlf, 3), limits())).diff).toBe(diff)
    }),
    RUNS,
  )
})

test('long streams that differ only in their endings are told from identical ones', async () => {
  const text = 'some line\n'.repeat(100_000)
  const compare = (other) => diffStreams(inChunks(text, 65_536), inChunks(other, 4099), limits())
  expect(await compare(text)).toBe('identical')
  expect(await compare(text.replaceAll('\n', '\r\n'))).toBe('endings-differ')
  expect((await compare(`${text}more\n`)).diff).toMatch(/^@@ -99998,3 \+99998,4 @@/)
})

test('pages add up to the file', async () => {
  const small = fc.integer({ min: 1, max: 9 })
  await fc.assert(
    fc.asyncProperty(anyText, small, small, async (text, limit, chunk) => {
      let seen = ''
      for (let offset = 1; offset;) {
        const page = await readPage(inChunks(text, chunk), { offset, limit, maxBytes: 40 })
        seen += page.lines.join('')
        offset = page.nextOffset
      }
      expect(seen).toBe(lf(text))
    }),
    RUNS,
  )
})
