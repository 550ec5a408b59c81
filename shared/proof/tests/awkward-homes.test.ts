// Logs and folders on which tools of this kind have failed, taken through every plugin in a real DSH.
import { constants } from 'node:buffer'
import { appendFile, mkdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { zstdCompressSync } from 'node:zlib'
import { readLog, storedTree } from '@dsh-housekeeping/testkit/logs/index'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { openStage, outcome, realHost } from './stage.ts'

let dsh

beforeAll(async () => {
  dsh = await openStage(realHost, { env: { NODE_OPTIONS: '--max-old-space-size=256' } })
})
afterAll(() => dsh?.stop())

const logOf = async (id) => (await storedTree(dsh.home.dir, id))[0].path
const projectDirectoryOf = async (id) => dirname(dirname(await logOf(id)))

test('two long Chinese paths that share a storage directory stay two projects', async () => {
  const [first, second] = [await dsh.workspace(`${'项目'.repeat(30)}甲`), await dsh.workspace(`${'项目'.repeat(30)}乙`)]
  const [leaving, staying] = [await dsh.conversation(first), await dsh.conversation(second)]
  expect(await projectDirectoryOf(leaving.id)).toBe(await projectDirectoryOf(staying.id))
  expect(outcome(await dsh.relocate(leaving.id, second))).toBe('ok')
  expect(outcome(await dsh.move(leaving.id, first))).toBe('ok')
  expect(outcome(await dsh.delete(leaving.id))).toBe('ok')
  expect(await dsh.places(leaving.title)).toEqual([expect.stringMatching(/甲$/)])
  expect(await dsh.places(staying.title)).toEqual([expect.stringMatching(/乙$/)])
  expect(await dsh.leftovers()).toEqual([])
})

test('an empty directory that another tool left at the target stops no move, untrash or import', async () => {
  const target = await projectDirectoryOf((await dsh.conversation(dsh.mobile)).id)
  const { id, title, file } = await dsh.conversation()
  const leaveEmpty = () => mkdir(join(target, id))
  await leaveEmpty()
  expect(await dsh.relocate(id, dsh.mobile)).toMatchObject({ ok: true })
  await dsh.archive(id)
  await dsh.trash(id)
  await leaveEmpty()
  expect(await dsh.untrash(id)).toMatchObject({ ok: true })
  await dsh.delete(id)
  await leaveEmpty()
  expect(await dsh.import(file, dsh.mobile)).toMatchObject({ ok: true })
  expect(await dsh.places(title)).toEqual(['mobile'])
})

test('a log longer than the longest string is moved, read and checked in a heap of 256 MiB', async () => {
  const { id } = await dsh.conversation()
  const path = await logOf(id)
  const { events, rows } = await readLog(path)
  const text = 'x'.repeat(2 ** 18)
  const count = Math.ceil(constants.MAX_STRING_LENGTH / text.length)
  const frame = (row, at) => zstdCompressSync(`${JSON.stringify({ ...row, seq: events + at, time: 2e12 })}\n`)
  const filler = { type: 'other-plugin/note', ignorable: true, data: { text } }
  const prompt = rows.find(({ type }) => type === 'user/message')
  const last = { ...prompt, data: { ...prompt.data, id: 'last', content: [{ type: 'text', text: 'The very end' }] } }
  await appendFile(
    path,
    Buffer.concat([...Array.from({ length: count }, (_, at) => frame(filler, at)), frame(last, count)]),
  )

  expect(await dsh.relocate(id, dsh.notes)).toMatchObject({ ok: true })
  const copy = await dsh.move(id, dsh.mobile)
  await dsh.delete(id)
  await dsh.archive(copy.sessionId)
  expect(await dsh.call('session-archive', 'search?q=very+end')).toMatchObject({ sessions: [{ id: copy.sessionId }] })
  expect(await dsh.leftovers()).toEqual([])
})
