// Search and the reader: the packed plugins in a real DSH, by their routes and in Chromium.
import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { readdir, readFile, rm, stat, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { lockHome } from '@dsh-housekeeping/core/operation'
import { launchBrowser, openApp } from '@dsh-housekeeping/testkit/browser/index'
import { callTool, Home, startHost } from '@dsh-housekeeping/testkit/host/index'
import { writeHome } from '@dsh-housekeeping/testkit/logs/index'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { realClient } from './client.ts'

const nested = (depth) => JSON.parse(`${'['.repeat(depth)}${']'.repeat(depth)}`)
const said = (text, more) => ({
  role: 'user',
  id: text,
  content: [{ type: 'text', text }],
  source: { kind: 'user' },
  ...more,
})

const CONVERSATIONS = {
  Active: { archived: false, prompts: ['A quokka at large'] },
  Archived: { prompts: ['A quokka put away'] },
  Trashed: { prompts: ['A quokka thrown out'] },
  Apart: { prompts: ['First a wombat', 'Then a numbat', 'A numbat and a wombat, and a bilby', 'Last a potoroo'] },
  Tree: { images: 1, subagents: [{ title: 'Inner', prompts: ['A dugong from deep below'] }] },
  Long: { archived: false, bytes: 9e6, prompts: ['An early echidna'] },
  Oversized: {
    prompts: ['A cassowary before it'],
    extraEvents: () =>
      [said('x', { deep: nested(1500) }), said('A kookaburra after it')].map((data) => ({
        type: 'user/message',
        data,
      })),
  },
  Deleted: { archived: false, prompts: ['A thylacine'], subagents: [{ prompts: ['A thylacine too'] }] },
  Raced: { prompts: ['A moa'] },
  ByHand: { prompts: ['A dodo'] },
  Moved: { archived: false, prompts: ['A galah'] },
}

let home, host, api, client, made, shop, other

const search = (q, scope = 'all') => client.get('search', { q, in: scope })
const titles = async (q, scope) => (await search(q, scope)).sessions.map(({ title }) => title).sort()
const folder = () => home.path('housekeeping', 'search')
const fileOf = (id) => join(folder(), createHash('sha256').update(id).digest('hex'))

async function keptText() {
  const names = await readdir(folder()).catch(() => [])
  return (await Promise.all(names.map((name) => readFile(join(folder(), name), 'utf8').catch(() => '')))).join('\n')
}

beforeAll(async () => {
  home = await Home.create()
  const names = Object.keys(CONVERSATIONS)
  const written = await writeHome(home, {
    workspaces: ['shop', 'other'],
    defaults: { archived: true, workspace: 'shop' },
    conversations: names.map((title) => ({ title, ...CONVERSATIONS[title] })),
  })
  made = Object.fromEntries(written.conversations.map((conversation, at) => [names[at], conversation]))
  host = await startHost({
    home,
    plugins: ['session-archive', 'move-to-workspace', 'session-migrator', 'workspace-merge', 'registry-doctor'],
  })
  api = host.api
  ;[shop, other] = await api
    .workspaces()
    .then((all) => ['shop', 'other'].map((name) => all.find(({ title }) => title === name)))
  client = realClient(host)
  await client.each('trash', [made.Trashed.id])
})
afterAll(async () => {
  await host?.stop()
  await home?.remove()
})

test('nothing is written while a change has the lock, nor afterwards for a log that has gone', async () => {
  const unlock = await lockHome(home.dir)
  expect(await titles('moa')).toEqual(['Raced'])
  await rm(dirname(made.Raced.path), { recursive: true })
  expect(await keptText()).toBe('')
  unlock()
  await expect.poll(keptText).toContain('A quokka thrown out')
  await expect.poll(() => Object.values(made).filter(({ id }) => !existsSync(fileOf(id)))).toEqual([made.Raced])
})

describe('finding', () => {
  test('each place is searched alone, or all at once', async () => {
    expect(await Promise.all(['active', 'archive', 'trash'].map((scope) => titles('quokka', scope)))).toEqual([
      ['Active'],
      ['Archived'],
      ['Trashed'],
    ])
    const { sessions } = await search('quokka')
    expect(sessions.map((hit) => `${hit.title} ${hit.in} ${!!hit.itemId}`).sort()).toEqual([
      'Active active false',
      'Archived archive false',
      'Trashed trash true',
    ])
    expect(await client.titlesFound('quokka')).toEqual(['Archived'])
  })

  test('words match in any order and in different messages, and the message with all of them is shown', async () => {
    expect((await search('wombat numbat')).sessions).toMatchObject([
      { snippets: ['A numbat and a wombat, and a bilby'] },
    ])
    expect((await search('potoroo bilby apart')).sessions[0].snippets).toHaveLength(2)
    expect(await titles('wombat quokka')).toEqual([])
    expect(await titles('"wombat numbat"')).toEqual([])
    expect(await titles('"numbat and a wombat"')).toEqual(['Apart'])
  })

  test.each([
    'user/message',
    '"type"',
    'surfaceOp',
    'file_path',
    '<content>',
    '"coding agent"',
    '"Background subagent"',
    ' ',
  ])('%j is not in the chat', async (q) => expect(await titles(q)).toEqual([]))

  test('an answer is found as the chat shows it, with the commands and paths of its calls', async () => {
    const answer = 'Please use `npm ci`; it’s **much** [safer](https://example.test/hidden). 先安装依赖'
    host.model.on(
      'Set up',
      callTool('bash', { command: 'echo frozen-lockfile', description: 'Install' }),
      callTool('read', { file_path: 'docs/setup-guide.md' }),
      answer,
    )
    await api.converse(shop, 'Set up')
    for (const q of ['"use npm ci"', "it's", '"much safer"', '安装依赖', 'frozen-lockfile', 'docs\\setup-guide']) {
      expect([q, await titles(q, 'active')]).toEqual([q, ['Set up']])
    }
    expect((await search('"use npm ci"')).sessions[0].snippets).toEqual([
      'Please use npm ci; it’s much safer. 先安装依赖',
    ])
    expect(await titles('example.test/hidden')).toEqual([])
  })

  test('a message is found as soon as it is sent, also while it waits its turn', async () => {
    const held = host.model.hold('A platypus')
    const turn = await api.send(made.Active.id, 'A platypus')
    expect(await titles('platypus')).toEqual(['Active'])
    await held.reached
    const next = await api.send(made.Active.id, 'A bandicoot')
    const [{ places }] = (await search('bandicoot')).sessions
    expect((await client.get('transcript', { id: made.Active.id })).messages[places[0].index]).toMatchObject({
      text: 'A bandicoot',
      queued: true,
    })
    held.release()
    await Promise.all([turn.finished(), next.finished()])
    await expect
      .poll(async () => (await search('bandicoot')).sessions[0].snippets)
      .toEqual(['A bandicoot', 'Done: A bandicoot'])
  })

  test('a hit in a subagent opens there, and the model’s prompt is not the user’s', async () => {
    const [{ id, places }] = (await search('dugong')).sessions
    const { messages, html } = await client.get('transcript', { id, sessionId: places[0].sessionId })
    expect(messages[places[0].index]).toMatchObject({ role: 'agent', text: 'A dugong from deep below' })
    expect(html).not.toContain('<b>You</b>')
  })

  test('a row too large to parse is reported, and what is around it is found and read', async () => {
    const { sessions, unreadable } = await search('cassowary kookaburra')
    expect([sessions.map(({ title }) => title), unreadable]).toEqual([['Oversized'], [made.Oversized.id]])
    const { html, damaged } = await client.get('transcript', { id: made.Oversized.id })
    expect([damaged, /cassowary.*too large to show.*kookaburra/s.test(html)]).toEqual([true, true])
  })

  test('the reader’s images are served, and nothing that claims another type', async () => {
    const { html } = await client.get('transcript', { id: made.Tree.id })
    const address = `/${/<img[^>]* src="([^"]+)"/.exec(html)[1]}`
    expect(Buffer.from(await (await api.fetch(address)).arrayBuffer())).toEqual(made.Tree.conversation.images[0].data)
    expect((await api.fetch(address.replace('png', 'svg%2Bxml'))).status).toBe(404)
  })
})

test('on the page, a hit opens at its message, which reads as in the chat', async () => {
  const command = `echo ${'and so on '.repeat(20)}\necho wallaby`
  const answer = 'Run `npm test` now <img src=x onerror=alert(1)>\n\n| a |\n|---|\n| b |\n\n```js\nconst a = 1\n```'
  host.model.on('Check', callTool('bash', { command, description: 'Check' }), answer)
  await api.prompt(made.Long.id, 'Check')
  await using browser = await launchBrowser()
  const app = await openApp(browser, host)
  const { page } = app
  await app.openSettings('Conversations')
  async function open(q, title) {
    await page.getByRole('textbox', { name: 'Search titles and messages' }).fill(q)
    await page.getByRole('checkbox', { name: 'Search everywhere' }).check()
    const snippet = page.getByRole('group', { name: title, exact: true }).locator('button:has(mark)')
    await snippet
      .filter({ hasText: q.replaceAll('"', '') })
      .first()
      .press('Enter')
    return page.getByRole('dialog', { name: title, exact: true })
  }
  const isInSight = (mark) =>
    mark.evaluate((element) => {
      const { x, y } = element.getClientRects()[0]
      return document.elementFromPoint(x + 2, y + 4) === element
    })

  let reader = await open('"run npm test"', 'Long')
  await expect.poll(() => reader.locator('[aria-current] mark').allInnerTexts()).toEqual(['Run ', 'npm test'])
  expect(await isInSight(reader.locator('code mark'))).toBe(true)
  const message = reader.locator('[aria-current]')
  expect(await message.innerText()).toContain('<img src=x onerror=alert(1)>')
  expect([await message.locator('td').innerText(), await message.locator('.hljs-keyword').innerText()]).toEqual([
    'b',
    'const',
  ])
  await page.keyboard.press('Escape')

  reader = await open('wallaby', 'Long')
  expect(await isInSight(reader.locator('details[open] pre mark'))).toBe(true)
  await page.keyboard.press('Escape')

  reader = await open('dugong', 'Tree')
  expect(await reader.locator('article b').first().innerText()).toBe('Task from the main agent')
  await reader.getByRole('combobox', { name: 'Conversation or subagent' }).selectOption({ label: 'Main conversation' })
  await reader.getByRole('img', { name: 'Image' }).evaluate((image) => image.decode())
  expect([await reader.locator('article b').first().innerText(), app.errors]).toEqual(['You', []])
})

describe('what search keeps', () => {
  test('a long log that grows keeps its earlier parts, and its places stay right', async () => {
    const firstPart = `${fileOf(made.Long.id)}.0`
    const before = (await stat(firstPart)).mtimeMs
    await api.prompt(made.Long.id, 'A late emu')
    const [{ places }] = (await search('echidna emu')).sessions
    const { index } = places[1]
    const { messages } = await client.get('transcript', { id: made.Long.id, page: Math.floor(index / 40) })
    expect([places[0].index, messages[index % 40].text]).toEqual([0, 'A late emu'])
    await expect.poll(keptText).toContain('A late emu')
    expect((await stat(firstPart)).mtimeMs).toBe(before)
  })

  test('it serves after a restart, and is made again when torn, foreign or gone', async () => {
    const expected = await Promise.all(['quokka', 'echidna emu', 'wombat'].map((q) => search(q)))
    await host.shutdown()
    const untouched = (await stat(fileOf(made.Trashed.id))).mtimeMs
    await writeFile(fileOf(made.Archived.id), (await readFile(fileOf(made.Archived.id))).subarray(0, 90))
    await writeFile(fileOf(made.Apart.id), '{"format":2}')
    await rm(`${fileOf(made.Long.id)}.0`)
    await rm(dirname(made.ByHand.path), { recursive: true })
    await host.restart()
    await expect.poll(keptText).not.toContain('dodo')
    expect(await Promise.all(['quokka', 'echidna emu', 'wombat'].map((q) => search(q)))).toEqual(expected)
    await expect.poll(keptText).toContain('A quokka put away')
    expect((await stat(fileOf(made.Trashed.id))).mtimeMs).toBe(untouched)
  })

  test('a moved conversation is found under its new id', async () => {
    const moved = await (
      await api.post('/move-to-workspace', { sessionId: made.Moved.id, workspaceId: other.workspaceId })
    ).json()
    expect((await search('galah', 'active')).sessions).toMatchObject([
      { id: moved.sessionId, places: [{ sessionId: moved.sessionId }] },
    ])
  })

  test('it goes from the disk and from memory when another plugin deletes, and when the trash is emptied', async () => {
    expect(await titles('thylac')).toEqual(['Deleted'])
    await api.post('/api/dsh-housekeeping/move-to-workspace/delete-many', { sessionIds: [made.Deleted.id] })
    await client.each('purge', [made.Trashed.id])
    expect(await keptText()).not.toMatch(/thylacine|thrown out/)
    const inMemory = () =>
      host.evaluate(async () => {
        const inspector = new (process.getBuiltinModule('node:inspector/promises').Session)()
        inspector.connect()
        const { result } = await inspector.post('Runtime.evaluate', { expression: 'Buffer.prototype' })
        const { objects } = await inspector.post('Runtime.queryObjects', { prototypeObjectId: result.objectId })
        const found = await inspector.post('Runtime.callFunctionOn', {
          objectId: objects.objectId,
          // Only what search keeps is in capitals. It is spelt small here, or this function's own text would be found.
          functionDeclaration: `function () {
            const holds = (text) => this.some((one) => ArrayBuffer.isView(one) && one.includes(text.toUpperCase()))
            return ['thylacine', 'quokka put away'].map(holds)
          }`,
          returnByValue: true,
        })
        inspector.disconnect()
        return found.result.value
      })
    await expect.poll(inMemory, { interval: 500 }).toEqual([false, true])
  })
})
