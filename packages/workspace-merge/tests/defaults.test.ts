// What keeps users' work safe, and their requests small, with default settings: by model calls in a real DSH.
import { callTool, startHost, subagent } from '@dsh-housekeeping/testkit/host/index'
import { hash } from 'node:crypto'
import { chmod, mkdir, readdir, readFile, rename, rm, stat, symlink, writeFile } from 'node:fs/promises'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { conversationIn, homeOutsideTemp, makeGroup, writeFiles } from './project.ts'

const PRESETS = {
  'chat/agent.cordis.yml': "- { id: persona, name: '@deepseek-ai/dsh-persona', config: { text: Chat. } }\n",
  'search/agent.cordis.yml':
    "- { id: search, name: '@deepseek-ai/dsh-tool-fs-search', config: { sampleOverCapGlobResults: false } }\n",
}

let home, host, groupFile

beforeAll(async () => {
  home = await homeOutsideTemp()
  groupFile = home.path('workspace-groups.json')
  await writeFiles(home.path('.agent-presets'), PRESETS)
  const mount = [new URL('meddler-plugin.ts', import.meta.url)]
  host = await startHost({ home, plugins: ['workspace-merge', 'move-to-workspace'], mount })
})

afterAll(async () => {
  await host?.stop()
  await home?.remove()
})

async function setUp(filesByRoot, { extras, within = '.' } = {}) {
  const group = await makeGroup(home.root, groupFile, filesByRoot, extras)
  const tree = async () => {
    const entries = await readdir(group.at('.'), { recursive: true, withFileTypes: true })
    const described = entries.map(async (entry) => {
      const path = `${entry.parentPath}/${entry.name}`
      return [path, (await stat(path)).mode, entry.isFile() && (await readFile(path, 'utf8'))].join()
    })
    return (await Promise.all(described)).sort()
  }
  return { ...group, tree, ...(await conversationIn(host, group.at(within))) }
}

const storeGroups = (groups) => writeFile(groupFile, JSON.stringify({ groups }))
const lastRequest = () => host.model.requests.at(-1)
const ourTools = (request = lastRequest()) => request.tools.filter((name) => name.startsWith('ws_'))
const schemaBytes = (request) =>
  Buffer.byteLength(JSON.stringify(request.body.tools.filter((tool) => tool.function.name.startsWith('ws_'))))
const edit = (path, more) => ({ path, old_string: 'old', new_string: 'new', ...more })

describe('what a request carries', () => {
  test('one small tool until a group exists, and the rest in that same turn, within their former size', async () => {
    const { sessionId, setMode } = await conversationIn(host, await home.project('first'))
    await setMode('danger-full-access')
    const roots = [{ id: 'first', path: '~/projects/first' }]
    const steps = [
      callTool('ws_group_set', { group: 'g', roots }),
      callTool('ws_ls'),
      callTool('ws_group_remove', { group: 'g' }),
    ]
    host.model.on('Group', ...steps, 'Done.')
    const { toolResults } = await host.api.prompt(sessionId, 'Group')
    expect(toolResults.map(({ isError }) => isError)).toEqual([false, false, false])
    const requests = host.model.requests.filter(
      (request) => request.sessionId === sessionId && request.tools.length > 0,
    )
    expect(requests.map((request) => ourTools(request).length)).toEqual([1, 11, 11, 1])
    expect(ourTools(requests[0])).toEqual(['ws_group_set'])
    expect(schemaBytes(requests[0])).toBeLessThanOrEqual(1600)
    // The ten schemas of the first release, and its guide.
    const guide = /Workspace group: .*/.exec(requests[1].system)[0]
    expect(schemaBytes(requests[1]) + guide.length).toBeLessThanOrEqual(7660 + 357)
  })

  test("the prompt has only the conversation's own group, with each root's instructions", async () => {
    const { at, call } = await setUp({ pc: {}, mobile: { 'AGENTS.md': 'Use tabs.' }, other: {} }, { within: 'pc' })
    await storeGroups({
      shop: { roots: ['pc', 'mobile'].map((id) => ({ id, path: at(id) })) },
      merger: { description: 'Confidential', roots: [{ path: at('other') }] },
    })
    await call('ws_ls')
    expect(lastRequest().system).toContain(
      `"pc" at "${at('pc')}", "mobile" at "${at('mobile')}" (instructions: AGENTS.md)`,
    )
    expect(lastRequest().system).toMatch(/tests or git.*workdir/)
    expect(JSON.stringify(lastRequest().body)).not.toMatch(/merger|Confidential/)
    const outsider = await conversationIn(host, await home.project('outsider'))
    await outsider.call('ws_ls')
    expect(JSON.stringify(lastRequest().body)).not.toMatch(/merger|Confidential|"shop|Workspace group:/)
    await (await conversationIn(host, at('.'))).call('ws_groups')
    expect(lastRequest().system).not.toMatch(/merger|shop/)
  })

  test("a preset gets only the tools that match DSH's own in it, and so does a subagent", async () => {
    const { at, read, sessionId } = await setUp({ pc: { f: 'old' } })
    const chat = await conversationIn(host, at('pc'), 'chat')
    expect((await chat.call('ws_edit', edit('f'))).isError).toBe(true)
    expect([ourTools(), lastRequest().system.includes(at('pc')), await read('pc', 'f')]).toEqual([[], false, 'old'])
    await (await conversationIn(host, at('pc'), 'search')).call('ws_ls')
    expect(ourTools()).toEqual(['ws_grep', 'ws_ls'])

    await host.api.prompt(await createWith('code', at('pc')), 'Hello')
    expect(lastRequest().system).toContain('ws_apply:')
    await rm(groupFile)
    await host.api.prompt(await createWith('code', at('pc')), 'Hello')
    expect(lastRequest().system.match(/ws_[a-z_]+(?=:)/g)).toEqual(['ws_group_set', 'ws_group_set'])
    host.model.on('Delegate', subagent('Look'), 'Done.')
    await host.api.prompt(sessionId, 'Delegate')
    expect(ourTools(host.model.requests.findLast(({ prompt }) => prompt.includes('Look')))).toEqual(['ws_group_set'])
  })
  const createWith = async (agentPreset, cwd) => (await host.api.rpc('session.create', { cwd, agentPreset })).sessionId
})

describe('safe by default', () => {
  test('only a read or a diff of the present version allows a file to be replaced or deleted', async () => {
    const { at, call, copies } = await setUp({ pc: { f: 'old' }, mobile: { f: 'old' } })
    const write = async (content = 'ours') => (await call('ws_write', { path: 'f', content })).statuses
    expect(await write()).toEqual({ pc: 'stale', mobile: 'stale' })
    await call('ws_diff', { path: '.' })
    await call('ws_write', { path: 'f', content: 'x', dry_run: true })
    await call('ws_edit', edit('f'))
    expect(await write()).toEqual({ pc: 'stale', mobile: 'stale' })
    expect((await call('write', { file_path: at('pc/f'), content: 'x' })).isError).toBe(true)

    await call('ws_read', { path: 'f' })
    await writeFile(at('mobile/f'), 'mine')
    expect(await write()).toEqual({ pc: 'skipped', mobile: 'stale' })
    const moved = [
      { path: 'f', rename_to: 'g' },
      { path: 'g', content: '' },
    ]
    for (const changes of [[{ path: 'f', delete: true }], moved]) {
      const { text } = await call('ws_apply', { changes: changes.map((change) => ({ root: 'mobile', ...change })) })
      expect(text).toContain('The file changed after it was read')
    }
    expect(await copies('f')).toEqual(['new', 'mine'])

    await call('read', { file_path: at('mobile/f') })
    expect(await write()).toEqual({ pc: 'written', mobile: 'written' })
    expect(await write('again')).toEqual({ pc: 'written', mobile: 'written' })
    await writeFile(at('pc/f'), 'mine')
    await rm(at('mobile/f'))
    expect((await call('ws_write', { path: at('mobile/f'), content: 'x' })).statuses).toEqual({ mobile: 'stale' })
    await call('ws_diff', { path: 'f' })
    expect((await write()).pc).toBe('stale')
    await call('ws_read', { path: 'f' })
    expect((await call('ws_write', { path: 'f', content: 'x', roots: ['pc', 'mobile'] })).text).toContain(
      '1 written, 1 created',
    )
  })

  test('an absolute path means one file, and a mistaken path gets a hint', async () => {
    const { at, call, copies, tree } = await setUp({ pc: { 'src/a': 'a', 'pc/own': '' }, mobile: { 'src/a': 'b' } })
    await symlink(at('mobile'), `${at('.')}-link`)
    const fromHome = at('mobile/src/a').replace(home.root, '~')
    for (const path of [at('mobile/src/a'), fromHome, `${at('.')}-link/src/a`]) {
      expect((await call('ws_read', { path })).text).toMatch(/1 read\n\[mobile\] read · 1 line\n1: b$/)
    }
    expect((await call('ws_diff', { path: at('mobile/src/a') })).statuses).toEqual({
      pc: 'baseline',
      mobile: 'differs',
    })
    const before = await tree()
    for (const path of ['~/t.txt', '/src/a', at('t.txt'), at('pc/..') + '/pc/../t', 'C:\\t.txt']) {
      expect((await call('ws_write', { path, content: 'x' })).text).toMatch(
        /invalid-path: .* is in none of these roots: "pc" at/,
      )
    }
    const prefixed = [
      ['ws_read', { path: 'pc/src/a' }],
      ['ws_write', { path: 'mobile/new', content: '', roots: ['mobile'] }],
    ]
    for (const [tool, args] of prefixed)
      expect((await call(tool, args)).text).toContain('does not start with a root id')
    expect((await call('ws_read', { path: 'pc/own' })).statuses).toEqual({ pc: 'read', mobile: 'missing' })
    expect(await tree()).toEqual(before)
    expect((await call('ws_write', { path: at('pc/new'), content: 'x' })).statuses).toEqual({ pc: 'created' })
    expect(await copies('new')).toEqual(['x', undefined])
  })

  test('an outsider names the group, and a new file goes only to the roots that are named', async () => {
    const { call, copies } = await setUp({ api: {}, web: {} })
    const outsider = await conversationIn(host, await home.project('elsewhere'))
    await outsider.setMode('danger-full-access')
    const note = { path: 'NOTES.md', content: 'x' }
    expect((await outsider.call('ws_write', { ...note, roots: ['api'] })).text).toContain('is in no group')
    expect((await call('ws_write', note)).text).toContain(
      '[web] missing · Not created. To create it here, name this root',
    )
    expect(await copies('NOTES.md')).toEqual([undefined, undefined])
    await outsider.call('ws_write', { ...note, group: 'app', roots: ['api'] })
    expect(await copies('NOTES.md')).toEqual(['x', undefined])
  })

  test('no other group makes a read-only root writable', async () => {
    const { at, call, tree } = await setUp({ lib: { 'src/f': 'old' }, pc: { f: 'old' } })
    const groupOf = (path, readOnly) => ({ roots: [{ id: 'r', path: at(path), readOnly }] })
    await storeGroups({
      mine: groupOf('lib', true),
      outer: groupOf('.'),
      same: groupOf('lib'),
      inner: groupOf('lib/src'),
    })
    const before = await tree()
    for (const [group, path] of Object.entries({ outer: 'lib/src/f', same: 'src/f', inner: 'f' })) {
      expect((await call('ws_edit', edit(path, { group }))).statuses).toEqual({ r: 'read-only' })
    }
    const changes = [{ root: 'r', path: 'pc/f', rename_to: 'lib/g' }]
    expect((await call('ws_apply', { group: 'outer', changes })).statuses).toEqual({ r: 'read-only' })
    expect(await tree()).toEqual(before)
  })
})

describe('ws_apply and ws_undo', () => {
  const FILES = {
    api: { 'price.py': 'def old(): pass\r\n', 'run.sh': 'old', 'gone.txt': 'bye' },
    web: { 'price.ts': 'old(); old()' },
    mobile: { 'Price.kt': 'old' },
  }
  const CHANGES = [
    { root: 'api', ...edit('price.py') },
    { root: 'api', path: 'price.py', old_string: 'pass', new_string: '\n  pass' },
    { root: 'api', path: 'run.sh', rename_to: 'bin/tools/run.sh' },
    { root: 'api', ...edit('bin/tools/run.sh') },
    { root: 'api', path: 'gone.txt', delete: true },
    { root: 'web', ...edit('price.ts', { replace_all: true, delete: false }) },
    { root: 'web', path: 'tests/price.test.ts', content: 'test' },
    { root: 'mobile', ...edit('Price.kt') },
  ]
  async function prepare() {
    const project = await setUp(FILES)
    await chmod(project.at('api/run.sh'), 0o751)
    await chmod(project.at('api/gone.txt'), 0o640)
    await project.call('ws_read', { path: 'gone.txt' })
    return { ...project, before: await project.tree() }
  }

  test('different changes are made together, and undone together to the last folder and mode', async () => {
    const { at, call, read, tree, before } = await prepare()
    const dry = await call('ws_apply', { changes: CHANGES, dry_run: true })
    expect(dry.text).toContain('5 would-change, 1 would-rename, 1 would-delete, 1 would-create')
    const flawed = await call('ws_apply', { changes: [...CHANGES, { root: 'web', ...edit('price.ts') }] })
    expect([flawed.text, await tree()]).toEqual([expect.stringContaining('8 skipped, 1 not-found'), before])

    expect((await call('ws_apply', { changes: CHANGES })).text).toContain('5 changed, 1 renamed, 1 deleted, 1 created')
    const paths = ['api/price.py', 'api/run.sh', 'api/bin/tools/run.sh', 'api/gone.txt', 'web/price.ts']
    const expected = ['def new(): \r\n  pass\r\n', undefined, 'new', undefined, 'new(); new()']
    expect(await Promise.all(paths.map((path) => read(path, '')))).toEqual(expected)
    expect((await stat(at('api/bin/tools/run.sh'))).mode & 0o777).toBe(0o751)

    await writeFile(at('mobile/Price.kt'), 'mine')
    const held = await tree()
    expect((await call('ws_undo')).text).toMatch(/6 skipped, 1 stale[^]*partial: true/)
    expect(await tree()).toEqual(held)
    await writeFile(at('mobile/Price.kt'), 'new')
    expect((await call('ws_undo')).text).toContain('7 reverted')
    expect(await tree()).toEqual(before)
  })

  test('what cannot be done safely is refused, and a failed write puts everything back', async () => {
    const { at, call, tree } = await prepare()
    await symlink('price.py', at('api/link'))
    await call('ws_read', { path: 'link' })
    await writeFile(at('mobile', 'n'.repeat(250)), 'old')
    const before = await tree()
    const refusals = [
      [{ path: 'link', delete: true }, 'is a symlink'],
      [{ path: 'run.sh', rename_to: 'price.py' }, 'There is already a file at price.py'],
      [{ path: 'run.sh', rename_to: '../web/x' }, 'The path leaves the root'],
      [{ path: 'run.sh', delete: true }, 'has not read the file'],
      [{ path: 'run.sh', content: '', delete: true }, 'exactly one of'],
      [{ path: 'run.sh', old_string: 'old' }, 'exactly one of'],
      [{ path: at('web/price.ts'), content: '' }, 'is in none of these roots'],
      [{ root: 'nope', path: 'a', content: '' }, 'has no root "nope"'],
    ]
    for (const [change, said] of refusals) {
      expect((await call('ws_apply', { changes: [CHANGES[7], { root: 'api', ...change }] })).text).toContain(said)
    }
    await writeFile(at('api/run.sh'), 'x'.repeat(1000))
    const growth = { root: 'api', path: 'run.sh', old_string: 'x', new_string: 'y'.repeat(30_000), replace_all: true }
    const moves = Array.from({ length: 10 }, (_, n) => ({
      root: 'api',
      path: 'run.sh',
      old_string: `<${n}>`,
      new_string: `<${n + 1}>`,
    }))
    const mark = { root: 'api', path: 'run.sh', old_string: 'x'.repeat(1000), new_string: `<0>${'x'.repeat(1000)}` }
    expect((await call('ws_apply', { changes: [mark, growth, ...moves] })).text).toContain('limit-exceeded')
    await writeFile(at('api/run.sh'), 'old')
    // The host cannot stage a write beside a name this long.
    const failing = { root: 'mobile', path: 'm'.repeat(250), content: '' }
    expect((await call('ws_apply', { changes: [...CHANGES, failing] })).text).toMatch(/rolled-back.*1 failed/)
    expect([await tree(), (await call('ws_undo')).text]).toEqual([before, expect.stringContaining('nothing-to-undo')])
  })

  test('a file that is not text is renamed, deleted and put back byte for byte, and never edited', async () => {
    const [logo, gbk] = [Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)), Buffer.from([0xc4, 0xe3])]
    const { at, call, tree } = await setUp({ web: { 'logo.png': logo, 'old.png': gbk, 'gbk.txt': gbk } })
    const before = await tree()
    const apply = (...changes) => call('ws_apply', { changes: changes.map((change) => ({ root: 'web', ...change })) })
    expect((await apply({ path: 'gbk.txt', content: '' })).statuses).toEqual({ web: 'unreadable' })
    const deletions = ['old.png', 'gbk.txt'].map((path) => ({ path, delete: true }))
    await apply(...deletions, { path: 'logo.png', rename_to: 'old.png' })
    expect([await readdir(at('web')), await readFile(at('web/old.png'))]).toEqual([['old.png'], logo])
    await call('ws_undo')
    const contents = await Promise.all(['logo.png', 'old.png', 'gbk.txt'].map((name) => readFile(at('web', name))))
    expect([contents, await tree()]).toEqual([[logo, gbk, gbk], before])
  })

  test('a crash half way is put back at the next start, and a finished call is not', async () => {
    const { at, call, sessionId, tree, read } = await prepare()
    const pid = await host.evaluate(() => process.pid)
    await call('ws_apply', { changes: ['api', 'web'].map((root) => ({ root, path: 'kept', content: 'x' })) })
    const before = await tree()
    host.model.on(
      'Crash',
      callTool('ws_apply', { changes: [...CHANGES, { root: 'web', path: 'crash.txt', content: '' }] }),
    )
    await host.api.send(sessionId, 'Crash').catch(() => {})
    await expect.poll(() => read('web', 'crash.txt'), { timeout: 30_000 }).toBe('')
    await expect
      .poll(
        () =>
          host.api.workspaces().then(
            () => 'up',
            () => 'down',
          ),
        { timeout: 30_000 },
      )
      .toBe('down')
    expect([await read('mobile', 'Price.kt'), await read('api', 'gone.txt')]).toEqual(['new', 'bye'])
    // As the host leaves a write that it had begun.
    await writeFiles(at('web'), { [`tests/.price.test.ts.${pid}.0123.tmpdir/price.test.ts.tmp`]: '' })
    await host.restart()
    await expect.poll(() => host.output, { timeout: 30_000 }).toContain('an interrupted change to 8 files was put back')
    expect(await tree()).toEqual(before)
    expect((await call('ws_undo')).text).toMatch(/2 reverted\n\[api\] reverted · kept/)
  })

  test('ws_undo goes back twenty calls and on to a record of the first release, in a copy of the conversation too', async () => {
    const { at, call, sessionId, read } = await setUp({ pc: { f: 'v0' } }, { within: 'pc' })
    const previous = { digest: hash('sha256', 'very first'), prefix: 1, suffix: 0, middle: 'ery first' }
    const files = [{ root: { id: 'pc', path: at('pc') }, written: hash('sha256', 'v0'), previous }]
    const record = JSON.stringify({ version: 1, group: 'app', path: '/f', files })
    await writeFiles(home.path('housekeeping/workspace-undo'), { [`${hash('sha256', sessionId)}.json`]: record })
    const edits = Array.from({ length: 20 }, (_, at) =>
      callTool('ws_edit', { path: 'f', old_string: `v${at}`, new_string: `v${at + 1}` }),
    )
    host.model.on('Count', ...edits, 'Done.')
    await host.api.prompt(sessionId, 'Count')
    await call('ws_write', { path: 'touched', content: 'ours' })
    await writeFile(at('pc/touched'), 'mine')
    await host.api.idle(sessionId)

    const { workspaceId } = await host.api.createWorkspace(at('.'))
    const moved = await (await host.api.post('/move-to-workspace', { sessionId, workspaceId })).json()
    expect(moved).toMatchObject({ ok: true, sessionId: expect.not.stringMatching(sessionId) })
    host.model.on(
      'Back',
      callTool('ws_undo'),
      callTool('ws_undo', { partial: true }),
      // DSH interrupts a run of identical calls with a reminder, which the scripted model takes for a new prompt.
      ...edits.map((_, at) => callTool('ws_undo', at % 2 ? { partial: false } : {})),
      'Done.',
    )
    await host.api.prompt(moved.sessionId, 'Back')
    expect([await read('pc', 'f'), await read('pc', 'touched')]).toEqual(['v0', 'mine'])
    host.model.on('Once more', callTool('ws_undo'), 'Done.')
    await host.api.prompt(moved.sessionId, 'Once more')
    expect(await read('pc', 'f')).toBe('very first')
  })
})

describe('writing without asking', () => {
  const route = async (name, body) =>
    (await host.api.post(`/api/dsh-housekeeping/workspace-merge/${name}`, body)).json()
  const listed = async () =>
    (await (await host.api.fetch('/api/dsh-housekeeping/workspace-merge/groups')).json()).groups[0]
  const grant = async (allowed = true) => route('grant', { ...(await listed()), allowed })

  test('it is off until Settings turns it on, and holds for those folders and that group only', async () => {
    const files = { f: 'old' }
    const { at, call, setMode, copies } = await setUp({ pc: files, mobile: files }, { within: 'pc' })
    const outcome = async (caller = call, more = {}) =>
      (await caller('ws_edit', edit('f', { dry_run: true, ...more }))).statuses.mobile
    expect(await outcome()).toBe('denied')
    await grant()
    const changes = [{ root: 'mobile', path: 'f', rename_to: 'g' }]
    expect((await call('ws_apply', { changes })).statuses).toEqual({ mobile: 'renamed' })
    expect(lastRequest().system).toContain('may write in "pc", "mobile" without')
    expect([(await call('ws_undo')).statuses, await copies('f')]).toEqual([{ mobile: 'reverted' }, ['old', 'old']])
    expect((await call('write', { file_path: at('mobile/x'), content: '' })).isError).toBe(true)
    expect(await outcome((await conversationIn(host, await home.project('stranger'))).call, { group: 'app' })).toBe(
      'denied',
    )
    await setMode('read-only')
    expect(await outcome(call, { sandbox_permissions: 'workspace-write', justification: 'Why' })).toBe('denied')
    await setMode('workspace-write')

    const stored = await listed()
    await route('save', { group: { ...stored, name: 'renamed' }, replaces: stored })
    expect(await outcome()).toBe('would-change')
    await rename(at('mobile'), at('moved'))
    await symlink(at('moved'), at('mobile'))
    expect(await outcome()).toBe('denied')
    await rm(at('mobile'))
    await host.evaluate(
      (ctx, from, to) => ctx.parallel('dsh-housekeeping/folder-moved', { from, to }),
      at('mobile'),
      at('moved'),
    )
    expect([await outcome(), (await listed()).granted]).toEqual(['denied', ['pc']])
    await grant()
    expect(await outcome()).toBe('would-change')

    const { name, roots } = await listed()
    await rm(groupFile)
    await host.evaluate((ctx, add) => ctx.parallel('dsh-housekeeping/groups', { add }), [{ name, roots }])
    expect(await outcome()).toBe('denied')
  })

  test("no file tool can write the grants, and a grant never reaches DSH's home", async () => {
    const { at, call, setMode } = await setUp({ pc: {} }, { within: 'pc' })
    await mkdir(at('other'))
    await storeGroups({ all: { roots: [{ id: 'all', path: home.root }] } })
    await grant()
    expect((await call('ws_write', { path: at('other/a'), content: '' })).statuses).toEqual({ all: 'created' })
    expect((await call('ws_write', { path: home.path('a'), content: '' })).statuses).toEqual({ all: 'denied' })
    await grant(false)
    await setMode('danger-full-access')
    const file = home.path('housekeeping/workspace-grants.json')
    await call('read', { file_path: file })
    const calls = {
      ws_write: { path: file, content: '' },
      write: { file_path: file, content: '' },
      edit: { file_path: file, old_string: '[]', new_string: '[1]' },
    }
    for (const [tool, args] of Object.entries(calls))
      expect((await call(tool, args)).text).toContain('Only the user changes this file')
  })
})
