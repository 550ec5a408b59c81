// A secret goes into a real DSH with all five plugins. After a permanent delete, nothing in the home or the temp folder has it.
import { execFile } from 'node:child_process'
import { hash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { allPlugins, callTool, Home, startHost } from '@dsh-housekeeping/testkit/host/index'
import { framesOf, png, readLog, storedTree, writeHome } from '@dsh-housekeeping/testkit/logs/index'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { codesOf, filesWith, objectOf, realClient } from './client.ts'

const SHELL = process.platform === 'win32' ? 'pwsh' : 'bash'
const CONVERSATIONS = {
  Chain: {},
  Continued: {},
  Forgotten: {},
  Expiring: { images: 1 },
  Shared: { images: 1 },
  Saved: { images: 1 },
  Doubtful: { images: 1 },
  Damaged: { turns: 6 },
  Arriving: { images: 1 },
  Waiting: { images: 1 },
  Crashing: { images: 1 },
  Torn: { turns: 3, prompts: ['Torn secret'] },
  Bystander: { prompts: ['Bystander secret'] },
}

let home, host, api, client, made, shop, notes, blog, temp

const imageOf = (title) => objectOf(home.dir, made[title].conversation.images[0].data)
const found = (text) => filesWith([home.dir, temp], text)
const mover = async (route, json) => (await api.post(`/api/dsh-housekeeping/move-to-workspace/${route}`, json)).json()
const copyTo = async (sessionId, { workspaceId }) =>
  (await mover('move', { sessionId, workspaceId, keepId: false })).sessionId
const purge = async (id, more) => (await client.post('purge', { sessionIds: [id], from: 'active', ...more })).results[0]

beforeAll(async () => {
  home = await Home.create()
  temp = join(home.root, 'temp')
  await mkdir(temp)
  const titles = Object.keys(CONVERSATIONS)
  const written = await writeHome(home, {
    workspaces: ['shop', 'notes', 'blog'],
    defaults: { workspace: 'shop' },
    conversations: titles.map((title) => ({ title, prompts: [`${title} secret`], ...CONVERSATIONS[title] })),
  })
  made = Object.fromEntries(written.conversations.map((conversation, at) => [titles[at], conversation]))
  ;[shop, notes, blog] = written.workspaces
  // What is left of a log whose first frame was lost, once under its own name and once under none.
  const bodyOf = async (title) => Buffer.concat([...framesOf(await readFile(made[title].path))].slice(1))
  const project = dirname(dirname(made.Torn.path))
  for (const [name, title] of [
    [made.Torn.id, 'Torn'],
    ['found', 'Torn'],
    ['other', 'Bystander'],
  ])
    await writeFile(join(project, `${name}.jsonl.zstd`), await bodyOf(title))
  const doctor = join(import.meta.dirname, '../../registry-doctor/lib/cli.js')
  await promisify(execFile)(process.execPath, [doctor, '--home', home.dir, '--fix'])
  host = await startHost({ home, plugins: allPlugins(), env: { TMPDIR: temp, TEMP: temp, TMP: temp } })
  api = host.api
  client = realClient(host)
})
afterAll(async () => {
  await host?.stop()
  await home?.remove()
})

test.each([
  [
    'move-to-workspace',
    async (id) => (await mover('delete-many', { sessionIds: [id], withOriginals: true })).sessions[0],
  ],
  [
    'the trash',
    async (id) => {
      await client.each('trash', [id], { from: 'active' })
      return purge(id, { from: 'trash', withOriginals: true })
    },
  ],
])(
  'through %s, the original, the image, spilled output, the rating and what search kept all go',
  async (way, remove) => {
    const secret = hash('sha1', way)
    const image = png(way.length)
    const command = `node -e "for (let n = 0; n < 5000; n++) console.log('${secret}')"`
    host.model.on(`Dump ${secret}`, callTool(SHELL, { command, description: 'Dump' }), 'Dumped.')
    const original = await api.converse(shop, `Dump ${secret}`)
    await api.prompt(original, 'Look', { images: [image] })
    await api.idle(original)
    const { rows } = await readLog((await storedTree(home.dir, original))[0].path)
    const messageId = rows.findLast(({ type }) => type === 'assistant/message').data.message.id
    const rating = { sessionId: original, messageId, rating: 'negative', note: secret, ifVersion: null }
    await host.evaluate((ctx, request) => ctx.get('messageFeedback').put(request), rating)
    const copy = await copyTo(original, notes)
    expect(await client.titlesFound(secret)).toHaveLength(1)
    const before = (await found(secret)).join()
    for (const place of ['dsh-spill-', 'dsh-subprocess-', 'message_feedback.json', original, copy])
      expect(before).toContain(place)

    expect(await remove(copy)).toEqual({ sessionId: copy, ok: true, originals: [original] })
    expect(await found(secret)).toEqual([])
    expect(existsSync(objectOf(home.dir, image))).toBe(false)
    expect(await readdir(home.path('housekeeping/erasures'))).toEqual([])
  },
)

test('the plan lists a chain of originals, and without being asked a delete keeps them and says so', async () => {
  const second = await copyTo(made.Chain.id, notes)
  const third = await copyTo(second, blog)
  await client.each('trash', [made.Chain.id])
  const last = await copyTo(third, shop)
  const { copies } = await mover('delete-plan', { sessionIds: [last] })
  expect(new Set(copies.map((copy) => [copy.id, copy.in, copy.title, copy.original].join()))).toEqual(
    new Set([`${made.Chain.id},trash,Chain,true`, `${second},archive,Chain,true`, `${third},archive,Chain,true`]),
  )
  // The newer copy is never taken for the original.
  expect(
    (await mover('delete-plan', { sessionIds: [second] })).copies.filter(({ original }) => original),
  ).toMatchObject([{ id: made.Chain.id }])
  expect(await purge(last)).toMatchObject({ left: [{ code: 'left-copies', values: { count: 3 } }] })
  expect(await purge(third, { withOriginals: [made.Chain.id] })).toMatchObject({ originals: [made.Chain.id] })
  expect(await client.row(second)).toMatchObject({ state: 'stored' })
  await purge(second)
  expect(await found('Chain secret')).toEqual([])
})

test('an original that was continued is a conversation of its own; one that the history forgot is still found', async () => {
  const [continued, forgotten] = [await copyTo(made.Continued.id, notes), await copyTo(made.Forgotten.id, notes)]
  await api.prompt(made.Continued.id, 'Only here')
  await api.idle(made.Continued.id)
  expect(codesOf(await purge(continued, { withOriginals: true }))).toEqual(['left-copies'])
  expect(existsSync(made.Continued.path)).toBe(true)
  await rm(home.path('housekeeping/history'), { recursive: true })
  expect(await purge(forgotten, { withOriginals: true })).toMatchObject({ originals: [made.Forgotten.id] })
})

test('expiry sends the original to the trash in turn, and then nothing is left', async () => {
  async function expire(id) {
    const file = join((await client.trashed(id))[0].path, 'manifest.json')
    await writeFile(file, JSON.stringify({ ...JSON.parse(await readFile(file, 'utf8')), trashedAt: 1 }))
    await client.post('retention', { expireAfterDays: 30 })
  }
  const copy = await copyTo(made.Expiring.id, notes)
  await client.each('trash', [copy], { from: 'active' })
  await expire(copy)
  expect([await client.trashed(copy), existsSync(imageOf('Expiring'))]).toEqual([[], true])
  await expire(made.Expiring.id)
  expect([await found('Expiring secret'), existsSync(imageOf('Expiring'))]).toEqual([[], false])
})

test('an image stays for a fork, for the trash, for a backup and for staging, and goes with the last of them', async () => {
  const [first, second] = [await api.fork(made.Shared.id), await api.fork(made.Shared.id)]
  await client.each('trash', [second], { from: 'active' })
  for (const id of [made.Shared.id, first]) expect(codesOf(await purge(id))).toEqual(['left-in-use'])
  await client.each('untrash', [second])
  expect(await api.attachment(second, `sha256:${made.Shared.conversation.images[0].sha256}`)).toBeInstanceOf(Buffer)
  expect([codesOf(await purge(second)), existsSync(imageOf('Shared'))]).toEqual([[], false])

  const kept = ['backups/repair/sessions/else', 'staging/lost/old-0'].map((path) => home.path('housekeeping', path))
  const fork = await api.fork(made.Saved.id)
  await api.prompt(fork, 'More')
  await api.idle(fork)
  const log = await readFile((await storedTree(home.dir, fork))[0].path)
  await Promise.all([fork, made.Saved.id].map((id) => client.each('trash', [id], { from: 'active' })))
  await rm(home.path('housekeeping/trash', fork), { recursive: true })
  const attachmentIds = [`sha256:${made.Saved.conversation.images[0].sha256}`]
  for (const folder of kept) {
    await mkdir(folder, { recursive: true })
    await writeFile(join(folder, 'session.jsonl.zstd'), log)
    await purge(made.Saved.id, { from: 'trash' })
    expect((await client.post('free', { attachmentIds })).kept).toMatchObject([{ because: 'used' }])
    await rm(folder, { recursive: true })
  }
  expect((await client.post('free', { attachmentIds })).freed).toEqual(attachmentIds)
})

test('an image stays while a log cannot be read, and goes once that log is deleted', async () => {
  const bytes = await readFile(made.Damaged.path)
  bytes[bytes.length - 40] ^= 0xff
  await writeFile(made.Damaged.path, bytes)
  expect((await purge(made.Doubtful.id)).left).toMatchObject([
    { code: 'left-unsure', values: { count: 1, path: made.Damaged.path } },
  ])
  expect(await client.get('storage')).toMatchObject({ unused: [], unsure: { code: 'unused-unsure' } })
  expect(existsSync(imageOf('Doubtful'))).toBe(true)
  expect(codesOf(await purge(made.Damaged.id))).toEqual(['left-unnamed'])
  expect(existsSync(imageOf('Doubtful'))).toBe(false)
})

test('an image stays for a prompt that has saved it and is not logged yet', async () => {
  const [{ data, sha256 }] = made.Arriving.conversation.images
  await host.evaluate((ctx) => {
    const store = ctx.get('attachments')[Symbol.for('cordis.original')]
    const [saved, resumed] = (globalThis.gates = [Promise.withResolvers(), Promise.withResolvers()])
    store.saveImage = async (input) => {
      delete store.saveImage
      const ref = await store.saveImage(input)
      saved.resolve(null)
      return resumed.promise.then(() => ref)
    }
  })
  const prompting = api.prompt(made.Bystander.id, 'The same picture', { images: [data] })
  await host.evaluate(() => globalThis.gates[0].promise)
  expect(codesOf(await purge(made.Arriving.id))).toEqual(['left-arriving'])
  await host.evaluate(() => globalThis.gates[1].resolve())
  expect((await prompting).reason).toBe('completed')
  expect(await api.attachment(made.Bystander.id, `sha256:${sha256}`)).toEqual(data)
})

test('an image stays for as long as a tool that may have saved it is at work', async () => {
  const flag = join(shop.path, 'flag')
  const script = `const fs = require('fs'); fs.writeFileSync('flag', ''); setInterval(() => fs.existsSync('flag') || process.exit(), 50)`
  host.model.on('Take long', callTool(SHELL, { command: `node -e "${script}"`, description: 'Wait' }), 'Done.')
  const turn = await api.send(made.Bystander.id, 'Take long')
  await expect.poll(() => existsSync(flag), { timeout: 20_000 }).toBe(true)
  await host.evaluate(async (ctx, base64) => {
    await ctx.get('attachments').saveImage({ data: Buffer.from(base64, 'base64'), mediaType: 'image/png' })
    const [now, uptime] = [Date.now.bind(Date), process.uptime.bind(process)]
    Date.now = () => now() + 600_000
    process.uptime = () => uptime() + 600
  }, made.Waiting.conversation.images[0].data.toString('base64'))
  expect(codesOf(await purge(made.Waiting.id))).toEqual(['left-arriving'])
  await rm(flag)
  await turn.finished()
  await api.idle(made.Bystander.id)
  await purge(made.Continued.id)
  expect(existsSync(imageOf('Waiting'))).toBe(false)
})

test('a path in a log erases nothing outside DSH’s spill folders, nor what another conversation names', async () => {
  const name = (key) => `session-0123456789ab/${key.repeat(12)}-bash.txt`
  const outside = [
    join(shop.path, name('a')),
    join(home.root, 'dsh-spill-abcdef', name('b')),
    join(blog.path, name('c')),
  ]
  const [shared, own] = ['d', 'e'].map((key) => join(temp, 'dsh-spill-abcdef', name(key)))
  for (const path of [...outside, shared, own]) {
    await mkdir(dirname(path), { recursive: true })
    await writeFile(path, 'Kept')
  }
  await symlink(blog.path, join(temp, 'dsh-spill-linked'), 'junction')
  const named = [...outside, join(temp, 'dsh-spill-linked', name('c')), shared, own]
  const id = await api.converse(shop, `See ${named.join(' and ')}`)
  await api.prompt(made.Bystander.id, `See ${shared}`)
  expect(codesOf(await purge(id))).toEqual(['left-in-use'])
  expect([...outside, shared, own].map((path) => existsSync(path))).toEqual([true, true, true, true, false])
})

test('fragments that the doctor set aside go with their conversation, and a backup folder is named', async () => {
  const folders = [{ path: '/backups', ids: [made.Torn.id] }]
  await writeFile(home.path('housekeeping/backed-up.json'), JSON.stringify({ format: 1, folders }))
  const inBackups = async (text) => (await found(text)).filter((path) => path.includes('backups')).length
  expect([await inBackups('Torn secret'), await inBackups('Bystander secret')]).toEqual([6, 3])
  expect((await mover('delete-plan', { sessionIds: [made.Torn.id] })).backups).toEqual(['/backups'])
  expect((await purge(made.Torn.id)).left).toMatchObject([{ code: 'left-backup', values: { path: '/backups' } }])
  expect([await found('Torn secret'), await inBackups('Bystander secret')]).toEqual([[], 3])
})

test('after a crash the next start finishes erasing, with move-to-workspace alone', async () => {
  await host.evaluate(() => {
    const fs = process.getBuiltinModule('node:fs')
    fs.rmSync = () => process.kill(process.pid, 'SIGKILL')
    process.getBuiltinModule('node:module').syncBuiltinESMExports()
  })
  await expect(purge(made.Crashing.id)).rejects.toThrow(/./)
  expect(existsSync(imageOf('Crashing'))).toBe(true)
  await host.restart({ plugins: ['move-to-workspace'] })
  await expect.poll(() => existsSync(imageOf('Crashing')), { timeout: 20_000 }).toBe(false)
  expect(existsSync(imageOf('Arriving'))).toBe(true)
  await mover('delete', { sessionId: made.Bystander.id })
  expect([await found('Crashing secret'), await found('Bystander secret')]).toEqual([[], []])
  expect(existsSync(imageOf('Arriving'))).toBe(false)
})
