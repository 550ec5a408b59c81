import { mkdtemp, readFile, rm, truncate } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { findLog, readLog } from '@dsh-housekeeping/core/session-log'
import { buildConversation, storeConversation } from '@dsh-housekeeping/testkit/logs/index'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { relocateLog } from '../src/move/relocate-log.ts'
import { isGeneric, planOrganizing } from '../src/organize/plan.ts'
import { titleMatcher } from '../src/organize/title-match.ts'
import { fileNamedBy } from '../src/reconnect/touched-files.ts'

const named = (...names) => titleMatcher(names.map((name) => ({ path: name, names: [name] })))

test.each([
  ['Fix the Shop login', ['shop']],
  ['Visit the workshop', []],
  ['shop admin: add roles', ['shop-admin']],
  ['ShopAdmin and the shop', ['shop-admin', 'shop']],
  ['修复shop的登录', ['shop']],
  ['给电商后台加导出', ['电商后台']],
  ['ＳＨＯＰ 与电商', ['shop', '电商']],
  [String.raw`Look at D:\code\shop\src`, ['shop']],
  ['go to 2024 and 书', []],
  ['Cafe\u0301 menu', ['café']],
])('the title "%s" names %j', (title, paths) => {
  expect(named('shop', 'shop-admin', '电商', '电商后台', 'go', '2024', '书', 'café')(title)).toEqual(paths)
})

test('a name is found among any other text, and never inside a longer word', async () => {
  const word = fc.stringMatching(/^[a-z]{3,8}$/)
  const property = fc.property(word, fc.string({ unit: 'grapheme' }), (name, noise) => {
    expect(named(name)(`${noise} ${name.toUpperCase()}。${noise}`)).toEqual([name])
    expect(named(name)(`x${name}`)).toEqual([])
  })
  await fc.assert(property, { seed: 7 })
})

test('only the home folder, the temp folder and a root are generic, by the rules of their system', () => {
  const generic = ['/home/me', '/tmp', String.raw`C:\Users\Me`]
  const yes = ['/', '/tmp', '/home/me', 'D:\\', 'c:/users/me/', String.raw`\\nas\share`]
  const no = [
    '/tmp/demo',
    '/home/me/app',
    '/home',
    String.raw`D:\app`,
    String.raw`C:\Users\Me\app`,
    String.raw`\\nas\share\app`,
  ]
  expect([...yes, ...no].filter((folder) => isGeneric(generic, folder))).toEqual(yes)
})

test('a plan for Windows folders moves a clear match and leaves a name that two folders share', () => {
  const code = { id: 'code', title: 'code', path: String.raw`D:\code` }
  const projects = [String.raw`D:\code\商城`, String.raw`D:\code\api`, String.raw`E:\work\api`]
  const conversation = (title) => ({ sessionId: title, title, cwd: code.path, folder: code.path, workspace: code })
  const { targets, stays } = planOrganizing({
    conversations: [
      conversation('商城首页'),
      conversation('API errors'),
      { ...conversation('Gone'), folder: undefined },
    ],
    workspaces: [code],
    generic: [],
    catchAlls: new Map([[code.path, projects.map((path) => ({ path, names: [path.split('\\').at(-1)] }))]]),
  })
  expect(targets).toMatchObject([{ path: projects[0], title: '商城', action: 'create', sessions: [{ mode: 'move' }] }])
  expect(stays).toMatchObject([{ reason: 'no-project-match', candidates: projects.slice(1) }, { reason: 'no-folder' }])
})

test.each([
  ['/p', '{"file_path":"src/a.ts"}', 'src/a.ts'],
  ['/p', '{"path":"/p/src"}', 'src'],
  ['/p', '{"file_path":"../secret"}', undefined],
  ['/p', '{"file_path":"/pp/a"}', undefined],
  ['/p', '{"file_path":"cut sho', undefined],
  [String.raw`D:\p`, String.raw`{"file_path":"d:\\p\\src\\a.ts"}`, 'src/a.ts'],
])('in %s the arguments %s name %s', (project, given, file) => {
  expect(fileNamedBy({ type: 'tool/call', data: { arguments: given } }, project)).toBe(file)
})

test('a log cut anywhere keeps every whole row, and ends in the new folder', async () => {
  async function rowsOf(log) {
    const texts = []
    for await (const { text } of readLog(log)) texts.push(text.toString())
    return texts
      .join('')
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line))
  }
  const cases = fc.record({
    seed: fc.nat(),
    cut: fc.nat(3000),
    plain: fc.boolean(),
    giant: fc.boolean(),
    events: fc.boolean(),
  })
  const property = fc.asyncProperty(cases, async ({ seed, cut, plain, giant, events }) => {
    const home = await mkdtemp(join(tmpdir(), 'relocate-'))
    try {
      const conversation = buildConversation({
        cwd: '/old',
        seed,
        version: 4,
        bytes: giant ? 700e3 : 20e3,
        workingDirectories: events ? ['/old/web'] : [],
      })
      const [{ path }] = await storeConversation(home, conversation, {
        ...(plain && { compression: 'none' }),
        ...(giant && { frames: 'giant' }),
      })
      const bytes = await readFile(path)
      await truncate(path, bytes.length - cut)
      const source = findLog(join(path, '..'), plain ? 'plain' : 'zstd')
      await relocateLog(source, join(home, plain ? 'session.v4.jsonl' : 'session.v4.jsonl.zstd'), {
        ids: new Map(),
        directory: () => '/new',
      })

      const target = findLog(home, source.encoding)
      const [before, after] = [await rowsOf(source), await rowsOf(target)]
      const appended = before
        .filter(({ type }) => type === 'working-directory/change')
        .map(({ type }) => ({ type, seq: before.length, time: expect.any(Number), data: { cwd: '/new' } }))
      expect(target.header).toEqual({ ...source.header, cwd: '/new' })
      expect(after).toEqual([...before, ...appended])
      const isVerbatim = (await readFile(target.path))
        .subarray(target.bodyStart)
        .equals(bytes.subarray(source.bodyStart, source.bytes))
      expect(isVerbatim).toBe(appended.length === 0)
    } finally {
      await rm(home, { recursive: true })
    }
  })
  await fc.assert(property, { seed: 7, numRuns: 25 })
})
