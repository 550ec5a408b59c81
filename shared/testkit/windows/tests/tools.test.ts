// The ws_* tools, called by the model.
import { readdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { callTool } from '../../host/index.ts'
import { onWindows } from './scene.ts'

const dsh = onWindows()
let count = 0

const CRLF = '\uFEFFconst price = old\r\nconst 名字 = 1\r\n'
const edit = { path: 'src\\price.ts', old_string: 'old\nconst', new_string: 'new\nconst' }

/** A group with a root on each drive and a read-only one, in a file as Notepad saves it. */
async function group(length = 0) {
  const name = `app ${++count}`
  const deep = '深'.padEnd(length - `${await dsh.windows.folder('D', name)}\\\\手机`.length, 'x')
  const paths = {
    pc: await dsh.folder('C', `${name}\\PC`, { 'src/price.ts': CRLF }),
    mobile: await dsh.folder('D', `${name}\\${deep}\\手机`, { 'src/price.ts': 'const price = old\nconst b = 2\n' }),
    lib: await dsh.folder('C', `${name}\\PC\\Vendor`, { 'kit.ts': 'old' }),
  }
  const roots = [
    { id: 'pc', path: paths.pc.toLowerCase() },
    { id: 'mobile', path: `${paths.mobile.replaceAll('\\', '/')}/` },
    { id: 'lib', path: paths.lib, readOnly: true },
  ]
  const text = JSON.stringify({ version: 1, groups: { app: { roots }, other: { roots: [{ path: 'D:\\' }] } } }, null, 2)
  await writeFile(dsh.home.path('workspace-groups.json'), `\uFEFF${text.replaceAll('\n', '\r\n')}`)
  const id = await dsh.host.api.createSession({ cwd: paths.pc })
  const local = (root, file = '') => dsh.windows.local(`${paths[root]}\\${file}`)
  async function call(tool, args = {}) {
    dsh.host.model.on(`Call ${++count}.`, callTool(tool, args), 'Done.')
    return (await dsh.host.api.prompt(id, `Call ${count}.`)).toolResults[0].text
  }
  return {
    paths,
    local,
    call,
    read: (root, file = 'src\\price.ts') => readFile(local(root, file), 'utf8'),
    allowAll: () =>
      dsh.host.evaluate(
        (ctx, id) => void ctx.agents.get(id).session.append('sandbox/mode', { mode: 'danger-full-access' }),
        id,
      ),
  }
}

test.each([
  ['short', 0],
  // Windows starts no program, such as ripgrep, in a longer folder. Its files are past MAX_PATH.
  ['long', 255],
])('%s roots on two drives are listed, searched, compared, edited and put back', async (_, length) => {
  const { call, read, allowAll } = await group(length)
  await allowAll()
  expect((await call('ws_ls')).match(/price\.ts/g)).toHaveLength(2)
  expect((await call('ws_read', { path: 'SRC/Price.TS' })).match(/const price = old/g)).toHaveLength(2)
  expect(await call('ws_grep', { pattern: 'price = old$' })).toMatch(
    /2 matched[^]*\nsrc\/price\.ts:1: const price = old\n/,
  )
  expect(await call('ws_diff', { path: 'src' })).toContain('[mobile] differs')
  expect(await call('ws_edit', edit)).toContain('2 changed')
  expect([await read('pc'), await read('mobile')]).toEqual([
    CRLF.replace('old', 'new'),
    'const price = new\nconst b = 2\n',
  ])
  expect(await call('ws_undo')).toContain('2 reverted')
  expect(await read('pc')).toBe(CRLF)
})

test('the sandbox keeps an edit from the other drive, and then no root is written', async () => {
  const { call, read } = await group()
  expect(await call('ws_edit', edit)).toContain('[mobile] denied')
  expect(await read('pc')).toBe(CRLF)
  expect(await call('ws_edit', { ...edit, roots: ['pc'] })).toContain('1 changed')
})

test('ws_apply renames, creates and deletes, and is undone', async () => {
  const { call, local, paths, allowAll } = await group()
  await allowAll()
  await call('ws_read', { path: 'src/price.ts' })
  const changes = [
    { root: 'pc', path: 'src\\price.ts', rename_to: 'SRC\\Cost.ts' },
    { root: 'mobile', path: `${paths.mobile.toLowerCase()}\\src\\price.ts`, delete: true },
    { root: 'mobile', path: 'docs\\说明.md', content: 'a\n' },
  ]
  const names = async () => [
    await readdir(local('pc', 'src')),
    (await readdir(local('mobile'), { recursive: true })).sort(),
  ]
  const before = await names()
  const inCaseOnly = [{ ...changes[0], rename_to: 'src\\Price.ts' }]
  expect([await call('ws_apply', { changes: inCaseOnly }), await names()]).toEqual([
    expect.stringContaining('is this very file'),
    before,
  ])
  expect(await call('ws_apply', { changes })).toContain('1 renamed, 1 deleted, 1 created')
  expect(await names()).toEqual([['Cost.ts'], ['docs', join('docs', '说明.md'), 'src']])
  expect(await call('ws_undo')).toContain('reverted')
  expect(await names()).toEqual(before)
})

test('no other spelling writes to a read-only root or leaves a root', async () => {
  const { call, local, read, paths, allowAll } = await group()
  await allowAll()
  await call('ws_read', { path: 'vendor/kit.ts' })
  for (const path of [
    'VENDOR\\kit.ts',
    'Vendor.\\kit.ts',
    '..\\out.txt',
    'D:out.txt',
    '\\out.txt',
    `${paths.pc}\\..\\out.txt`,
  ]) {
    expect(await call('ws_write', { path, content: 'new', roots: ['pc'] })).toMatch(
      /\[pc\] (read-only|invalid)|invalid-path/,
    )
  }
  expect([await read('lib', 'kit.ts'), await readdir(local('pc', '..'))]).toEqual(['old', ['PC']])
})

test.each(['NUL', 'con.txt', 'aux\\a.ts', 'src\\price.ts:stream', 'dot.', 'space ', 'a?b'])(
  'the name "%s", which other programs could not open, is refused',
  async (path) => {
    const { call, local, allowAll } = await group()
    await allowAll()
    const before = await readdir(local('pc'), { recursive: true })
    expect(await call('ws_write', { path, content: 'new', roots: ['pc'] })).toMatch(/invalid/)
    expect(await readdir(local('pc'), { recursive: true })).toEqual(before)
  },
)

test('a file that another program holds stops an atomic edit in every root', async () => {
  const { call, local, read, allowAll } = await group()
  await allowAll()
  {
    await using _ = await dsh.windows.holdOpen(local('mobile', 'src\\price.ts'))
    expect(await call('ws_edit', { ...edit, atomic: true })).toContain('[mobile] failed')
    expect(await read('pc')).toBe(CRLF)
  }
  expect(await call('ws_edit', edit)).toContain('2 changed')
})
