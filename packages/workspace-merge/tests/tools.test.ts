// Every tool by model calls, in a real DSH with the packed plugin.
import { startHost } from '@dsh-housekeeping/testkit/host/index'
import { chmod, link, mkdir, readFile, rm, stat, symlink, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { conversationIn, homeOutsideTemp, makeGroup, writeFiles } from './project.ts'

let home, host, groupFile

beforeAll(async () => {
  home = await homeOutsideTemp()
  groupFile = home.path('workspace-groups.json')
  await mkdir(join(home.root, 'tmp'))
  host = await startHost({
    home,
    plugins: ['workspace-merge'],
    mount: [new URL('meddler-plugin.ts', import.meta.url)],
    env: { WSM_DEBUG: '1', TMPDIR: join(home.root, 'tmp') },
  })
})

afterAll(async () => {
  await host?.stop()
  await home?.remove()
})

/** By default the conversation's folder holds every root, so that the sandbox allows them all. */
async function setUp(filesByRoot, { extras, within = '.' } = {}) {
  const group = await makeGroup(home.root, groupFile, filesByRoot, extras)
  return { ...group, ...(await conversationIn(host, group.at(within))) }
}

const numbered = (count, word = 'line') =>
  Array.from({ length: count }, (_, index) => `${word} ${index + 1}\n`).join('')
const edit = (path, more) => ({ path, old_string: 'old', new_string: 'new', ...more })
const MARKER = /\[sandbox: file access denied under workspace-write mode\]\n\[sandbox: escalation available/

describe('start-up and groups', () => {
  test('WSM_DEBUG records the start-up phases on stderr and in the temp folder', async () => {
    const phases = /module evaluated[^]*apply[^]*tools service available[^]*registered 11 of 11 tools/
    expect(host.output).toMatch(phases)
    expect(await readFile(join(home.root, 'tmp', 'dsh-workspace-merge-debug.log'), 'utf8')).toMatch(phases)
  })

  test('the model creates, lists and removes a group, and the prompt follows', async () => {
    const { call, setMode } = await conversationIn(host, await home.project('pc'))
    expect((await call('ws_ls')).text).toContain('unknown tool')
    expect(host.model.requests.at(-1).system).not.toContain('Workspace group:')
    const roots = [
      { id: 'pc', path: '~/projects/pc' },
      { id: 'again', path: '~/projects/pc/' },
      { id: 'gone', path: '~/{{{x}}}' },
    ]
    const set = { group: '{{ecam}}', description: 'PC + mobile', roots }
    expect(await call('ws_group_set', set)).toMatchObject({ isError: true, text: expect.stringMatching(MARKER) })
    await expect(stat(groupFile)).rejects.toThrow('ENOENT')

    await setMode('danger-full-access')
    expect((await call('ws_group_set', set)).text).toContain('[gone] There is no folder')
    const stored = [
      { id: 'pc', path: join(home.root, 'projects', 'pc') },
      { id: 'gone', path: join(home.root, '{{{x}}}') },
    ]
    expect(JSON.parse(await readFile(groupFile, 'utf8'))).toEqual({
      version: 1,
      groups: { '{{ecam}}': { description: 'PC + mobile', roots: stored } },
    })
    expect((await call('ws_groups')).text).toContain('Active group: "{{ecam}}"')
    expect(host.model.requests.at(-1).system).toContain('"{ {ecam}}" ("PC + mobile")')
    const twice = [roots[0], { id: 'pc', path: '/other' }]
    expect((await call('ws_group_set', { group: 'b', roots: twice })).text).toContain('Two roots have the id "pc"')

    await setMode('read-only')
    expect((await call('ws_group_remove', { group: '{{ecam}}' })).text).toContain('denied under read-only mode')
    await setMode('danger-full-access')
    expect((await call('ws_group_remove', { group: 'other' })).text).toContain('There is no group "other"')
    await call('ws_group_remove', { group: '{{ecam}}' })
    expect(JSON.parse(await readFile(groupFile, 'utf8')).groups).toEqual({})
  })

  test('the deepest root that holds the directory selects the group', async () => {
    const { at, call } = await setUp({ pc: { 'inner/a': '' }, mobile: {} }, { within: 'pc/inner' })
    const store = (paths) => {
      const groups = Object.entries(paths).map(([name, path]) => [name, { roots: [{ path }] }])
      return writeFile(groupFile, JSON.stringify({ groups: Object.fromEntries(groups) }))
    }
    await store({ outer: at('pc'), inner: at('pc/inner'), other: at('mobile') })
    expect((await call('ws_ls')).text).toMatch(/group "inner"[^]*\[root1\] listed/)
    expect((await call('ws_ls', { group: 'other' })).statuses).toEqual({ root1: 'empty' })
    expect((await call('ws_ls', { group: 'nope' })).text).toContain('unknown-group')
    expect((await call('ws_ls', { roots: ['pc'] })).text).toContain('has no root "pc". Its roots are "root1"')
    await store({ one: at('mobile'), two: at('pc/in') })
    expect((await call('ws_ls')).text).toContain('is in no group')
    await store({ one: at('pc'), two: at('pc'), other: at('mobile') })
    expect((await call('ws_ls')).text).toContain('Pass group: one of "one", "two"')
  })

  test('a broken group file is reported with its line and never overwritten', async () => {
    const { call, setMode } = await setUp({ pc: {} })
    await setMode('danger-full-access')
    const broken = '{\n  "groups": {\n    "a": { "roots": [] }\n    "b": { "roots": [] }\n  }\n}\n'
    await writeFile(groupFile, broken)
    const group = { name: 'c', roots: [{ id: 'c', path: '/c' }] }
    expect((await call('ws_group_set', { group: 'c', roots: group.roots })).text).toContain('line 4: comma expected')
    const reply = await host.api.post('/api/dsh-housekeeping/workspace-merge/save', { group })
    expect(await reply.json()).toMatchObject({ code: 'group-file-broken', line: 4 })
    expect(await readFile(groupFile, 'utf8')).toBe(broken)
  })

  test('the routes refuse another site', async () => {
    const headers = { origin: 'https://other.test' }
    expect((await host.api.post('/api/dsh-housekeeping/workspace-merge/remove', {}, headers)).status).toBe(403)
  })
})

describe('what other plugins ask', () => {
  const send = (event, request) =>
    host.evaluate(
      (ctx, name, sent) =>
        ctx.parallel(`dsh-housekeeping/${name}`, sent).then(
          () => sent,
          (error) => `${error.errors}`,
        ),
      event,
      request,
    )

  test('roots follow a moved folder there and back, and nothing else in the file changes', async () => {
    await symlink(home.root, join(home.root, 'link'))
    const file = (name) => `\uFEFF{ // mine\r
  "groups": { "a": {"roots":[{"path":"~/${name}"},  {"path":"${home.root}/${name}/ui","readOnly":true}, /* not this */\r
    {"path":"~/old-2"}]}, "b": { "roots": [{ "path": "~/${name}/lib" },] } } }`
    const [from, to] = [join(home.root, 'old'), join(home.root, 'old', 'new')]
    await writeFile(groupFile, file('old').replace('~/old/lib', '~/link/old/lib'))
    for (const _ of ['once', 'again']) {
      await send('folder-moved', { from, to })
      expect(await readFile(groupFile, 'utf8')).toBe(file('old/new'))
    }
    await send('folder-moved', { from: to, to: from })
    expect(await readFile(groupFile, 'utf8')).toBe(file('old'))

    await writeFile(groupFile, JSON.stringify({ groups: { a: { roots: [{ path: 'c:/Work/shop/pc' }] } } }))
    await send('folder-moved', { from: 'C:\\work\\shop', to: '/srv/shop' })
    expect(await readFile(groupFile, 'utf8')).toContain('"/srv/shop/pc"')
    await writeFile(groupFile, '{ "groups" }')
    expect(await send('folder-moved', { from, to })).toContain('line 1')
    await rm(groupFile)
    await send('folder-moved', { from, to })
    await expect(stat(groupFile)).rejects.toThrow('ENOENT')
  })

  test('the Undo of a merge takes back only the roots that the merge moved', async () => {
    const file = (path) =>
      JSON.stringify({ groups: { a: { roots: [{ path }, { path: '/new' }, { path: '/new/ui' }] } } })
    await writeFile(groupFile, file('/old'))
    for (const _ of ['once', 'again']) await send('folder-moved', { from: '/old', to: '/new', merges: true })
    expect(await readFile(groupFile, 'utf8')).toBe(file('/new'))
    for (const _ of ['once', 'again'])
      await send('folder-moved', { from: '/new', to: '/old', merges: true, undoes: true })
    expect(await readFile(groupFile, 'utf8')).toBe(file('/old'))
  })

  test('a restore adds the groups whose names are free, and nothing but groups', async () => {
    await writeFile(groupFile, '{ "groups": { "mine": { "roots": [{ "path": "/mine" }] } } } // kept')
    expect(await send('groups', {})).toEqual({ file: groupFile, added: [] })
    const roots = [{ id: 'pc', path: '/pc', readOnly: true }]
    const add = ['mine', 'new', 'new'].map((name) => ({ name, roots, granted: ['/pc'] }))
    expect((await send('groups', { add })).added).toEqual(['new'])
    const text = await readFile(groupFile, 'utf8')
    expect(JSON.parse(text.slice(0, text.indexOf('// kept'))).groups).toEqual({
      mine: { roots: [{ path: '/mine' }] },
      new: { roots },
    })
  })
})

describe('reading', () => {
  test('ws_ls skips .git and node_modules, filters, and says what it cut', async () => {
    const many = Object.fromEntries(Array.from({ length: 230 }, (_, index) => [`src/f${index}.ts`, '']))
    const pc = { '.git/HEAD': '', 'node_modules/x/a': '', 'src/ui/deep/Amount.vue': '', 'z.md': '' }
    const { call } = await setUp({ pc, mobile: { ...many, 'z.md': '' }, gone: undefined })
    const { text, statuses } = await call('ws_ls')
    expect(statuses).toEqual({ pc: 'listed', mobile: 'listed', gone: 'missing-root' })
    expect(text).toContain('3 paths\nsrc/\nsrc/ui/\nz.md\n')
    expect(text).toContain('z.md\n(There are more than these 200 paths.')
    const found = await call('ws_ls', { path: 'src', depth: 6, contains: 'amount' })
    expect(found.text).toContain('1 path\nsrc/ui/deep/Amount.vue\n[mobile] empty')
  })

  test('ws_ls respects .gitignore, unless the folder is asked for, and finds files by glob', async () => {
    const venv = Object.fromEntries(Array.from({ length: 230 }, (_, index) => [`.venv/m${index}.py`, '']))
    const { at, call } = await setUp({
      api: {
        ...venv,
        '.gitignore': '\uFEFF.venv/\r\n*.log\r\n',
        'a.log': '',
        'src/.gitignore': '!kept.log\n/out',
        'src/kept.log': '',
        'src/out/a.py': '',
        'src/a/b/c/deep.py': '',
      },
      web: { 'dist/a.js': '', 'secret.txt': '', 'node_modules/x/a.py': '', 'main.py': '' },
    })
    await writeFiles(at('.'), { '.gitignore': 'dist', '.git/info/exclude': 'secret.*' })
    const paths = async (args) =>
      (await call('ws_ls', args)).text
        .split('\n')
        .slice(1)
        .filter((line) => line[0] !== '[')
    expect(await paths({})).toEqual(['.gitignore', 'src/', 'src/.gitignore', 'src/a/', 'src/kept.log', 'main.py'])
    expect(await paths({ glob: '*.{py,js}' })).toEqual(['src/a/b/c/deep.py', 'main.py'])
    expect(await paths({ glob: 'src/**/*.py', depth: 3 })).toEqual([])
    expect(await paths({ path: '.venv', contains: 'm229' })).toEqual(['.venv/m229.py'])
    expect((await call('ws_ls', { glob: '{' })).text).toContain('invalid-pattern')
  })

  test('ws_read pages within a bound, and lets the built-in edit follow', async () => {
    const { call, at } = await setUp({
      pc: { 'a.txt': numbered(50_000) },
      mobile: { 'a.txt': `\uFEFFone\r\n${'x'.repeat(1e6)}\r\nthree` },
      gbk: { 'a.txt': Buffer.from([0xc4, 0xe3, 0xba, 0xc3]) },
      none: {},
    })
    const { text, statuses } = await call('ws_read', { path: 'a.txt' })
    expect(statuses).toEqual({ pc: 'read', mobile: 'read', gbk: 'unreadable', none: 'missing' })
    expect(text).toMatch(/3 lines\n1: one\n2: x{2000}… \[line cut at 2000 characters\]\n3: three\n/)
    const [, last, offset] = /line (\d+)\n\(The file goes on. Continue with offset (\d+)/.exec(text)
    expect(Number(offset)).toBe(Number(last) + 1)
    const end = await call('ws_read', { path: 'a.txt', roots: ['pc'], offset: 49_999 })
    expect(end.text).toContain('lines 49999-50000 of 50000\n49999: line 49999\n50000: line 50000')
    const builtIn = await call('edit', { file_path: at('mobile', 'a.txt'), old_string: 'one', new_string: '1' })
    expect(builtIn.isError).toBe(false)
  })

  test('ws_grep respects .gitignore, with a glob too, and survives hard patterns', async () => {
    const pc = {
      '.gitignore': 'dist/\n*.min.js\n',
      '.github/ci.yml': 'price: 0\n',
      'src/a.js': 'x\r\nconst price = 1\r\n',
      'src/a.min.js': 'price',
      'dist/a.js': 'price',
      'slow.txt': `${'a'.repeat(100_000)}!\n`,
    }
    const { call } = await setUp({ pc, mobile: { 'b.txt': numbered(5000, 'cost') } })
    const all = await call('ws_grep', { pattern: 'pri[c]e' })
    expect(all.text).toContain('2 lines\n.github/ci.yml:1: price: 0\nsrc/a.js:2: const price = 1\n[mobile] no-match')
    for (const glob of ['*.js', 'src/**', '**/*.js']) {
      expect((await call('ws_grep', { pattern: '= 1$|^price$', glob })).text).toContain('1 line\nsrc/a.js:2:')
    }
    expect((await call('ws_grep', { pattern: '^(a+)+$' })).statuses).toEqual({ pc: 'no-match', mobile: 'no-match' })
    const many = await call('ws_grep', { pattern: 'cost', path: 'b.txt' })
    expect(many.text).toContain('b.txt:200: cost 200\n(There are more matches than these 200.')
    expect((await call('ws_grep', { pattern: '(' })).text).toContain('invalid-pattern')
    expect((await call('ws_grep', { pattern: '--version' })).statuses.pc).toBe('no-match')
  })

  test('ws_grep ignores a .gitignore above the repository, and takes odd names and binary files', async () => {
    const pc = { '.git/HEAD': 'price', 'a\nb:1:.txt': 'price', image: 'price\0' }
    const { at, call } = await setUp({ pc })
    await writeFile(at('.gitignore'), '*\n')
    expect((await call('ws_grep', { pattern: 'price' })).text).toMatch(/1 line\na\nb:1:\.txt:1: price$/)
    expect((await call('ws_grep', { pattern: 'price', path: 'image' })).text).toContain('A binary file matches')
  })

  test('roots that a .gitignore above them hides whole are still searched and compared', async () => {
    const { at, call } = await setUp({ pc: { a: 'price', '.gitignore': 'b', b: 'price' }, mobile: { a: 'cost' } })
    await writeFile(at('.gitignore'), '*\n')
    expect((await call('ws_grep', { pattern: 'price' })).text).toContain('1 line\na:1: price')
    expect((await call('ws_diff', { path: '.' })).text).toContain('differs a')
  })

  test('ws_diff gives hunks against the first readable copy, and notes endings', async () => {
    const text = numbered(20)
    const { call } = await setUp({
      none: {},
      binary: { a: Buffer.from([0, 1]) },
      pc: { a: text },
      same: { a: text },
      crlf: { a: `\uFEFF${text.replaceAll('\n', '\r\n')}` },
      mobile: { a: text.replace('line 10\n', 'ten\n') },
    })
    const result = await call('ws_diff', { path: 'a' })
    expect(Object.values(result.statuses)).toEqual([
      'missing',
      'differs',
      'baseline',
      'identical',
      'differs',
      'differs',
    ])
    expect(result.text).toContain('Only the line endings or the BOM differ: CRLF with a BOM here, LF in the baseline')
    expect(result.meta.results.at(-1).diff).toBe(
      '@@ -7,7 +7,7 @@\n line 7\n line 8\n line 9\n-line 10\n+ten\n line 11\n line 12\n line 13',
    )
  })

  test('ws_diff takes a file too large to hold, and stops a hopeless diff at its time limit', async () => {
    const filler = `${'x'.repeat(99)}\n`.repeat(350_000)
    const shuffled = (step) => Array.from({ length: 200_000 }, (_, index) => `${(index * step) % 200_003}\n`).join('')
    const { call } = await setUp({
      pc: { big: `${filler}old\nend\n`, hard: shuffled(1) },
      mobile: { big: `${filler}new\nend\n`, hard: shuffled(7919) },
    })
    expect((await call('ws_diff', { path: 'big' })).text).toMatch(
      /@@ -349998,5 \+349998,5 @@\n( x+\n){3}-old\n\+new\n end$/,
    )
    expect((await call('ws_edit', edit('big'))).text).toContain('larger than 32 MiB')
    const { text } = await call('ws_diff', { path: 'hard' })
    expect(text).toMatch(/The time limit was reached.*The hunks stop here/)
    expect(Buffer.byteLength(text)).toBeLessThan(50_000)
  })

  test('ws_diff on a directory sorts its files', async () => {
    const { call } = await setUp({
      pc: { 's/same': 'a', 's/other': 'a', 's/only': '', 's/eol': 'a\n', 's/hidden': 'a', '.gitignore': '*.log' },
      mobile: {
        's/same': 'a',
        's/other': 'b',
        's/more': '',
        's/eol': 'a\r\n',
        's/hidden': 'a',
        '.gitignore': 'hidden',
      },
    })
    expect((await call('ws_diff', { path: 's' })).text).toContain(
      'differs s/other\nmissing s/only\nextra s/more\nendings-differ s/eol\nidentical s/hidden\nidentical s/same',
    )
  })

  test('a folder comparison says nothing of what lies behind a link out of the root', async () => {
    const { at, call } = await setUp({ pc: { 'sub/a': 'secret', b: 'secret' }, mobile: {}, outside: { a: 'secret' } })
    await symlink(at('outside'), at('mobile', 'sub'))
    await symlink(at('outside', 'a'), at('mobile', 'b'))
    expect((await call('ws_diff', { path: '.', roots: ['pc', 'mobile'] })).text).toContain('missing b\nmissing sub/a')
  })

  test('a path that leaves its root is invalid in every tool', async () => {
    const { at, call, read } = await setUp({ pc: {}, outside: { a: 'old secret' } })
    await symlink(at('outside'), at('pc', 'link'))
    await symlink(at('outside', 'new'), at('pc', 'dangling'))
    const tools = { ws_ls: {}, ws_read: {}, ws_diff: {}, ws_grep: { pattern: 'old' }, ws_write: { content: 'x' } }
    for (const [tool, args] of Object.entries({ ...tools, ws_edit: edit() })) {
      for (const path of ['../outside/a', 'link/a', 'dangling']) {
        const { statuses } = await call(tool, { ...args, path, roots: ['pc'] })
        expect([tool, path, statuses.pc]).toEqual([tool, path, 'invalid'])
      }
    }
    expect((await call('ws_write', { path: 'link/b/c', content: 'x', roots: ['pc'] })).statuses.pc).toBe('invalid')
    expect((await call('ws_grep', { pattern: 'secret', roots: ['pc'] })).statuses.pc).toBe('no-match')
    expect((await call('ws_ls', { roots: ['pc'] })).text).toMatch(/2 paths\ndangling\nlink$/)
    expect([await read('outside', 'a'), await read('outside', 'new')]).toEqual(['old secret', undefined])
  })
})

describe('writing', () => {
  test('each copy keeps its BOM, mode and endings; other outcomes stay per root', async () => {
    const gbk = Buffer.from([0x61, 0x0a, 0x62, 0xc4, 0xe3])
    const { at, call, copies } = await setUp({
      lf: { f: 'a\nb\nc\rd' },
      crlf: { f: '\uFEFFa\r\nb\r\nc' },
      mixed: { f: 'a\r\nb\nc\r\n' },
      absent: { f: 'z' },
      twice: { f: 'a\nb a\nb' },
      none: {},
      gbk: { f: gbk },
    })
    await chmod(at('lf', 'f'), 0o751)
    const args = { path: 'f', old_string: 'a\nb', new_string: 'a\nb\n$& $$' }
    const before = await copies('f')
    expect((await call('ws_edit', { ...args, dry_run: true })).text).toMatch(/\[lf\] would-change[^]*\n\+\$& \$\$\n/)
    expect((await call('ws_edit', { ...args, atomic: true })).text).toContain('3 skipped, 1 not-found')
    expect(await copies('f')).toEqual(before)

    const { text } = await call('ws_edit', args)
    expect(text).toContain('3 changed, 1 not-found, 1 ambiguous, 1 missing, 1 unreadable')
    const changed = ['a\nb\n$& $$\nc\rd', '\uFEFFa\r\nb\r\n$& $$\r\nc', 'a\r\nb\n$& $$\nc\r\n']
    expect(await copies('f')).toEqual([...changed, ...before.slice(3)])
    expect((await stat(at('lf', 'f'))).mode & 0o777).toBe(0o751)

    await call('ws_read', { path: 'f' })
    const roots = ['lf', 'crlf', 'mixed', 'absent', 'twice', 'none', 'gbk']
    const written = await call('ws_write', { path: 'f', content: 'a\nb\nc\n', roots })
    expect(written.text).toContain('5 written, 1 created, 1 unreadable')
    expect((await copies('f')).slice(0, 3)).toEqual(['a\nb\nc\n', '\uFEFFa\r\nb\r\nc\r\n', 'a\r\nb\nc\r\n'])
    expect(await readFile(at('gbk', 'f'))).toEqual(gbk)
    expect((await call('ws_write', { path: 'f', content: 'a\nb\nc\n' })).text).toContain('6 unchanged')
  })

  test('an empty or equal old_string fails the call', async () => {
    const { call } = await setUp({ pc: { f: 'old' } })
    expect((await call('ws_edit', edit('f', { old_string: '' }))).text).toContain('old_string is empty')
    expect((await call('ws_edit', edit('f', { new_string: 'old' }))).text).toContain('are equal')
  })

  test('two roots that reach one file edit it once', async () => {
    const { at, call, read } = await setUp({ pc: { f: 'old old' }, alias: undefined })
    await symlink(at('pc'), at('alias'))
    const { text } = await call('ws_edit', edit('f', { new_string: 'old+', replace_all: true }))
    expect(text).toContain('[pc] changed · 2 replacements\n[alias] changed · The same file as in [pc].')
    expect(await read('pc', 'f')).toBe('old+ old+')
  })

  test('hard links to one file each end up edited once', async () => {
    const { at, call, copies } = await setUp({ pc: { f: 'old' }, second: {}, third: {} })
    for (const id of ['second', 'third']) await link(at('pc', 'f'), at(id, 'f'))
    expect((await call('ws_edit', edit('f', { new_string: 'old+' }))).text).toContain('3 changed')
    expect(await copies('f')).toEqual(['old+', 'old+', 'old+'])
  })

  test('a read-only root is never written, through another root either; a missing root is not made', async () => {
    const roots = { pc: { f: 'old' }, 'pc/vendor': { f: 'old' }, gone: undefined }
    const { at, call, copies } = await setUp(roots, { extras: { 'pc/vendor': { id: 'vendor', readOnly: true } } })
    await call('ws_read', { path: 'f' })
    const direct = await call('ws_write', { path: 'f', content: 'new' })
    expect(direct.statuses).toEqual({ pc: 'written', vendor: 'read-only', gone: 'missing' })
    expect((await call('ws_edit', edit('./vendor/f', { roots: ['pc'] }))).statuses).toEqual({ pc: 'read-only' })
    expect(await copies('f')).toEqual(['new', 'old', undefined])
    await expect(stat(at('gone'))).rejects.toThrow('ENOENT')
    await writeFile(groupFile, (await readFile(groupFile, 'utf8')).replace('"id": "pc"', '"readOnly": true'))
    expect((await call('ws_undo')).statuses).toEqual({ pc: 'read-only' })
  })

  test('one root outside the sandbox stops all, in a dry run too', async () => {
    const { call, copies, setMode } = await setUp(
      { pc: { f: 'old' }, mobile: { f: 'old', g: 'old' } },
      { within: 'pc' },
    )
    for (const args of [edit('f'), edit('f', { dry_run: true })]) {
      const { text, statuses } = await call('ws_edit', args)
      expect(statuses).toEqual({ pc: 'skipped', mobile: 'denied' })
      expect(text).toMatch(MARKER)
    }
    const atomic = await call('ws_edit', edit('g', { atomic: true, dry_run: true }))
    expect(atomic.statuses).toEqual({ pc: 'missing', mobile: 'denied' })
    await setMode('read-only')
    const tooNarrow = await call('ws_edit', edit('f', { sandbox_permissions: 'workspace-write', justification: 'Why' }))
    expect(tooNarrow.text).toContain('covers every file is danger-full-access')
    await call('ws_read', { path: 'f' })
    const own = await call('ws_write', { path: 'f', content: 'x', roots: ['pc'] })
    expect(own.text).toMatch(/denied under read-only mode[^]*covers every file is workspace-write/)
    expect(await copies('f')).toEqual(['old', 'old'])
  })

  test('a veto or a concurrent edit is reported, and no root is written', async () => {
    const files = { 'vetoed.txt': 'old\n', 'raced.txt': 'old\n' }
    const { call, copies } = await setUp({ pc: files, mobile: files })
    expect((await call('ws_edit', edit('vetoed.txt'))).text).toContain('[mobile] denied · Vetoed: frozen for release')
    expect((await call('ws_edit', edit('raced.txt'))).statuses).toEqual({ pc: 'skipped', mobile: 'stale' })
    expect(await copies('vetoed.txt')).toEqual(['old\n', 'old\n'])
    expect(await copies('raced.txt')).toEqual(['old\n', 'old\ntyped meanwhile\n'])
  })

  test('an atomic write that fails midway is rolled back, new files too', async () => {
    // The host cannot stage a write beside a name this long.
    const long = 'n'.repeat(250)
    const { at, call, copies } = await setUp({
      fresh: {},
      pc: { a: '\uFEFFold\r\n', 'blocked/b': 'old' },
      mobile: { [long]: 'old' },
    })
    await symlink(long, at('mobile', 'a'))
    const everywhere = { content: 'new', atomic: true, roots: ['fresh', 'pc', 'mobile'] }
    for (const path of ['a', 'blocked/b']) await call('ws_read', { path })
    const first = await call('ws_write', { path: 'a', ...everywhere })
    expect(first.statuses).toEqual({ fresh: 'skipped', pc: 'rolled-back', mobile: 'failed' })
    expect(await copies('a')).toEqual([undefined, '\uFEFFold\r\n', 'old'])
    expect((await call('ws_undo')).text).toContain('nothing-to-undo')

    const second = await call('ws_write', { path: 'blocked/b', ...everywhere })
    expect(second.statuses).toEqual({ fresh: 'rolled-back', pc: 'rolled-back', mobile: 'failed' })
    await expect(stat(at('fresh', 'blocked'))).rejects.toThrow('ENOENT')
    expect((await call('ws_edit', edit('a'))).statuses).toEqual({ fresh: 'missing', pc: 'changed', mobile: 'failed' })
  })

  test('ws_undo outlasts a restart, obeys the sandbox, and says what it could not revert', async () => {
    const old = { f: '\uFEFF😀 old\r\nb\n' }
    const { at, call, copies, setMode } = await setUp({ pc: old, touched: old, removed: old, fresh: {} })
    await call('ws_read', { path: 'f' })
    await call('ws_write', { path: 'f', content: '😁 new\nb\n', roots: ['pc', 'touched', 'removed', 'fresh'] })
    await call('ws_edit', edit('f', { old_string: 'absent' }))
    await writeFile(at('touched', 'f'), 'mine')
    await rm(at('removed', 'f'))
    await setMode('read-only')
    expect((await call('ws_undo')).text).toContain('denied under read-only mode')
    await setMode('workspace-write')

    await host.restart()
    expect((await (await conversationIn(host, at('.'))).call('ws_undo')).text).toContain('nothing-to-undo')
    const { statuses } = await call('ws_undo')
    expect(statuses).toEqual({ pc: 'reverted', touched: 'stale', removed: 'missing', fresh: 'reverted' })
    expect(await copies('f')).toEqual([old.f, 'mine', undefined, undefined])
  })
})

test('storePath moves the group file', async () => {
  await writeFile(join(home.root, 'mine.json'), '{ "groups": { "moved": { "roots": [] } } }')
  await host.restart({ patch: [{ id: 'dsh-housekeeping-workspace-merge', config: { storePath: '~/mine.json' } }] })
  const { call } = await setUp({ pc: {} })
  expect((await call('ws_groups')).text).toContain('"moved": no roots')
})

test('unloading the plugin takes its tools, prompt section and routes away', async () => {
  const { call } = await setUp({ pc: {} })
  await host.evaluate(async (ctx) => {
    const fibers = [...ctx.registry.values()].flatMap((runtime) => [...runtime.fibers])
    await fibers.find(({ name }) => name === 'dsh-housekeeping-workspace-merge').dispose()
  })
  expect((await call('ws_groups')).isError).toBe(true)
  expect(JSON.stringify(host.model.requests.at(-1).body)).not.toMatch(/ws_edit|Workspace group:/)
  expect((await host.api.fetch('/api/dsh-housekeeping/workspace-merge/groups')).ok).toBe(false)
})
