// "Test on this DSH" in the real DSH, with all five plugins and a home that is in use.
import { existsSync } from 'node:fs'
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { launchBrowser, openApp } from '@dsh-housekeeping/testkit/browser/index'
import { allPlugins, Home, installedDsh, startHost } from '@dsh-housekeeping/testkit/host/index'
import { writeHome } from '@dsh-housekeeping/testkit/logs/index'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { contentOf, failuresIn, ROUTE } from './scene.ts'

let home, host, browser, written, before

const run = async () => (await host.api.post(ROUTE, {})).json()
const settled = () => expect.poll(() => contentOf(home.dir).catch(() => {}), { timeout: 60_000 })
const workspaceTitles = async () => (await host.api.workspaces()).map(({ title }) => title).sort()

/** Replaces a member of a service, by its path, for one run. `stand` is source text, and may use `real`. */
async function runWith(path: string, stand: string) {
  await host.evaluate(
    (ctx, path, stand) => {
      const [service, ...keys] = path.split('.')
      const key = keys.pop()
      const owner = keys.reduce(
        (found, name) => found[name],
        ctx[service][Symbol.for('cordis.original')] ?? ctx[service],
      )
      const own = Object.getOwnPropertyDescriptor(owner, key)
      // oxlint-disable-next-line typescript/no-implied-eval -- a function cannot travel as JSON
      owner[key] = new Function('real', `return ${stand}`)(owner[key])
      globalThis.putBack = () => (own ? Object.defineProperty(owner, key, own) : delete owner[key])
    },
    path,
    stand,
  )
  return run().finally(() => host.evaluate(() => void globalThis.putBack()))
}

beforeAll(async () => {
  home = await Home.create()
  written = await writeHome(home, {
    workspaces: ['shop', '机密 project'],
    conversations: [{ title: 'Mine', subagents: 2 }, { archived: true }, { ungrouped: true }, { images: 1 }],
  })
  for (const { path } of written.workspaces) await writeFile(join(path, 'README.md'), '')
  ;[host, browser] = await Promise.all([startHost({ home, plugins: allPlugins() }), launchBrowser()])
  await host.api.fetch('/api/dsh-housekeeping/registry-doctor/start').then((reply) => reply.json())
  await run()
  before = await contentOf(home.dir)
})
afterAll(async () => {
  await Promise.all([host?.stop(), browser?.close()])
  await home?.remove()
})

test('it passes without a model, and leaves every file as it was', async () => {
  const report = await run()
  expect(failuresIn(report)).toEqual({})
  expect(report).toMatchObject({ passed: true, versions: { dsh: installedDsh().version }, store: 'v0 zstd' })
  expect(await contentOf(home.dir)).toEqual(before)
  expect(JSON.stringify(before)).not.toMatch(/self-test|dsh-housekeeping test/)
  expect(host.model.requests).toEqual([])
  expect(await host.evaluate((ctx) => ctx.sessions.list().length)).toBe(0)
})

test.each([
  ['workspaceRegistry.enqueueOperation', 'undefined', { begin: /no way to unarchive/ }],
  ['sessionPersistence.locate', '() => undefined', { begin: /does not keep one file per conversation/ }],
  [
    'workspaceRegistry.indexHeader',
    'async function (header) { if (!this.headers.has(header.id)) await real.call(this, header) }',
    { keepId: /cannot attach session <id> to workspace …$/ },
  ],
  ['sessionPersistence.coordinator.serialize', '(id, task) => task()', { release: /held.loaded is true/ }],
  [
    'workspaceRegistry.setState',
    `function (state) {
      return real.call(this, { ...state, archivedSessionIds: [...new Set([...this.archivedSessionIds, ...state.archivedSessionIds])] })
    }`,
    { archive: /restored.archived is true/, cleanup: /samples.left/ },
  ],
])('it fails when %s is gone or misbehaves', async (member, stand, failures) => {
  const report = await runWith(member, stand)
  const expected = Object.entries(failures).map(([name, pattern]) => [name, expect.stringMatching(pattern)])
  expect(failuresIn(report)).toMatchObject(Object.fromEntries(expected))
  expect(report.passed).toBe(false)
  // What it could not clear then, the next test does.
  if ('cleanup' in failures) await run()
  expect(await contentOf(home.dir)).toEqual(before)
})

test("an error about a conversation of the user's is reported without its path", async () => {
  const stray = join(dirname(written.conversations[1].path), 'session.jsonl')
  await writeFile(stray, '')
  const report = await run().finally(() => rm(stray))
  expect(failuresIn(report).title).toMatch(/^DSH failed with: .*…$/)
  expect(host.output).toContain(dirname(stray))
  expect(JSON.stringify(report)).not.toMatch(/projects|shop|机密|~673A|dsh-housekeeping-\w{6}/)
  expect(await contentOf(home.dir)).toEqual(before)
})

// Counted in writes of the registry: with one workspace made, and within a change.
test.each(process.env.CRASH_AT?.split(',').map(Number) ?? [2, 22])('a crash at write %i leaves nothing', async (at) => {
  await host.evaluate((ctx, left) => {
    ctx.on(
      'domain/changed',
      ({ domain }) => domain === 'workspace' && --left === 0 && process.kill(process.pid, 'SIGKILL'),
    )
  }, at)
  await expect(run()).rejects.toThrow(/hang up|ECONNRESET/)
  expect(await readdir(home.path('housekeeping/self-test'))).toHaveLength(1)
  await host.restart()
  await settled().toEqual(before)
})

test.each([
  ['light', 'en', 1280, 'Doctor', 'Test on this DSH', 'This DSH passed every step', 'Copy report'],
  ['dark', 'zh', 640, '诊断', '在此 DSH 上测试', '此 DSH 通过了所有步骤', '复制报告'],
] as const)('the page runs it by keyboard, in %s %s', async (theme, language, width, page, start, passed, copy) => {
  await using app = await openApp(browser, host, { theme, language })
  await app.page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  // DSH gives its composer the focus once it has started, wherever the focus is by then.
  await app.page.locator('textarea:focus').waitFor()
  const dialog = await app.openSettings(page)
  await app.page.setViewportSize({ width, height: 900 })
  await dialog.getByRole('button', { name: start }).press('Enter')
  await dialog.getByText(passed).waitFor({ timeout: 60_000 })
  await app.page.keyboard.press('Tab')
  await app.page.keyboard.press('Enter')
  await dialog.getByRole('button', { name: copy }).waitFor({ state: 'detached' })
  expect(JSON.parse(await app.page.evaluate(() => navigator.clipboard.readText()))).toMatchObject({ passed: true })
  expect(await dialog.locator('[data-outcome=passed]').count()).toBe(13)
  if (process.env.SCREENSHOTS)
    await app.page.screenshot({ path: join(process.env.SCREENSHOTS, `self-test-${language}.png`) })
  await expect
    .poll(() => app.page.locator('[role=treeitem]').allTextContents())
    .not.toContainEqual(expect.stringContaining('dsh-housekeeping'))
  await expect.poll(() => app.page.locator('.dshhk-move-to-workspace-missing').count()).toBe(0)
  expect(app.errors).toEqual([])
})

test('what a person has written in a temporary workspace is kept', async () => {
  const trial = home.path('housekeeping/self-test/00000000-0000-4000-8000-0000000000')
  for (const folder of ['first', 'second']) await mkdir(join(trial, folder), { recursive: true })
  const [first, second] = [
    await host.api.createWorkspace(join(trial, 'first')),
    await host.api.createWorkspace(join(trial, 'second')),
  ]
  const theirs = await host.api.converse(first, 'Typed here by mistake')
  await host.api.createSession(second)
  expect(failuresIn(await run())).toEqual({})
  expect(await workspaceTitles()).toEqual(['first', 'shop', '机密 project'])
  expect(await host.api.session(theirs)).toMatchObject({ title: 'Typed here by mistake' })
  expect([first, second].map(({ path }) => existsSync(path))).toEqual([true, false])
})
