import { toJsonl } from '@dsh-housekeeping/testkit/logs/index'
import * as fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { readConfig } from '../src/config.ts'
import { fitsInAPart, intoParts } from '../src/export/parts.ts'
import { parseCommandLine } from '../src/import/command-line.ts'
import { PendingWork } from '../src/import/pending-work.ts'
import { PermissionCap } from '../src/import/permission-cap.ts'
import { likeliestWorkspace } from '../src/import/suggest.ts'
import { Shelf } from '../src/shelf.ts'
import { Allowance } from '../src/source/allowance.ts'
import { readAll } from '../src/source/files.ts'
import { LogReader } from '../src/source/lines.ts'
import { zipEntries } from '../src/source/zip.ts'
import { zipOf } from './archives.ts'

const SEEDED = { seed: 11, numRuns: 200 }
const { signal } = new AbortController()
const allowance = () => new Allowance(readConfig({}))

const fileOf = (bytes, chunk = Infinity) => ({
  path: 'file',
  label: 'file',
  size: bytes.length,
  async *read(start = 0, end = bytes.length) {
    for (let at = start; at < end; at += chunk) yield bytes.subarray(at, Math.min(end, at + chunk))
  },
})

describe('the command line', () => {
  test.each([
    [String.raw` C:\Users\Ann\new\session.zip`, { path: String.raw`C:\Users\Ann\new\session.zip` }],
    [String.raw`"D:\my exports\" -w "\\nas\work\"`, { path: 'D:\\my exports\\', workspace: '\\\\nas\\work\\' }],
    ["~/Ann's  files/a.zip --workspace /srv/my shop", { path: "~/Ann's  files/a.zip", workspace: '/srv/my shop' }],
    ['--workspace="/a b" --allow-missing “导出 1.zip”', { path: '导出 1.zip', workspace: '/a b', allowMissing: true }],
    ['--skip-unknown a.zip', { path: 'a.zip', skipUnknown: true }],
  ])('%s', (line, expected) =>
    expect(parseCommandLine(line)).toEqual({ allowMissing: false, skipUnknown: false, ...expected }),
  )

  test.each(['', '-w /a', 'a.zip -w', '"a.zip', '"a" "b"', 'a.zip --force', 'a -w b -w c'])('refuses %j', (line) => {
    expect(() => parseCommandLine(line)).toThrow('Usage')
  })

  test('any quoted path comes through unchanged', async () => {
    const path = fc.string({ unit: 'grapheme', minLength: 1 }).filter((text) => !text.includes('"'))
    const survives = fc.property(path, path, (file, workspace) => {
      expect(parseCommandLine(` "${file}" -w "${workspace}"`)).toMatchObject({ path: file, workspace })
    })
    await fc.assert(survives, SEEDED)
  })
})

test('a log reads the same however it is saved and however it arrives', async () => {
  const rows = fc.array(fc.record({ text: fc.string({ unit: 'binary' }) }), { minLength: 1 })
  const ending = fc.constantFrom('\n', '\r\n', '\n\n', ' \r\n\t\r\n')
  const sameLines = fc.asyncProperty(
    rows,
    ending,
    fc.boolean(),
    fc.integer({ min: 1, max: 40 }),
    async (list, end, bom, chunk) => {
      const saved = `${bom ? '\uFEFF' : ''}${list.map((row) => JSON.stringify(row)).join(end)}`
      let read = ''
      for await (const { bytes } of new LogReader(fileOf(Buffer.from(saved), chunk), allowance()).batches(signal))
        read += bytes
      expect(read).toBe(toJsonl(list))
    },
  )
  await fc.assert(sameLines, SEEDED)
})

test('a ZIP with a changed byte gives the true content or a refusal, never other content or a crash', async () => {
  const contents = ['first '.repeat(40), 'second '.repeat(30)]
  const sound = [false, true].map((zip64) =>
    zipOf(
      contents.map((text, index) => [`${index}.txt`, text]),
      { zip64 },
    ),
  )
  const outcomes = new Set()
  const holds = fc.asyncProperty(
    fc.constantFrom(...sound),
    fc.nat(),
    fc.integer({ min: 1, max: 255 }),
    async (zip, at, flip) => {
      const bytes = Buffer.from(zip)
      bytes[at % bytes.length] ^= flip
      const read = async () =>
        Promise.all(
          (await zipEntries(fileOf(bytes), allowance(), signal)).map(async (entry) =>
            String(await readAll(entry.read())),
          ),
        )
      const { texts = [], error = { name: 'Refusal', code: 'none' } } = await read().then(
        (texts) => ({ texts }),
        (error) => ({ error }),
      )
      expect(error).toMatchObject({ name: 'Refusal' })
      expect(contents).toEqual(expect.arrayContaining(texts))
      outcomes.add(error.code)
    },
  )
  await fc.assert(holds, { ...SEEDED, numRuns: 600 })
  expect([...outcomes]).toEqual(expect.arrayContaining(['none', 'corrupt-entry', 'invalid-archive']))
})

describe('permissions', () => {
  const presets = new Map([
    ['read-only', { sandbox: 'read-only', approval: 'ask' }],
    ['workspace-write', { sandbox: 'workspace-write', approval: 'ask' }],
    ['danger-full-access', { sandbox: 'danger-full-access', approval: 'never' }],
    ['auto', { sandbox: 'workspace-write', approval: 'ask' }],
  ])
  const ceiling = (preset, more) => ({
    ...presets.get(preset),
    preset,
    presets,
    unlogged: presets.get('workspace-write'),
    agentPreset: 'standard',
    trustedAgentPresets: [],
    ...more,
  })
  const logged = (preset, mode, policy) => [
    { type: 'permission/preset', data: { preset } },
    { type: 'sandbox/mode', data: { mode } },
    { type: 'approval/policy', data: { policy } },
  ]
  function capped(rows, limits, header = {}) {
    const cap = new PermissionCap(header, limits)
    for (const row of rows) cap.cap(row)
    return [...rows, ...cap.closingEvents()].map(({ data }) => Object.values(data)[0])
  }

  test('follow the user’s default, also where the log names none', () => {
    expect(capped(logged('workspace-write', 'workspace-write', 'ask'), ceiling('read-only'))).toEqual([
      'read-only',
      'read-only',
      'ask',
    ])
    expect(capped([], ceiling('read-only'))).toEqual(['read-only'])
    expect(capped([], ceiling('workspace-write'), { origin: 'subagent' })).toEqual(['never'])
  })

  test('are never widened, and unknown or automatic ones are not taken on trust', () => {
    expect(capped(logged('read-only', 'read-only', 'ask'), ceiling('danger-full-access'))).toEqual([
      'read-only',
      'read-only',
      'ask',
    ])
    expect(capped(logged('auto', 'anything', 'always'), ceiling('workspace-write'))).toEqual([
      'workspace-write',
      'workspace-write',
      'ask',
    ])
    expect(capped(logged('read-only', 'read-only', 'ask'), ceiling('read-only', { approval: 'never' })).at(-1)).toBe(
      'never',
    )
  })

  test('an agent preset stays once the user trusts it', () => {
    const limits = ceiling('workspace-write', { trustedAgentPresets: ['code'] })
    expect(new PermissionCap({ agentPreset: 'code' }, limits).header.agentPreset).toBe('code')
  })
})

test('pending work is called off where the host would take it up, and only there', () => {
  const rows = [
    { type: 'agent/inbox/spliced', data: { target: 'next-turn', start: 0, inserted: [{}] } },
    { type: 'schedule/change', data: { operation: 'create', schedule: { id: 'inherited' } } },
    { type: 'schedule/change', data: { operation: 'create', schedule: { id: 'once', kind: 'at' } } },
    { type: 'schedule/change', data: { operation: 'create', schedule: { id: 'daily', kind: 'every' } } },
    ...['once', 'daily'].map((id) => ({ type: 'schedule/change', data: { operation: 'dispatch', id } })),
    ...['sent', 'waiting'].map((id) => ({
      type: 'team/message/queued',
      data: { version: 1, teamId: 't', message: { id, targetId: 'c' } },
    })),
    { type: 'team/message/delivered', data: { teamId: 't', messageId: 'sent' } },
  ]
  function closing(inheritsQueue) {
    const pending = new PendingWork({ seedLength: 2 }, inheritsQueue)
    rows.forEach((row, seq) => pending.follow({ ...row, seq }))
    return pending.closingEvents().map(({ data }) => data.messageId ?? data.id ?? data.target)
  }
  expect([closing(false), closing(true)]).toEqual([
    ['waiting', 'daily'],
    ['next-turn', 'waiting', 'daily'],
  ])
})

test('the likeliest workspace is found by whole segments, across systems', () => {
  const workspaces = ['/srv/demolition', '/srv/a/web', '/srv/b/web', '/srv/商店'].map((path) => ({
    id: path,
    path,
    title: path === '/srv/商店' ? 'Shop' : 'x',
  }))
  const found = (folder, title) => likeliestWorkspace(folder, title, workspaces)
  expect([found('D:\\demo'), found('C:\\B\\Web\\'), found('/home/ann/商店'), found('/x/y', 'Shop'), found('')]).toEqual(
    [undefined, '/srv/b/web', '/srv/商店', '/srv/商店', undefined],
  )
})

test('parts keep every conversation, in order, below 4 GiB and 65,535 entries', async () => {
  const conversation = fc.record({
    bytes: fc.nat(5e9),
    files: fc.record({ length: fc.integer({ min: 1, max: 70_000 }) }),
  })
  const bounded = fc.property(fc.array(conversation), (all) => {
    const fitting = all.filter(fitsInAPart)
    const parts = intoParts(fitting, readConfig({}).exportPartBytes)
    expect(parts.flat()).toEqual(fitting)
    for (const part of parts) {
      expect(part.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThan(2 ** 32 * 0.95)
      expect(part.reduce((sum, { files }) => sum + files.length, 1)).toBeLessThan(65_535)
    }
  })
  await fc.assert(bounded, SEEDED)
})

test('a wrong setting keeps its default and spoils no other', () => {
  expect(readConfig({ maxEntries: 'many', maxUnpackedBytes: 5, typo: 1 })).toEqual({
    ...readConfig(null),
    maxUnpackedBytes: 5,
  })
})

test('an upload is dropped after an hour, or when newer ones need its place', () => {
  vi.useFakeTimers()
  const dropped = []
  const shelf = new Shelf(async (item) => void dropped.push(item))
  for (let item = 1; item <= 9; item++) shelf.put(item)
  expect(dropped).toEqual([1])
  vi.advanceTimersByTime(3_600_000)
  vi.useRealTimers()
  expect(dropped).toHaveLength(9)
})
