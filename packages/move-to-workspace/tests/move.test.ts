import { appendFile, readFile, rm, symlink, truncate, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import {
  backgroundJob,
  callTool,
  continuableSubagent,
  Home,
  startHost,
  subagent,
} from '@dsh-housekeeping/testkit/host/index'
import { png, readLog, snapshotDirectory, storedTree, writeHome } from '@dsh-housekeeping/testkit/logs/index'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'

let host, home, api, model, shop, mobile, stored

beforeAll(async () => {
  home = await Home.create()
  const { workspaces, conversations } = await writeHome(home, {
    workspaces: ['shop', 'mobile'],
    defaults: { workspace: 'shop' },
    conversations: [
      { title: 'Uncached', cached: false, subagents: 1 },
      { title: 'Giant', bytes: 3e6, frames: 'giant', subagents: 2 },
      { title: 'Torn', turns: 3 },
      { title: 'Flipped', bytes: 200e3 },
      { title: 'Loose', ungrouped: true },
      { title: 'Nowhere', ungrouped: true, cwd: undefined },
      { title: 'Orphaned', subagents: 1 },
      { title: 'Slow', bytes: 30e6 },
      { title: 'Twice' },
    ],
  })
  ;[shop, mobile] = workspaces
  stored = Object.fromEntries(conversations.map((log) => [log.conversation.title, { ...log, id: log.conversation.id }]))
  host = await startHost({ home, plugins: ['move-to-workspace'] })
  ;({ api, model } = host)
})

afterAll(async () => {
  await host?.stop()
  await home.remove()
})

async function post(path, body) {
  const reply = await api.post(path, body)
  return { status: reply.status, ...(await reply.json()) }
}
const move = (sessionId, { workspaceId } = mobile) => post('/move-to-workspace', { sessionId, workspaceId })
const undo = ({ moveId }) => post('/move-to-workspace/undo', { moveId })
const members = async ({ workspaceId }) =>
  (await api.workspaces()).find((w) => w.workspaceId === workspaceId).sessionIds
const logPaths = async () =>
  Object.keys(await snapshotDirectory(home.path('sessions'))).filter((path) => path.includes('/'))
const leftovers = async () =>
  Object.keys(await snapshotDirectory(home.path('housekeeping'))).filter((path) => /^(journal|staging)\//.test(path))
const state = async () => ({
  logs: await logPaths(),
  shop: await members(shop),
  mobile: await members(mobile),
  archived: await api.archivedIds(),
})

describe('a move', () => {
  test('takes the tree along and continues in the new folder, also after a restart', async () => {
    model.on('Review', subagent('Audit'), continuableSubagent('Watch'), 'Fine.')
    const original = await api.converse(shop, 'Review', { images: [png(7)] })
    const fork = await api.fork(original)
    await api.rename(original, 'Renamed just now')
    const oldChildren = await api.subagents(original)

    const moved = await move(original)
    expect(moved).toMatchObject({ status: 200, ok: true, copied: true, workspaceId: mobile.workspaceId })
    expect(await members(mobile)).toContain(moved.sessionId)
    expect(await api.archivedIds()).toEqual([original])
    expect(await members(shop)).toEqual(expect.arrayContaining([original, fork]))
    expect(await leftovers()).toEqual([])

    await host.kill()
    await host.restart()
    const row = await api.session(moved.sessionId)
    expect(row).toMatchObject({ title: 'Renamed just now', cwd: mobile.path })
    expect(row.parentSessionId).toBeUndefined()
    const children = await api.subagents(moved.sessionId)
    expect(children.map(({ label, mode }) => [label, mode])).toEqual(
      oldChildren.map(({ label, mode }) => [label, mode]),
    )
    const watch = children.find(({ label }) => label === 'Watch')
    const { rows } = await readLog((await storedTree(home.dir, moved.sessionId))[0].path)
    expect(rows.flatMap(({ data }) => data.source?.senderSessionId ?? [])).toEqual([watch.id])
    expect(JSON.stringify(rows)).toContain(`started subagent ${oldChildren.find(({ label }) => label === 'Watch').id}`)

    model.on('Child writes', callTool('write', { file_path: 'child.txt', content: 'child' }), 'Written.')
    model.on(
      'Go on',
      callTool('write', { file_path: 'parent.txt', content: 'parent' }),
      callTool('send_message', { subagent_id: watch.id, message: 'Child writes' }),
      'Done.',
    )
    expect((await api.prompt(moved.sessionId, 'Go on')).reason).toBe('completed')
    expect(await readFile(join(mobile.path, 'parent.txt'), 'utf8')).toBe('parent')
    await expect.poll(() => readFile(join(mobile.path, 'child.txt'), 'utf8')).toBe('child')
    expect(model.requests.findLast(({ prompt }) => prompt === 'Go on').images).toBe(1)
    const sandbox = await host.evaluate(
      (ctx, id) => ctx.get('sandboxPolicy').resolve({ session: ctx.get('sessions').get(id) }),
      moved.sessionId,
    )
    expect(sandbox.workspaceRoot).toBe(mobile.path)
    await api.idle(moved.sessionId)
  })

  test.each(['Uncached', 'Giant'])(
    'shows the title of "%s" without loading it, and the host reads the same history',
    async (title) => {
      const { sessionId } = await move(stored[title].id)
      expect(await host.evaluate((ctx, id) => !!ctx.get('sessions').get(id), sessionId)).toBe(false)
      expect((await api.session(sessionId)).title).toBe(title)
      const withoutSenders = (events) => JSON.stringify(events).replaceAll(/"senderSessionId":"[^"]+"/g, '')
      expect(withoutSenders(await api.history(sessionId))).toBe(withoutSenders(await api.history(stored[title].id)))
      expect(await api.subagents(sessionId)).toHaveLength(stored[title].tree.length - 1)
    },
  )

  test('keeps a torn tail byte for byte, for the host to heal', async () => {
    const whole = await readFile(stored.Torn.path)
    await truncate(stored.Torn.path, whole.length - 9)
    const { sessionId } = await move(stored.Torn.id)
    const copy = await readFile((await storedTree(home.dir, sessionId))[0].path)
    expect(copy.subarray(-2000)).toEqual(whole.subarray(-2009, -9))
    expect((await api.prompt(sessionId, 'Still there?')).reason).toBe('completed')
  })

  test('moves a fork as a conversation of its own', async () => {
    const fork = await api.fork(await api.converse(shop, 'Forked'))
    const { sessionId } = await move(fork)
    expect((await api.prompt(sessionId, 'After the fork')).reason).toBe('completed')
  })

  test('attaches in place, keeping the id, when the folder is the target under any spelling', async () => {
    expect(await move(stored.Loose.id, shop)).toEqual({
      status: 200,
      ok: true,
      sessionId: stored.Loose.id,
      workspaceId: shop.workspaceId,
      copied: false,
    })
    const link = join(dirname(mobile.path), 'link')
    await symlink(mobile.path, link, 'junction')
    const linked = await api.converse({ cwd: link }, 'Through a link')
    expect(await move(linked)).toMatchObject({ sessionId: linked, copied: false })
    expect(await members(mobile)).toContain(linked)
  })

  test('works between two folders that share one storage directory', async () => {
    const from = await api.createWorkspace(await home.project('a-b'))
    const to = await api.createWorkspace(await home.project('a/b'))
    const { sessionId } = await move(await api.converse(from, 'Lookalike'), to)
    expect(await members(to)).toEqual([sessionId])
  })

  test('is not held up by a notice that waits for the next prompt', async () => {
    const id = await api.converse(shop, 'Noticed')
    await host.evaluate((ctx, id) => {
      const source = { kind: 'plugin', plugin: 'test' }
      ctx
        .get('agents')
        .get(id)
        .inject({ id: crypto.randomUUID(), role: 'user', content: [{ type: 'text', text: 'A notice' }], source })
    }, id)
    expect(await move(id)).toMatchObject({ ok: true })
  })

  test('happens once on a double click', async () => {
    const replies = await Promise.all([move(stored.Twice.id), move(stored.Twice.id)])
    expect(replies.map(({ code }) => code ?? 'moved').sort((a, b) => a.localeCompare(b))).toEqual([
      'already-archived',
      'moved',
    ])
  })
})

describe('a refusal changes nothing', () => {
  async function refused(action) {
    const before = await state()
    const reply = await action()
    expect(await state()).toEqual(before)
    expect(await leftovers()).toEqual([])
    return reply
  }

  test('conversations and targets that cannot be used', async () => {
    const id = await api.converse(shop, 'Stays')
    const archived = await api.converse(shop, 'Archived')
    await api.archive(archived)
    const blank = await api.createSession(shop)
    await host.evaluate((ctx, id) => ctx.get('sessions').flush(ctx.get('sessions').get(id)), blank)
    const gone = await api.createWorkspace(await home.project('gone'))
    await rm(gone.path, { recursive: true })
    for (const [sessionId, target, status, code] of [
      [archived, mobile, 409, 'already-archived'],
      [blank, mobile, 409, 'blank-session'],
      [stored.Orphaned.tree[1].conversation.id, mobile, 400, 'subagent-session'],
      [stored.Nowhere.id, mobile, 400, 'no-origin'],
      ['../../storages', mobile, 404, 'session-not-found'],
      [id, shop, 409, 'same-workspace'],
      [id, gone, 409, 'workspace-missing'],
      [id, { workspaceId: 'none' }, 404, 'workspace-not-found'],
    ]) {
      expect(await refused(() => move(sessionId, target))).toMatchObject({
        ok: false,
        status,
        code,
        message: expect.any(String),
      })
    }
  })

  test('a turn, a subagent and a job are named', async () => {
    const id = await api.converse(shop, 'Busy')
    const turn = model.hold('Think')
    const sent = await api.send(id, 'Think')
    await turn.reached
    expect(await refused(() => move(id))).toMatchObject({
      status: 409,
      code: 'session-active',
      activity: [{ kind: 'turn' }],
    })
    turn.release()
    await sent.finished()

    const child = model.hold('Long audit')
    model.on('Delegate', continuableSubagent('Long audit'), backgroundJob('sleep 30'), 'Started.')
    await api.prompt(id, 'Delegate')
    await child.reached
    const { activity, message } = await refused(() => move(id))
    expect(activity).toEqual([
      { kind: 'job', items: [{ id: expect.any(String), label: 'sleep 30' }] },
      { kind: 'subagent', items: [{ id: expect.any(String), label: 'Long audit' }] },
    ])
    expect(message).toContain('sleep 30')
    child.release()
    await api.idle(id)
  })

  test('a damaged log', async () => {
    const bytes = await readFile(stored.Flipped.path)
    bytes[bytes.length >> 1] ^= 0xff
    await writeFile(stored.Flipped.path, bytes)
    expect(await refused(() => move(stored.Flipped.id))).toMatchObject({
      status: 409,
      code: 'session-unreadable',
      message: expect.stringMatching(/at byte \d+/),
    })
  })

  async function whileCopying(signal) {
    const reply = await fetch(new URL('/move-to-workspace', host.url), {
      method: 'POST',
      headers: { 'content-type': 'application/json', accept: 'application/x-ndjson' },
      body: JSON.stringify({ sessionId: stored.Slow.id, workspaceId: mobile.workspaceId }),
      signal,
    })
    return async () =>
      (await reply.text())
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line))
  }

  test('a client that cancels', async () => {
    await refused(async () => {
      const cancel = new AbortController()
      await whileCopying(cancel.signal)
      cancel.abort()
      // This waits for the lock, and so for the cancelled move.
      expect(await undo({ moveId: 'none' })).toMatchObject({ status: 404, code: 'undo-unknown' })
    })
  })

  test('a source that changes during the copy', async () => {
    const lines = await refused(async () => {
      const rest = await whileCopying()
      await appendFile(stored.Slow.path, Buffer.from([0x28]))
      return rest()
    })
    expect(lines[0]).toMatchObject({ type: 'progress', stage: 'copying' })
    expect(lines.at(-1)).toMatchObject({ type: 'error', code: 'source-changed' })
  })
})

describe('Undo', () => {
  test('puts the original back in its place and removes a copy that was only opened, also after a restart', async () => {
    model.on('Undo me', subagent('Helper'), 'Fine.')
    const original = await api.converse(shop, 'Undo me')
    await api.converse(shop, 'Above it')
    const before = await state()
    const moved = await move(original)
    await host.restart()
    await api.rpc('session.create', { sessionId: moved.sessionId, cwd: mobile.path })
    expect(await host.evaluate((ctx, id) => !!ctx.get('agents').get(id), moved.sessionId)).toBe(true)

    expect(await undo(moved)).toEqual({ status: 200, ok: true, sessionId: original })
    expect(await state()).toEqual(before)
    expect(await api.session(moved.sessionId)).toBeUndefined()
    expect(await readFile(home.path('storages/session_projcache.json'), 'utf8')).not.toContain(moved.sessionId)
    expect(await undo(moved)).toMatchObject({ code: 'undo-unknown' })
    await host.restart()
    expect(await state()).toEqual(before)
    expect((await api.prompt(original, 'Back again')).reason).toBe('completed')
  })

  test('refuses once the copy has a new message', async () => {
    const moved = await move(await api.converse(shop, 'Continued'))
    await api.prompt(moved.sessionId, 'More')
    await api.idle(moved.sessionId)
    expect(await undo(moved)).toMatchObject({ status: 409, code: 'copy-changed' })
    expect((await api.prompt(moved.sessionId, 'Even more')).reason).toBe('completed')
  })

  test('refuses when a subagent of the original is gone', async () => {
    const moved = await move(stored.Orphaned.id)
    await rm(dirname(stored.Orphaned.tree[1].path), { recursive: true })
    expect(await undo(moved)).toMatchObject({ status: 409, code: 'original-missing' })
    expect(await storedTree(home.dir, moved.sessionId)).toHaveLength(2)
  })
})
