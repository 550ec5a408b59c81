// Repairs while the real DSH runs, with all five plugins, in Chromium.
import { appendFile, cp, mkdir, readFile, rename } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { launchBrowser, openApp } from '@dsh-housekeeping/testkit/browser/index'
import { startHost } from '@dsh-housekeeping/testkit/host/index'
import { readLog } from '@dsh-housekeeping/testkit/logs/index'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { REPORTED, rewindMarker, ROWS, saidIn } from './damages.ts'
import { asLog, createScene, put } from './scene.ts'

const PLUGINS = ['move-to-workspace', 'session-migrator', 'workspace-merge', 'session-archive', 'registry-doctor']
const HEADLESS = 'Plan the mobile release'
const TITLES = [HEADLESS, 'Two windows', 'Rewound', ...Object.keys(REPORTED)]
let scene, host, browser, app, logOf

const call = async (route, body) => (await host.api.post(`/api/dsh-housekeeping/registry-doctor/${route}`, body)).json()
const card = (text) => app.page.locator('.dshhk-registry-doctor-group').filter({ hasText: text })
const settled = () => app.dialog.getByRole('button', { name: 'Deep check' }).waitFor()

/** Until the quick check that the page starts with has answered, this button may turn into Cancel under the click. */
async function checkDeeply() {
  await app.dialog.locator('.dshhk-registry-doctor-verdict').waitFor()
  await app.dialog.getByRole('button', { name: 'Deep check' }).click()
}

async function picture(name, { page } = app) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `doctor-${name}.png`) })
}

beforeAll(async () => {
  const prompts = ['First question', 'Second question', 'Third question']
  scene = await createScene([
    ...TITLES.map((title) => ({ title, prompts, workspace: 'shop' })),
    { title: 'On a disk', workspace: 'notes' },
  ])
  logOf = Object.fromEntries(scene.logs.map((log) => [log.title, log]))
  for (const [title, { apply }] of Object.entries(REPORTED)) await apply(scene, logOf[title])
  await rewindMarker(scene, logOf.Rewound)
  await ROWS['a second writer with a turn of its own'].apply(scene, logOf['Two windows'])
  const { path, header, rows } = logOf[HEADLESS]
  await put(path, asLog(header, rows.slice(rows.findIndex(({ type }) => type === 'turn/end') + 1)))
  await rename(scene.workspaces[1].path, `${scene.workspaces[1].path}-away`)
  ;[host, browser] = await Promise.all([startHost({ home: scene.home, plugins: PLUGINS }), launchBrowser()])
  app = await openApp(browser, host)
})
afterAll(async () => {
  await Promise.all([host?.stop(), browser?.close()])
  await scene?.home.remove()
})

test('the page and the command find each kind that users have reported', async () => {
  const expected = {
    [HEADLESS]: 'seq-gap',
    'Two windows': 'seq-repeated',
    Rewound: 'cannot-compact',
    ...Object.fromEntries(Object.entries(REPORTED).map(([title, { code }]) => [title, code])),
  }
  const { stdout } = await scene.cli('--full', '--json')
  for (const { findings } of [await call('check', { deep: true }), JSON.parse(stdout)]) {
    const found = findings.filter(({ title }) => TITLES.includes(title)).map(({ title, code }) => [title, code])
    expect([found.length, Object.fromEntries(found)]).toEqual([TITLES.length, expected])
  }
})

test('a conversation that will not open is repaired with one click, which can be undone', async () => {
  const { path } = logOf[HEADLESS]
  const damaged = await readFile(path)
  await app.expand('shop')
  await app.page.getByRole('button', { name: /^Show \d+ more/ }).click()
  await app.openConversation(HEADLESS)
  await app.page
    .getByText(/seq gap/)
    .first()
    .waitFor()
  const page = await app.openSettings('Doctor')
  await checkDeeply()
  await card(HEADLESS).getByText('A repair keeps: 2 of 3 turns whole; 1 lost').waitFor()
  await settled()
  await page.getByRole('button', { name: 'Check again' }).click()
  await settled()
  expect(await page.getByText('Faults found: 10').count()).toBe(1)
  expect(await page.getByText('Quit DSH').filter({ visible: true }).count()).toBe(0)
  await picture('page')

  await card(HEADLESS).getByRole('button', { name: 'Repair' }).press('Enter')
  await page.getByText('Faults found: 9').waitFor()
  await page.getByText('Kept: 2 of 3 turns whole; 1 lost').waitFor()
  await picture('repaired')
  await settled()
  await page.getByRole('button', { name: 'Undo', exact: true }).press('Enter')
  await page.getByText('Faults found: 10').waitFor()
  expect(await readFile(path)).toEqual(damaged)

  await settled()
  await card(HEADLESS).getByRole('button', { name: 'Repair' }).click()
  await page.getByText('Faults found: 9').waitFor()
  await app.page.keyboard.press('Escape')
  await app.page.getByText('Third question').waitFor()
  await app.page.getByText('Part of this conversation is missing here').waitFor()
  await app.send('Go on')
  await app.page.getByText('Done: Go on').waitFor()
  await picture('gap')
  await app.row(HEADLESS).waitFor()
  await host.api.idle(logOf[HEADLESS].id)

  await app.openSettings('Doctor')
  await page.getByText('Faults found: 9').waitFor()
  await page.getByRole('button', { name: 'Undo repair' }).click()
  await page
    .getByRole('alert')
    .getByText(/The saved original is .*session\.jsonl\.zstd/)
    .waitFor()
})

test.each([
  ['dark', 'en', 'Doctor', 'Choose a preset', 1280],
  ['light', 'zh', '诊断', '选择预设', 640],
] as const)('the choices show in %s %s', async (theme, language, name, preset, width) => {
  await using other = await openApp(browser, host, { theme, language })
  const page = await other.openSettings(name)
  await other.page.setViewportSize({ width, height: 800 })
  await page.getByLabel(preset).scrollIntoViewIfNeeded()
  await picture(`choices-${language}`, other)
  expect(await page.innerText()).toMatch(language === 'zh' ? /修复可保留：3 轮中有 3 轮完整/ : /A repair keeps: 3 of 3/)
  expect(other.errors).toEqual([])
})

test('an unknown event is skipped, and a preset switched, only on request', async () => {
  const asked = ['Event of a later DSH', 'Preset that is gone']
  const { repaired, failed } = await call('repair', { sessionIds: TITLES.slice(1).map((title) => logOf[title].id) })
  expect([repaired.length, failed.map(({ title }) => title)]).toEqual([7, ['Rewound', ...asked]])
  await app.dialog.getByRole('button', { name: 'Check again' }).click()
  await app.dialog.getByText('Faults found: 2').waitFor()
  await card(asked[0]).getByText('From a terminal').click()
  expect(await card(asked[0]).locator('details code').innerText()).toMatch(/--fix --mark-ignorable=model\/selection$/)
  await card(asked[0]).getByRole('button', { name: 'Skip them' }).click()
  await app.dialog.getByText('Faults found: 1').waitFor()
  await settled()
  await card(asked[1]).getByLabel('Choose a preset').selectOption('minimal')
  await card(asked[1]).getByRole('button', { name: 'Switch' }).click()
  await app.dialog.getByText('Nothing stops DSH from starting').waitFor()
  expect((await readLog(logOf[asked[1]].path)).header.agentPreset).toBe('minimal')
})

test('a folder that was absent at the start and has returned gets its conversations back', async () => {
  await card('folder is missing').getByText('Fix: Connect its drive. If it was renamed').waitFor()
  await rename(`${scene.workspaces[1].path}-away`, scene.workspaces[1].path)
  await settled()
  await app.dialog.getByRole('button', { name: 'Check again' }).click()
  await card('On a disk').getByRole('button', { name: 'Regroup (1)' }).click()
  await app.page.getByText('Conversations put in their workspaces: 1.').waitFor()
  await app.page.keyboard.press('Escape')
  await app.expand('notes')
  await expect.poll(() => app.rowTitles('notes')).toEqual(['On a disk'])
})

test('backups are listed with their sizes, and can be removed', async () => {
  await mkdir(scene.home.path('housekeeping/elsewhere'))
  expect(await call('remove-backups', { names: ['../elsewhere'] })).toMatchObject({ code: 'backup-unknown' })
  const page = await app.openSettings('Doctor')
  const newest = page.getByRole('list', { name: 'Backups from repairs' }).getByRole('listitem').first()
  expect(await newest.innerText()).toMatch(/Preset that is gone\n.* · [\d.]+ ?kB/i)
  await newest.scrollIntoViewIfNeeded()
  await picture('backups')
  await page.getByRole('button', { name: /^Remove all/ }).click()
  await app.page
    .getByRole('dialog', { name: /^Remove 11 backups/ })
    .getByRole('button', { name: 'Remove' })
    .click()
  await app.page.getByText('None. Each repair saves').waitFor()
})

test('after a restart each one shows every word, and goes on', async () => {
  await host.restart()
  await app.reload()
  app.errors.length = 0
  const members = new Set((await host.api.workspaces())[0].sessionIds)
  const titles = (await host.api.sessions())
    .filter(({ sessionId, blank }) => members.has(sessionId) && !blank)
    .map(({ title }) => title)
  expect(titles.sort()).toEqual([...TITLES, 'Two windows'].sort())
  for (const title of Object.keys(REPORTED)) {
    const { id, rows } = logOf[title]
    expect(saidIn(await host.api.history(id)).map(withoutIds)).toEqual(
      expect.arrayContaining(saidIn(rows).map(withoutIds)),
    )
    expect(await host.api.prompt(id, 'Go on')).toMatchObject({ reason: 'completed' })
  }
  await app.expand('shop')
  await app.page.getByRole('button', { name: /^Show \d+ more/ }).click()
  for (const title of ['Repeated call id', 'Repeated message id']) {
    await app.openConversation(title)
    await app.page.getByText('Third question').waitFor()
  }
  expect(app.errors).toEqual([])
})

const withoutIds = (words) => words.replace(/call_\w+/g, '')

test('a repair that leaves a fault does not say that the conversation is repaired', async () => {
  await using twice = await createScene([{ title: `Two faults ${'and a long name '.repeat(5)}`.trim() }], {
    seed: 'twice',
  })
  const [log] = twice.logs
  await REPORTED['Event of a later DSH'].apply(twice, log)
  await appendFile(log.path, Buffer.alloc(4096))
  await host.shutdown()
  await cp(dirname(log.directory), scene.home.path('sessions', basename(dirname(log.directory))), { recursive: true })
  await host.restart()
  await app.reload()
  const page = await app.openSettings('Doctor')
  await checkDeeply()
  await card('does not decode').getByRole('button', { name: 'Repair' }).click()
  await page.getByText(/^“Two faults.*…” was repaired in part/).waitFor()
  await settled()
  await picture('partly')
  expect(await card('Two faults').getByRole('button').allInnerTexts()).toContain('Skip them')
})
