import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { constants, zstdCompressSync } from 'node:zlib'
import * as kit from '@dsh-housekeeping/testkit/logs/index'
import * as fc from 'fast-check'
import { afterAll, describe, expect, test } from 'vitest'
import { reusingDecoder, wholeFrameDecoder } from '../session-log/zstd-decoder.ts'
import { segmentsBelow } from '../registry/folders.ts'
import { batchDecoder } from '../session-log/batches.ts'
import { copyLog } from '../session-log/copy.ts'
import { LogDigest } from '../session-log/digest.ts'
import { headerLine, readHeader } from '../session-log/header.ts'
import { decodeId, encodeId, logFileName, projectKey } from '../session-log/layout.ts'
import { findLog, readLog } from '../session-log/log-file.ts'
import { freshIds, remapLines, remapRow } from '../session-log/references.ts'

const scratch = await mkdtemp(join(tmpdir(), 'session-log-'))
afterAll(() => rm(scratch, { recursive: true }))
const newDirectory = () => mkdtemp(join(scratch, 'log-'))
const seeded = (numRuns) => ({ seed: 20270102, numRuns })

function decode(bytes, encoding, { chunkBytes = 1 << 16, frames } = {}) {
  const decoder = batchDecoder(encoding, 0, frames)
  const batches = []
  const keep = ({ text, end, tornLine }) => batches.push({ text: text.toString(), end, torn: tornLine !== undefined })
  let error
  try {
    for (let at = 0; at < bytes.length; at += chunkBytes)
      for (const batch of decoder.push(bytes.subarray(at, at + chunkBytes))) keep(batch)
    for (const batch of decoder.finish()) keep(batch)
  } catch (thrown) {
    error = thrown
  }
  decoder.close()
  return { batches, error, text: batches.map(({ text }) => text).join('') }
}

// Long lines cross the buffer's size, and a run of one character makes run-length blocks.
const line = fc
  .tuple(fc.string({ unit: 'grapheme', minLength: 1, maxLength: 12 }), fc.constantFrom(1, 1, 1, 40, 3000, 70_000))
  .map(([text, times]) => `${JSON.stringify(text.repeat(times))}\n`)
const appends = fc.array(
  fc.array(line, { maxLength: 5 }).map((lines) => lines.join('')),
  { minLength: 1, maxLength: 8 },
)
const chunkBytes = fc.constantFrom(1, 7, 1000, 1 << 20)

describe.each([
  ['one reused decoder', reusingDecoder],
  ['the public decoder', wholeFrameDecoder],
])('frames, with %s', (_, frames) => {
  test('every line comes back however the input is cut, and each `end` is a true boundary', async () => {
    await fc.assert(
      fc.property(appends, chunkBytes, fc.boolean(), (texts, chunkBytes, sized) => {
        const params = { [constants.ZSTD_c_checksumFlag]: 1, [constants.ZSTD_c_contentSizeFlag]: Number(sized) }
        const stored = texts.map((text) => zstdCompressSync(text, { params, pledgedSrcSize: Buffer.byteLength(text) }))
        const { batches, error } = decode(Buffer.concat(stored), 'zstd', { chunkBytes, frames })
        expect(error).toBeUndefined()
        const textUpTo = new Map(
          stored.map((_, at) => [Buffer.concat(stored.slice(0, at + 1)).length, texts.slice(0, at + 1).join('')]),
        )
        let text = ''
        for (const batch of batches) {
          text += batch.text
          expect(batch.end === undefined || text === textUpTo.get(batch.end)).toBe(true)
        }
        expect(batches.at(-1)).toMatchObject({ end: Buffer.concat(stored).length, torn: false })
      }),
      seeded(30),
    )
  })

  test('a cut anywhere keeps the complete frames and is reported as torn', async () => {
    await fc.assert(
      fc.property(appends, line, fc.nat(), (texts, last, cut) => {
        const tail = kit.zstdFrame(last)
        const bytes = Buffer.concat([...texts.map(kit.zstdFrame), tail.subarray(0, 1 + (cut % (tail.length - 1)))])
        const { batches, error, text } = decode(bytes, 'zstd', { frames })
        expect(error).toBeUndefined()
        expect([texts.join(''), texts.join('') + last].includes(text)).toBe(true)
        expect(batches.at(-1)).toMatchObject({ end: bytes.length, torn: true })
      }),
      seeded(30),
    )
  })

  test('a flipped bit never passes for sound text', () => {
    const texts = ['"first"\n', `"${'second '.repeat(30)}"\n`, '"third"\n']
    const sound = Buffer.concat(texts.map(kit.zstdFrame))
    for (let bit = 0; bit < sound.length * 8; bit++) {
      const bytes = Buffer.from(sound)
      bytes[bit >> 3] ^= 1 << (bit & 7)
      const { batches, error, text } = decode(bytes, 'zstd', { frames })
      const noticed = error?.name === 'LogDamage' || batches.at(-1).torn
      expect(noticed ? texts.join('').startsWith(text) : text === texts.join(''), `bit ${bit}`).toBe(true)
    }
  })

  test('the magic number inside a frame is no boundary, and zeros after the last are damage', () => {
    const text = Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd]), Buffer.from('x\n')])
    const frame = kit.zstdFrame(text)
    expect(frame.lastIndexOf(text.subarray(0, 4))).toBeGreaterThan(0)
    expect(decode(Buffer.concat([frame, frame]), 'zstd', { frames }).text).toBe(text.toString().repeat(2))
    const zeroed = decode(Buffer.concat([frame, Buffer.alloc(64)]), 'zstd', { frames })
    expect(zeroed).toMatchObject({ text: text.toString(), error: { name: 'LogDamage', offset: frame.length } })
  })
})

test('a plain log gives its whole lines, and holds back a last one that is cut short', async () => {
  await fc.assert(
    fc.property(appends, fc.constantFrom(999, 1 << 20), fc.constantFrom('', '{"cut'), (texts, chunkBytes, rest) => {
      const { batches, text } = decode(Buffer.from(texts.join('') + rest), 'plain', { chunkBytes })
      expect(text === texts.join('')).toBe(true)
      expect(batches.some(({ torn }) => torn)).toBe(rest !== '')
    }),
    seeded(25),
  )
})

test('a giant frame comes in small batches', async () => {
  const directory = await newDirectory()
  const written = await kit.writeLog(
    join(directory, 'session.jsonl.zstd'),
    kit.buildConversation({ cwd: '/a', bytes: 4e6 }),
    { frames: 'giant' },
  )
  const log = findLog(directory, 'zstd')
  const sizes = []
  for await (const { text } of readLog(log)) sizes.push(text.length)
  expect(sizes.reduce((sum, size) => sum + size, headerLine(log.header).length)).toBe(written.bytes)
  expect(Math.max(...sizes)).toBeLessThanOrEqual(1 << 19)
})

describe('a copy', () => {
  const cases = [0, 1, 2, 3, 4].flatMap((version) => [
    { version, encoding: 'zstd', frames: 'small' },
    { version, encoding: 'zstd', frames: 'giant' },
    { version, encoding: 'plain', frames: 'small' },
  ])

  /** Rewrites by another method than ours: any string that is exactly an old id or directory, under any key. */
  const expected = (line, replacements) =>
    JSON.stringify(JSON.parse(line, (_, value) => replacements.get(value) ?? value))

  async function copyOf(conversation, { version = 0, encoding = 'zstd', frames = 'small' }, edit = (bytes) => bytes) {
    const [from, to] = [await newDirectory(), await newDirectory()]
    const name = logFileName({ version, encoding })
    await kit.writeLog(join(from, name), conversation, { compression: encoding === 'zstd' ? 'zstd' : 'none', frames })
    await writeFile(join(from, name), edit(await readFile(join(from, name))))
    const ids = freshIds(kit.treeOf(conversation).map(({ header }) => header))
    const digest = await copyLog(findLog(from, encoding), join(to, name), { ids, directory: () => '/new' })
    return { source: findLog(from, encoding), copy: findLog(to, encoding), ids, digest }
  }

  test.each(cases)(
    'of v$version, $encoding, $frames frames changes ids and directories and no other byte',
    async (shape) => {
      const conversation = kit.buildConversation({
        cwd: '/old',
        seed: shape.version,
        version: shape.version,
        bytes: 700e3,
        language: 'zh',
        subagents: 3,
        feedback: true,
        workingDirectories: ['/old/web'],
        workspaceRoots: ['/elsewhere'],
      })
      const { source, copy, ids, digest } = await copyOf(conversation, shape)
      const replacements = new Map([...ids, ['/old', '/new'], ['/old/web', '/new'], ['/elsewhere', '/new']])
      const [before, after] = [await kit.readLog(source.path), await kit.readLog(copy.path)]
      const wanted = before.lines.map((line) => expected(line, replacements))
      expect(wanted.filter((line, at) => line !== before.lines[at]).length).toBeGreaterThan(1)
      expect(after.lines.length).toBe(wanted.length)
      expect(after.lines.find((line, at) => line !== wanted[at])).toBeUndefined()
      expect(digest.title).toBe(conversation.title)
      expect(digest.turns).toBe(before.rows.filter(({ type }) => type === 'turn/start').length)
    },
  )

  test.each(['small', 'giant'])(
    'with nothing to rewrite keeps its %s frames and torn tail as they are',
    async (frames) => {
      const { source, copy } = await copyOf(kit.buildConversation({ cwd: '/old', bytes: 1.5e6 }), { frames }, (bytes) =>
        bytes.subarray(0, -5),
      )
      const body = async ({ path, bodyStart }) => (await readFile(path)).subarray(bodyStart)
      expect((await body(copy)).equals(await body(source))).toBe(true)
    },
  )

  test('rewrites a row that the host would recover from a torn frame', async () => {
    const extraEvents = ({ id }) => [{ type: 'feedback/message-delete', data: { sessionId: id } }]
    const conversation = kit.buildConversation({ cwd: '/old', extraEvents })
    const { copy, ids } = await copyOf(conversation, {}, (bytes) => bytes.subarray(0, -2))
    expect((await kit.readLog(copy.path)).rows.at(-1).data).toEqual({ sessionId: ids.get(conversation.id) })
  })
})

test('the quick search for rows to rewrite misses none, and text that looks like a field stays', async () => {
  const id = fc.constantFrom('old', 'other')
  const source = fc.record(
    { senderSessionId: id, senderId: id, teamId: id, references: fc.array(fc.record({ sessionId: id })) },
    { requiredKeys: [] },
  )
  const text = fc.constantFrom('old', '"sessionId":"old"', '{"type":"working-directory/change","data":{"cwd":"/old"}}')
  const row = fc.oneof(
    fc.record({ type: fc.constant('user/message'), data: fc.record({ text, source }) }),
    fc.record({
      type: fc.constant('tool/result'),
      data: fc.record({ text, sessionId: id, message: fc.record({ source }) }),
    }),
    fc.record({
      type: fc.constant('agent/inbox/spliced'),
      data: fc.record({ inserted: fc.array(fc.record({ text, source })) }),
    }),
    fc.record({ type: fc.constant('team/member'), data: fc.record({ teamId: id, member: fc.record({ id }) }) }),
    fc.record({ type: fc.constant('tool-workflow/agent-start'), data: fc.record({ childId: id }) }),
    fc.record({ type: fc.constant('workspace-root/change'), data: fc.record({ cwd: fc.constant('/old') }) }),
  )
  const remapping = { ids: new Map([['old', 'new']]), directory: () => '/new' }
  const jsonl = (rows) => rows.map((each) => `${JSON.stringify(each)}\n`).join('')
  const texts = (lines) => lines.match(/"text":"(?:\\.|[^"\\])*"/g)
  await fc.assert(
    fc.property(fc.array(row), (generated) => {
      const before = jsonl(generated)
      const rows = JSON.parse(JSON.stringify(generated))
      for (const each of rows) remapRow(each, remapping)
      const after = remapLines(Buffer.from(before), remapping)?.toString() ?? before
      expect(after).toBe(jsonl(rows))
      expect(texts(after)).toEqual(texts(before))
      expect(after).not.toMatch(/(?<!\\)"(senderSessionId|senderId|teamId|childId|id)":"old"/)
    }),
    seeded(300),
  )
})

test('a digest reads rows whatever the order of their keys', () => {
  const digest = new LogDigest()
  digest.addLines(
    Buffer.from(
      '{"data":{"title":"Sorted"},"seq":1,"type":"session/title"}\nnot json\n{"seq":2, "type": "turn/start"}\n',
    ),
  )
  expect(digest).toMatchObject({ title: 'Sorted', turns: 1 })
})

describe('names', () => {
  test('any id is one safe path segment, and comes back', async () => {
    await fc.assert(
      fc.property(
        fc.oneof(fc.string({ unit: 'binary', minLength: 1 }), fc.constantFrom('.', '..', '../x', '~002E', 'a\\b')),
        (id) => {
          expect(encodeId(id)).toMatch(/^(?!\.\.?$)[\w.~-]+$/)
          expect(decodeId(encodeId(id))).toBe(id)
        },
      ),
      seeded(300),
    )
  })

  test.each([
    ['/a/b', '--a-b--'],
    ['C:\\Users\\me', '--C-Users-me--'],
    ['/', '--root--'],
    ['/开 x', '--~5F00~0020x--'],
    [undefined, '_no-cwd'],
  ])('the project key of %s is %s', (cwd, key) => expect(projectKey(cwd)).toBe(key))

  test.each([
    ['D:\\demo', 'd:/demo/web', ['web']],
    ['D:\\demo', 'D:\\demolition', undefined],
    ['/demo', '/demo/a/b/', ['a', 'b']],
    ['/demo', '/demo/../etc', undefined],
  ])('from %s to %s', (folder, path, segments) => expect(segmentsBelow(folder, path)).toEqual(segments))
})

describe('a header', () => {
  const header = { version: 0, id: 'a', createdAt: 1, cwd: `/${'x'.repeat(5000)}` }
  async function read(bytes, encoding = 'zstd') {
    const path = join(await newDirectory(), 'log')
    await writeFile(path, bytes)
    return readHeader(path, encoding)
  }

  test('is read whatever its length', async () => {
    expect(await read(headerLine(header), 'plain')).toEqual({ header, bodyStart: headerLine(header).length })
  })

  test('that is cut short means no log, and one that shares its frame is damage', async () => {
    expect(await read(kit.zstdFrame(headerLine(header)).subarray(0, -1))).toBeUndefined()
    await expect(read(kit.zstdFrame(`${headerLine(header).toString()}{}\n`))).rejects.toThrow('not exactly one line')
  })

  test('comes from the highest generation', async () => {
    const directory = join(await newDirectory(), 'a')
    await mkdir(directory)
    for (const version of [0, 10, 3]) {
      await writeFile(join(directory, logFileName({ version, encoding: 'plain' })), headerLine({ ...header, version }))
    }
    expect(findLog(directory, 'plain').header.version).toBe(10)
  })
})
