// The built plugin on the double of DSH 0.2, with a remote file system and no read-before-write policy.
import { startHost02 } from '@dsh-housekeeping/testkit/host-0.2/index'
import { lstat, mkdir, readdir, readFile, rename, symlink, utimes, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { cardModel } from '../src/client/card/model.ts'
import { toolServices } from './services-0.2.ts'

const PLUGIN = join(import.meta.dirname, '..', 'lib', 'index.js')
const EDIT = { path: 'src/a', old_string: 'old', new_string: 'new' }
const WIDER = { sandbox_permissions: 'danger-full-access', justification: 'Both.' }
const rootsOf = (...ids) => ({ roots: ids.map((id) => ({ id, path: `/remote/${id}` })) })

async function start({ without, flavour = '0.2.3' } = {}) {
  const { row, state, call, request } = await toolServices(without)
  const host = await startHost02({ flavour, plugins: [row, { plugin: PLUGIN, config: { storePath: 'mine.json' } }] })
  onTestFinished(() => host.stop())
  const groupFile = join(host.home, 'mine.json')
  await writeFile(groupFile, JSON.stringify({ groups: { other: rootsOf('elsewhere'), app: rootsOf('pc', 'mobile') } }))
  for (const id of ['pc', 'mobile']) state.files.set(`/remote/${id}/src/a`, 'old\n')
  state.policy = { mode: 'workspace-write', workspaceRoot: '/remote/pc', additionalWritableRoots: ['/remote/mobile'] }
  return { host, state, call, request, groupFile, contents: () => [...state.files.values()] }
}

test('the group follows the policy into a worktree, and a program gets contents and diffs in the value', async () => {
  const { host, state, call } = await start()
  expect(host.failures).toEqual({})
  expect(state.sections).toMatchObject([{ name: 'WORKSPACE_MERGE_GROUPS', order: 5000 }])
  expect((await call('ws_groups')).active).toBe('app')
  state.files.set('/remote/mobile/src/a', 'other\n')
  expect((await call('ws_ls')).results[1].entries).toEqual(['src/', 'src/a'])
  expect((await call('ws_read', { path: 'src/a' })).results.map(({ content }) => content)).toEqual(['old\n', 'other\n'])
  expect((await call('ws_diff', { path: 'src/a' })).results[1].diff).toBe('@@ -1,1 +1,1 @@\n-old\n+other')
  expect((await call('ws_grep', { pattern: 'a' })).results[1].matches).toEqual([
    { path: 'a', line: 7, text: '/host/rg --no-config in /remote/mobile' },
  ])
})

test('a host without ripgrep gets a refusal that says so', async () => {
  const { call } = await start({ without: ['ripgrep'] })
  await expect(call('ws_grep', { pattern: 'a' })).rejects.toThrow('ripgrep was not found')
})

test('extra writable roots count; without them one approval covers the call', async () => {
  const { state, call, contents } = await start()
  expect((await call('ws_edit', EDIT)).statuses).toEqual(['changed', 'changed'])
  delete state.policy.additionalWritableRoots
  expect((await call('ws_undo')).statuses).toEqual(['skipped', 'denied'])
  expect((await call('ws_undo', WIDER)).statuses).toEqual(['reverted', 'reverted'])
  expect((await call('ws_edit', { ...EDIT, ...WIDER, dry_run: true })).statuses).toEqual([
    'would-change',
    'would-change',
  ])
  expect([state.approvals.length, ...contents()]).toEqual([1, 'old\n', 'old\n'])
  await expect(call('ws_undo')).rejects.toThrow('nothing-to-undo')
})

test('where files can be deleted, a rollback and ws_undo remove new ones', async () => {
  const { state, call, contents } = await start()
  const write = { path: 'b', content: 'new', atomic: true, roots: ['pc', 'mobile'] }
  state.faults['/remote/mobile/b'] = 'FS_IO_ERROR'
  expect((await call('ws_write', write)).statuses).toEqual(['rolled-back', 'failed'])
  state.faults = {}
  expect((await call('ws_write', write)).statuses).toEqual(['created', 'created'])
  expect((await call('ws_undo')).statuses).toEqual(['reverted', 'reverted'])
  expect(contents()).toEqual(['old\n', 'old\n'])
})

test("without the host's read-before-write policy, an unseen or changed file is still kept", async () => {
  const { state, call, contents } = await start()
  const write = async () => (await call('ws_write', { path: 'src/a', content: 'new' })).statuses
  expect(await write()).toEqual(['stale', 'stale'])
  await call('ws_read', { path: 'src/a' })
  state.files.set('/remote/pc/src/a', 'mine')
  expect([await write(), contents()]).toEqual([
    ['stale', 'skipped'],
    ['mine', 'old\n'],
  ])
  await call('ws_diff', { path: '/remote/pc/src/a' })
  expect(await write()).toEqual(['written', 'written'])
})

test.each([[[]], [['native tools']]])(
  'tools and prompt follow the group file and the preset (without %j)',
  async (without) => {
    const { state, call, request, groupFile } = await start({ without })
    state.files.set('/remote/mobile/AGENTS.md', '')
    const { tools, system } = await request()
    expect([tools.length, system.includes('other"')]).toEqual([11, false])
    expect(system).toContain('"/remote/mobile" (instructions: AGENTS.md)')
    state.preset = ['read']
    expect((await request()).tools).toEqual(['ws_groups', 'ws_read', 'ws_diff'])
    await expect(call('ws_edit', EDIT)).rejects.toThrow('not-in-preset')
    state.preset = ['read', 'apply_patch']
    await writeFile(groupFile, '')
    expect(await request()).toEqual({ tools: ['ws_group_set'], system: '' })
  },
)

const RENAME = [
  { root: 'pc', path: 'src/a', rename_to: '/remote/mobile/b' },
  { root: 'mobile', ...EDIT },
]

test('ws_apply takes one approval, and a rejection is a denial', async () => {
  const { state, call } = await start()
  delete state.policy.additionalWritableRoots
  const before = new Map(state.files)
  state.answer = 'rejected'
  expect((await call('ws_apply', { changes: RENAME, ...WIDER })).statuses).toEqual(['denied', 'denied'])
  state.answer = 'allowed-once'
  expect((await call('ws_apply', { changes: RENAME, ...WIDER })).statuses).toEqual(['renamed', 'changed'])
  expect(state.approvals).toEqual(
    Array(2).fill(expect.stringContaining('/mobile/b, /remote/pc/src/a, /remote/mobile/src/a]')),
  )
  expect(Object.fromEntries(state.files)).toEqual({ '/remote/mobile/b': 'old\n', '/remote/mobile/src/a': 'new\n' })
  state.files.set('/remote/pc/other', '')
  await call('ws_undo', WIDER)
  expect(state.files).toEqual(before.set('/remote/pc/other', ''))
})

test('a remote binary file is renamed through the host', async () => {
  const { state, call } = await start()
  state.files.set('/remote/pc/src/a', Buffer.from([0, 0xff]))
  await call('ws_apply', { changes: RENAME })
  expect(state.files.get('/remote/mobile/b')).toEqual(Buffer.from([0, 0xff]))
})

test('a remote file system that cannot delete refuses a rename, and names a new file that stays', async () => {
  const { call } = await start({ without: ['deleteFile'] })
  expect((await call('ws_apply', { changes: RENAME })).statuses).toEqual(['invalid', 'skipped'])
  await call('ws_write', { path: '/remote/pc/b', content: '' })
  expect((await call('ws_undo')).summary).toContain('Remove it by hand: /remote/pc/b')
})

test('a grant from Settings is honoured by a file system that checks the policy of each write', async () => {
  const { host, state, call } = await start()
  delete state.policy.additionalWritableRoots
  const route = '/api/dsh-housekeeping/workspace-merge'
  const { name, revision } = (await (await host.fetch(`${route}/groups`)).json()).groups[1]
  await host.fetch(`${route}/grant`, { json: { name, revision, allowed: true } })
  expect([(await call('ws_edit', EDIT)).statuses, state.approvals]).toEqual([['changed', 'changed'], []])
  state.policy.mode = 'read-only'
  expect((await call('ws_undo')).statuses).toEqual(['denied', 'denied'])
})

test('a denial that only the write itself meets is rolled back, atomic or not', async () => {
  const { state, call, contents } = await start()
  state.faults['/remote/mobile/src/a'] = 'FS_SANDBOX_DENIED'
  const { statuses, summary } = await call('ws_edit', EDIT)
  expect([...statuses, ...contents()]).toEqual(['rolled-back', 'denied', 'old\n', 'old\n'])
  expect(summary).toContain('[sandbox: file access denied under workspace-write mode]')
})

test('of two changes at once to one file, one wins in every root', async () => {
  const { call, contents } = await start()
  const calls = await Promise.all(['one', 'two'].map((text) => call('ws_edit', { ...EDIT, new_string: text })))
  expect(calls.map(({ statuses }) => statuses.join()).sort((a, b) => a.localeCompare(b))).toEqual([
    'changed,changed',
    'stale,stale',
  ])
  expect(new Set(contents()).size).toBe(1)
})

test('a policy that cannot be resolved allows nothing', async () => {
  const { state, call, contents } = await start()
  state.policy.additionalWritableRoots = ['/invalid']
  await expect(call('ws_edit', EDIT)).rejects.toThrow('SANDBOX_INVALID_ROOT')
  state.policy = {}
  await expect(call('ws_edit', { ...EDIT, group: 'app' })).rejects.toThrow('policy-unavailable')
  expect(contents()).toEqual(['old\n', 'old\n'])
})

test.each([
  ['fs', 'no file system service (ctx.fs)'],
  ['sandboxPolicy', 'the sandboxPolicy service is missing'],
])('a host without %s gets a refusal that says so', async (name, message) => {
  const { state, call } = await start({ without: [name] })
  await expect(call('ws_edit', { ...EDIT, group: 'app' })).rejects.toThrow(message)
  expect('sandbox_permissions' in state.tools.get('ws_edit').parameters.properties).toBe(name !== 'fs')
})

test('an undo record of a later release is left alone, and an old one goes at the next start', async () => {
  const { host, call } = await start()
  await call('ws_edit', EDIT)
  const directory = join(host.home, 'housekeeping', 'workspace-undo')
  const record = join(directory, (await readdir(directory))[0])
  await writeFile(record, '{"version":3}')
  await expect(call('ws_undo')).rejects.toThrow('undo-record-unreadable')
  await utimes(record, 0, 0)
  await host.restart({ plugins: [PLUGIN] })
  await expect.poll(() => readdir(directory)).toEqual([])
})

test.each(['0.2.2', '0.2.3'])('on %s Settings saves through a link where the model cannot reach', async (flavour) => {
  const { host, call, groupFile } = await start({ flavour })
  await expect(call('ws_group_set', { group: 'b', ...rootsOf('pc') })).rejects.toThrow('Settings → Groups')
  const real = join(host.home, 'dotfiles', 'groups.json')
  await mkdir(join(real, '..'))
  await rename(groupFile, real)
  await symlink(real, groupFile)
  const json = { group: { name: 'b', ...rootsOf('pc') } }
  expect((await host.fetch('/api/dsh-housekeeping/workspace-merge/save', { json })).status).toBe(200)
  expect(Object.keys(JSON.parse(await readFile(real, 'utf8')).groups)).toEqual(['other', 'app', 'b'])
  expect((await lstat(groupFile)).isSymbolicLink()).toBe(true)
})

test('a card takes each phase of a call, one made from code, and those of the first release', () => {
  expect(cardModel({ phase: 'preparing' })).toMatchObject({ state: 'running', subject: '' })
  expect(cardModel({ phase: 'start', argsRaw: '{"path":"a"}' })).toMatchObject({ state: 'running', subject: 'a' })
  const done = { kind: 'tool-result', call: null, content: [{ type: 'text', text: 'ok' }] }
  const v1 = { root: 'pc', path: '/pc/a.ts', status: 'reverted', detail: 'The new file was deleted.', cut: 'Cut.' }
  expect(cardModel({ ...done, meta: { version: 1, results: [v1] } })).toMatchObject({
    subject: 'a.ts',
    isWhole: true,
    results: [{ ...v1, cut: ['Cut.'] }],
  })
  const rewritten = { version: 2, textLength: 9, results: [{ root: 'pc', status: 'read', body: [1, 9] }] }
  expect(cardModel({ ...done, meta: rewritten })).toMatchObject({ isWhole: false, text: 'ok' })
  const rejected = { ...done, isError: true, content: [{ text: 'Error: the user rejected escalating this operation' }] }
  expect(cardModel(rejected).failure.code).toBe('rejected')
  expect(cardModel(done)).toMatchObject({ state: 'done', text: 'ok', results: [] })
})
