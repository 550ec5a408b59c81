// Search and the reader on the strict double of DSH 0.2.
import { fileURLToPath } from 'node:url'
import { startHost02 } from '@dsh-housekeeping/testkit/host-0.2/index'
import { buildConversation, storeConversation } from '@dsh-housekeeping/testkit/logs/index'
import { expect, onTestFinished, test } from 'vitest'
import { archiveClient } from './client.ts'

const BUILT = fileURLToPath(new URL('../lib/index.js', import.meta.url))

async function start(settings) {
  const host = await startHost02({ plugins: [BUILT], flavour: '0.2.3', ...settings })
  onTestFinished(() => host.stop())
  await expect.poll(async () => (await host.fetch('/dsh-session-archive/trashed')).status).not.toBe(404)
  const client = archiveClient((path) => host.fetch(path))
  return { host, client, found: async (q) => (await client.get('search', { q, in: 'active' })).sessions }
}

test('logs of every format are searched and read, before and after DSH migrates them', async () => {
  const { host, client, found } = await start()
  await host.createWorkspace(host.folder('shop'))
  for (const version of [0, 1, 2, 3, 4]) {
    const subagents = [{ prompts: [`Job${version}`] }]
    const options = { cwd: host.folder('shop'), seed: version, version, title: `Old${version}`, subagents }
    const conversation = buildConversation({ ...options, prompts: [`Ask${version}`] })
    const { id } = conversation
    await storeConversation(host.home, conversation)
    const [{ title, places }] = await found(`job${version} ask${version}`)
    expect([title, places.map(({ sessionId }) => sessionId)]).toEqual([
      options.title,
      [id, conversation.subagents[0].id],
    ])
    expect((await client.get('transcript', { id })).html).toMatch(/<b>read<\/b> <code>src\/.*Output.*1<\/span>: /s)
    await host.prompt(id, `Later${version}`)
    expect(await found(`later${version} ask${version}`)).toMatchObject([{ id }])
  }
})

test('a home large enough for the helping threads gives the same hits, first and later', async () => {
  const { host, found } = await start()
  const titles = Array.from({ length: 400 }, (_, at) => `Talk ${at}.`)
  for (const title of titles) {
    await storeConversation(
      host.home,
      buildConversation({ cwd: host.folder('shop'), seed: title, title, prompts: [`Ask ${title}`], turns: 1 }),
    )
  }
  const first = await found('ask')
  expect(new Map(first.map(({ title, snippets }) => [title, snippets[0]]))).toEqual(
    new Map(titles.map((title) => [title, `Ask ${title}`])),
  )
  expect(await found('ask')).toEqual(first)
})

test('a side conversation is found with its source, and adds only its own messages', async () => {
  const { host, client, found } = await start()
  const cwd = host.folder('shop')
  const { id } = await host.createConversation({ cwd, turns: ['Main'], title: 'Plan' })
  const side = await host.createConversation({ cwd, sideOf: id, turns: ['Aside'], attach: false })
  expect(await found('aside')).toMatchObject([{ id, places: [{ sessionId: side.id, index: 0 }, { index: 1 }] }])
  expect((await found('main'))[0].places.map(({ sessionId }) => sessionId)).toEqual([id, id])
  expect((await client.get('subagents', { id })).subagents).toEqual([{ id: side.id, title: null, side: true }])
})

test.each(['plain', 'sqlite'])('a new message is found on the %s store', async (store) => {
  const { host, found } = await start({ store })
  const { id } = await host.createConversation({ cwd: host.folder('shop'), turns: ['First'], title: 'Plan' })
  expect([(await found('first')).length, (await found('second')).length]).toEqual([1, 0])
  await host.prompt(id, 'Second')
  expect(await found('second')).toMatchObject([{ id, title: 'Plan', in: 'active' }])
})
