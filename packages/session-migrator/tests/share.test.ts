// Share: the packed plugins in a real DSH and Chromium, the file on its own, the command, and the double of DSH 0.2.
import { execFile } from 'node:child_process'
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { launchBrowser, openApp } from '@dsh-housekeeping/testkit/browser/index'
import { startHost02 } from '@dsh-housekeeping/testkit/host-0.2/index'
import { callTool, Home, startHost, subagent } from '@dsh-housekeeping/testkit/host/index'
import {
  buildConversation,
  snapshotDirectory,
  storeConversation,
  writeHome,
} from '@dsh-housekeeping/testkit/logs/index'
import { plantedSecrets } from '@dsh-housekeeping/transcript/tests/planted'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { INCLUDED_BY_DEFAULT } from '../src/share/protocol.ts'

const PLANTED = plantedSecrets(2).filter(({ name }) =>
  /^(?:DeepSeek in code|\.env password|Postgres URL|private key, whole)$/.test(name),
)
const HELD = 'a-key-of-no-known-shape'
const SECRETS = [HELD, ...PLANTED.flatMap(({ secrets }) => secrets)]
const HOSTILE = '<script>alert(1)</script> ![pixel](https://tracker.test/a.png)'
const built = (name) => join(import.meta.dirname, '../lib', name)

let home, host, browser, app, page, id, made

const leaksIn = (file) => SECRETS.filter((secret) => file.includes(secret))
const button = (name) => page.getByRole('button', { name, exact: true })
const box = (name) => page.getByRole('checkbox', { name })
const preview = () => page.frameLocator('iframe[title="Preview of the file"]')
const previewed = () => page.locator('[aria-busy=false] iframe').getAttribute('srcdoc')

async function openShare(title) {
  await (await app.openRowMenu(title)).getByRole('menuitem', { name: 'Share…' }).click()
  await preview().locator('main').waitFor()
}

async function saveFile() {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button('Save').and(page.locator(':enabled')).press('Enter'),
  ])
  const path = join(home.root, 'Downloads', download.suggestedFilename())
  await download.saveAs(path)
  return { path, name: download.suggestedFilename(), file: await readFile(path, 'utf8') }
}

beforeAll(async () => {
  home = await Home.create()
  const conversations = [
    { title: 'Pictures', images: 1 },
    { title: '<b>Put away</b>', archived: true, language: 'zh' },
    { title: 'Also put away', archived: true },
    { title: 'Torn', turns: 9 },
  ]
  made = (await writeHome(home, { workspaces: ['notes'], conversations })).conversations
  await writeFile(home.path('.credentials.yaml'), `LOCAL_MODEL: ${HELD}\n`, { mode: 0o600 })
  const plugins = ['session-migrator', 'session-archive', 'move-to-workspace', 'workspace-merge', 'registry-doctor']
  ;[host, browser] = await Promise.all([startHost({ home, plugins }), launchBrowser()])
  const { api, model } = host
  const files = { '.env': PLANTED.map(({ text }) => text).join('\n'), 'a.js': 'let total = 1\n' }
  const shop = await api.createWorkspace(await home.project('shop', files))
  const edit = callTool('edit', { file_path: 'a.js', old_string: 'total = 1', new_string: 'total = 2' })
  const reads = ['.env', 'a.js'].map((file_path) => callTool('read', { file_path }))
  model.on(
    'Deploy',
    reads,
    edit,
    subagent('Audit it'),
    `Acme uses ${HELD}. ${HOSTILE}\n\n\`\`\`js\nconst ${'wide'.repeat(40)} = 1\n\`\`\``,
  )
  id = await api.converse(shop, 'Deploy')
  await api.prompt(id, 'A second ask')
  app = await openApp(browser, host)
  ;({ page } = app)
  await app.expand('shop')
})
afterAll(async () => {
  await browser?.close()
  await host?.stop()
  await home?.remove()
})

test('the preview is the file, which has no secret and works alone: offline, dark, on a phone and in print', async () => {
  await openShare('Deploy')
  const marks = await preview().locator('mark.removed').count()
  expect(await app.dialog.innerText()).toMatch(new RegExp(`images are not checked.*Removals: ${marks}\\.`, 's'))
  const shown = await previewed()
  const { path, name, file } = await saveFile()
  expect([name, file === shown, leaksIn(file), marks]).toEqual(['Deploy.html', true, [], 6])
  expect(file).not.toMatch(/runtime context|powered by DeepSeek/)

  const tab = await browser.newPage({ offline: true, viewport: { width: 360, height: 640 } })
  const requests = []
  tab.on('request', (request) => requests.push(request.url()))
  await tab.goto(pathToFileURL(path).href)
  const text = () => tab.locator('main').innerText()
  const background = () => tab.evaluate(() => getComputedStyle(document.body).backgroundColor)
  expect(await text()).toContain('<script>alert(1)</script>')
  expect(await text()).not.toMatch(/-total = 1|Task from the main agent/)
  expect(await tab.evaluate(() => [document.scripts.length, document.documentElement.scrollWidth])).toEqual([0, 360])
  expect(await background()).toBe('rgb(255, 255, 255)')
  await tab.emulateMedia({ colorScheme: 'dark' })
  expect(await background()).toBe('rgb(23, 24, 27)')
  await tab.emulateMedia({ media: 'print' })
  expect(await background()).toBe('rgb(255, 255, 255)')
  expect(await text()).toMatch(/-total = 1\s+\+total = 2.*Task from the main agent/s)
  expect(requests).toEqual([pathToFileURL(path).href])
  await tab.close()
})

test('by keyboard: a word is added, a removal is found and one kept, a turn is left out, and Markdown is copied', async () => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await openShare('Deploy')
  await button('Show #1 in the preview').press('Enter')
  expect(await preview().locator('mark[data-removal="1"]').isVisible()).toBe(true)
  await page.getByRole('textbox', { name: 'Also remove a word' }).fill('acme')
  await page.keyboard.press('Enter')
  await box(/acme/).waitFor()
  await box(/API key · a-key-o…/).press('Space')
  await box('Tool calls').press('Space')
  await page.getByText('Turns: 2 of 2').press('Enter')
  await box('2. A second ask').press('Space')
  await page.getByRole('combobox', { name: 'Format' }).selectOption('Markdown')
  await preview().locator('body > pre mark').waitFor()
  const shown = await preview().locator('pre').textContent()
  await button('Copy').press('Enter')
  await page.getByText('Copied.').waitFor()
  const copied = await page.evaluate(() => navigator.clipboard.readText())
  expect(copied.replaceAll('\r\n', '\n')).toBe(shown)
  expect(copied).toMatch(
    new RegExp(`^# Deploy.*Audit it.*\\[removed: text #1\\] uses ${HELD}.*Turn 2 is left out`, 's'),
  )
  expect(copied).not.toMatch(/second ask|total = 2/)
})

test('with the removal of secrets off, it does not say that none was found', async () => {
  await openShare('Deploy')
  await box('Remove secrets').press('Space')
  await button('Show #1 in the preview').waitFor({ state: 'detached' })
  expect(await page.getByText('Nothing was found to remove').count()).toBe(0)
  await button('Cancel').click()
})

test('several are shared from the list as one file with contents', async () => {
  await app.openSettings('Conversations')
  await page.getByRole('tab', { name: /^Archived/ }).click()
  await box('Also put away').waitFor()
  await box('Select all').check()
  await page.getByRole('group', { name: 'Selected conversations' }).getByRole('button', { name: 'Share…' }).click()
  await preview().getByRole('link', { name: '<b>Put away</b>' }).click()
  expect(await preview().getByRole('heading', { level: 2 }).count()).toBe(2)
  expect((await saveFile()).name).toBe('2-conversations.html')
  expect(app.errors).toEqual([])
})

describe('the command, with DSH stopped', () => {
  let folder
  const run = (...args) =>
    new Promise((resolve) => {
      const options = {
        cwd: folder,
        env: { ...process.env, DSH_HOME: home.dir, HOME: home.root, USERPROFILE: home.root },
      }
      execFile(process.execPath, [built('cli.js'), 'share', ...args], options, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, stdout, stderr }),
      )
    })
  beforeAll(async () => {
    await host.shutdown()
    await mkdir((folder = join(home.root, 'out')))
  })

  test('writes the same file, names no secret, replaces nothing unasked and leaves the home alone', async () => {
    const before = await snapshotDirectory(home.path('sessions'))
    const [first, second] = [await run(id), await run(id, '--no-tools')]
    expect([first.code, first.stdout, second.stdout]).toEqual([
      0,
      ...['Deploy', 'Deploy-2'].map((name) => `${join(folder, name)}.html\n`),
    ])
    expect(await readFile(join(folder, 'Deploy.html'), 'utf8')).toBe(
      await readFile(join(home.root, 'Downloads/Deploy.html'), 'utf8'),
    )
    expect([first.stderr.split('\n')[0], leaksIn(first.stderr)]).toEqual(['Removals: 6.', []])
    const kept = /dsh-key, 1x \(--keep (\w+)\)/.exec(first.stderr)[1]
    const { stdout } = await run(id, '--format', 'md', '--out', '-', '--keep', kept, '--remove', 'Acme', '--turns', '1')
    expect([leaksIn(stdout), /Acme|second ask/.test(stdout)]).toEqual([[HELD], false])
    const { stderr } = await run(made[0].id, '--out', 'pictures.md')
    expect(await readFile(join(folder, 'pictures.md'), 'utf8')).toContain(
      made[0].conversation.images[0].data.toString('base64'),
    )
    expect(stderr).toContain('Images are not checked')
    expect(await snapshotDirectory(home.path('sessions'))).toEqual(before)
  })

  test('says what is wrong, and leaves no file', async () => {
    const before = await readdir(folder)
    const runs = [['nobody'], [id, '--turns', '9'], [id, '--out', 'absent/a.html'], [id, '--home', folder]]
    const failed = await Promise.all(runs.map((args) => run(...args)))
    expect(failed).toMatchObject(
      ['nobody', 'no turn 9', 'no folder', '--home'].map((cause) => ({
        code: 2,
        stderr: expect.stringContaining(cause),
      })),
    )
    expect(await readdir(folder)).toEqual(before)
  })

  test('shares what can be read of a damaged log, and exits with 1', async () => {
    const bytes = await readFile(made[3].path)
    await writeFile(made[3].path, bytes.fill(0, bytes.length >> 1, (bytes.length >> 1) + 40))
    const { code, stdout, stderr } = await run(made[3].id, 'nobody', '--out', '-')
    expect(code).toBe(1)
    expect(stdout).toMatch(/<article.*rest of this log is damaged/s)
    expect(stderr).toMatch(/only in part: 1.*Left out nobody/s)
  })
})

test.each(['zstd', 'sqlite'])('on the double of DSH 0.2 with the %s store', async (store) => {
  const newer = await startHost02({ plugins: [built('index.js')], flavour: '0.2.3', store })
  onTestFinished(() => newer.stop())
  const cwd = newer.folder('shop')
  const turns = [PLANTED[0].text]
  const sessionIds = [(await newer.createConversation({ cwd, turns, title: 'New', subagents: [{}] })).id]
  for (const version of store === 'zstd' ? [1, 2, 3, 4] : []) {
    const conversation = buildConversation({ cwd, seed: version, version, prompts: turns, subagents: 1 })
    await storeConversation(newer.home, conversation)
    sessionIds.push(conversation.id)
  }
  const json = {
    sessionIds,
    format: 'html',
    language: 'zh',
    include: INCLUDED_BY_DEFAULT,
    removeSecrets: true,
    words: [],
    keep: [],
  }
  const reply = await newer.fetch('/api/dsh-housekeeping/session-migrator/share', {
    json,
    headers: { accept: 'application/x-ndjson' },
  })
  const lines = (await reply.text())
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  const file = lines.map(({ item = '' }) => item).join('')

  // In each prompt, and in the double's answer, which repeats one.
  expect(lines.at(-1).result).toMatchObject({
    removals: [{ kind: 'api-key', count: sessionIds.length + 1 }],
    partial: [],
    leftOut: [],
  })
  expect([leaksIn(file), file.match(/<b>子代理<\/b>/g).length]).toEqual([[], sessionIds.length])
})
