// The two commands, as installed in the profile.
import { cp, readdir, readFile, writeFile } from 'node:fs/promises'
import { beforeAll, describe, expect, test } from 'vitest'
import { Home } from '../../host/index.ts'
import { snapshotDirectory, storedTree, writeHome } from '../../logs/index.ts'
import { IS_NATIVE } from '../index.ts'
import { LONG, onWindows, whole } from './scene.ts'

const dsh = onWindows()
let shop, id

const cliOf = (plugin) => dsh.home.path('profiles/web/node_modules/@dsh-housekeeping', plugin, 'lib/cli.js')

async function command(plugin, ...args) {
  const { code, output } = await dsh.windows.run(dsh.home, cliOf(plugin), ...args, '--json')
  expect(output, `the output after exit code ${code}`).toMatch(/^\{/)
  return { exit: code, ...JSON.parse(output) }
}

beforeAll(async () => {
  shop = await dsh.workspace('D', `${LONG}\\商店`)
  id = await dsh.conversation(shop, '结账页面')
})

describe('dsh-session-migrator', () => {
  const migrator = (...args) => command('session-migrator', ...args)

  test('backs up to a long path on another drive beside a running DSH, adds what is new, and prunes', async () => {
    const folder = await dsh.windows.folder('D', ...LONG.split('\\'), '备份 2027')
    const doomed = await dsh.conversation(shop, 'Doomed')
    expect(await migrator('backup', folder)).toMatchObject({ exit: 0, conversations: 2, copied: 2, remarks: [] })
    await dsh.continued(id)
    expect(await dsh.mover('delete', { sessionId: doomed })).toMatchObject({ ok: true })
    {
      await using _ = await dsh.windows.holdOpen((await storedTree(dsh.home.dir, id))[0].path)
      // The command and the page are one computer, however the folder and the home are spelt.
      expect(await dsh.migrator('backup', { folder: folder.toLowerCase() })).toMatchObject({ ok: true, copied: 1 })
    }
    const home = dsh.windows.path(dsh.home.dir).toUpperCase()
    expect(await migrator('backup', `${folder}\\`, '--home', home)).toMatchObject({ exit: 0, copied: 0 })
    expect((await migrator('list', folder)).computers).toMatchObject([{ isThis: true, kept: [{ sessionId: doomed }] }])
    expect(await migrator('prune', folder, doomed)).toMatchObject({ exit: 0, removed: [{ sessionId: doomed }] })
    expect(await migrator('verify', folder)).toMatchObject({ exit: 0, computers: 1, conversations: 1, remarks: [] })
  })

  test.each(['CON', 'a: b? "c" <d> \\ e.'])(
    'shares "%s" under a name that Windows allows, without the user',
    async (title) => {
      const user = await dsh.host.evaluate(() => process.env.USERPROFILE)
      const spellings = [user, user.toLowerCase(), user.replaceAll('\\', '/'), JSON.stringify(user).slice(1, -1)]
      const shared = await dsh.host.api.converse(shop, 'Share')
      await dsh.host.api.prompt(shared, spellings.map((path) => `See ${path}\\notes.txt`).join('\r\n'))
      await dsh.host.api.rename(shared, title)
      await dsh.host.evaluate((ctx, id) => ctx.sessions.flush(ctx.sessions.get(id)), shared)
      const folder = await dsh.windows.folder('D', `分享 ${title.length}`)
      const ran = await dsh.windows.run(
        dsh.home,
        cliOf('session-migrator'),
        'share',
        shared,
        '--format',
        'md',
        '--out',
        folder,
      )
      expect(ran).toMatchObject({ code: 0 })
      const [name] = await readdir(dsh.windows.local(folder))
      expect(name).toMatch(/^(?!con\.)[^<>:"\\|?*]+\.md$/i)
      const text = await readFile(dsh.windows.local(`${folder}\\${name}`), 'utf8')
      expect(text.match(/notes\.txt/g).length).toBeGreaterThanOrEqual(spellings.length)
      expect(text).not.toMatch(new RegExp(`users\\W+${user.split('\\').at(-1)}`, 'i'))
      expect(await dsh.mover('delete', { sessionId: shared })).toMatchObject({ ok: true })
    },
  )

  test('refuses a backup folder inside the home, in any case', async () => {
    const inside = `${dsh.windows.path(dsh.home.path('sessions')).toUpperCase()}\\backup`
    expect(await migrator('backup', inside)).toMatchObject({ exit: 2, ok: false })
    expect(await readdir(dsh.home.path('sessions'))).not.toContain('backup')
  })
})

describe('dsh-registry-doctor', () => {
  const doctor = (...args) => command('registry-doctor', ...args)
  const registry = () => dsh.home.path('storages/workspace.json')

  test('refuses to repair under a running DSH, with --force and however the home is spelt', async () => {
    const home = dsh.windows.path(dsh.home.dir)
    const running = { exit: 2, code: 'dsh-running', message: expect.stringContaining('quit from the tray') }
    expect(await doctor('--fix')).toMatchObject(running)
    expect(await doctor('--fix', '--force', '--home', `${home.toUpperCase().replaceAll('\\', '/')}/`)).toMatchObject(
      running,
    )
    expect(await doctor('--undo', '--force')).toMatchObject(running)
    expect(await doctor('--deep')).toMatchObject({ exit: 0, logs: 2 })
  })

  test('without a plugin of ours in it, a running DSH is still never taken for a stopped one', async () => {
    const home = await dsh.windows.home('bare')
    await using _ = await dsh.windows.host({ home })
    // Windows lists the process but not its home. Wine has no PowerShell to list it with.
    const message = expect.stringContaining(IS_NATIVE ? 'may be DSH' : 'list of processes could not be read')
    expect(await doctor('--fix', '--home', dsh.windows.path(home.dir))).toMatchObject({
      code: 'dsh-maybe-running',
      message,
    })
  })

  test('once DSH has ended, repairs a workspace list that Notepad saved, unless it is held, and undoes that', async () => {
    await dsh.host.kill()
    const saved = `\uFEFF${(await readFile(registry(), 'utf8')).replaceAll('\n', '\r\n')}`
    await writeFile(registry(), saved)
    {
      await using _ = await dsh.windows.holdOpen(registry())
      expect(await doctor('--fix', '--force')).toMatchObject({
        ok: false,
        message: expect.stringMatching(/another program/i),
      })
      expect(await readFile(registry(), 'utf8')).toBe(saved)
    }
    const repaired = { exit: 0, repaired: [{ code: 'registry-encoding' }] }
    expect(await doctor('--fix', '--force')).toMatchObject(repaired)
    expect(await doctor('--undo', '--force')).toMatchObject({ exit: 0 })
    expect(await readFile(registry(), 'utf8')).toBe(saved)
    expect(await doctor('--fix', '--force')).toMatchObject(repaired)
    await dsh.host.restart()
    expect(await dsh.continued(id)).toEqual(whole(shop.path))
  })

  test('leaves every log of a home that was copied from Linux as it is', async () => {
    await using original = await Home.create()
    await writeHome(original, { workspaces: ['shop', '笔记'], conversations: [{ subagents: 1 }, {}] })
    const copy = await dsh.windows.home('copied')
    await cp(original.dir, copy.dir, { recursive: true })
    const before = await snapshotDirectory(copy.path('sessions'))
    expect(await doctor('--deep', '--fix', '--force', '--home', dsh.windows.path(copy.dir))).toMatchObject({
      exit: 0,
      logs: 3,
    })
    expect(await snapshotDirectory(copy.path('sessions'))).toEqual(before)
  })
})
