// Imports into a real DSH, and goes on with what was imported.
import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, readdir, readlink, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { callTool, continuableSubagent, subagent } from '@dsh-housekeeping/testkit/host/index'
import { jsonlOf, png, readLog, rowsOf, storedTree, treeOf } from '@dsh-housekeeping/testkit/logs/index'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { API, edited, exportOf, unzip, writeFiles, zipOf } from './archives.ts'
import { configured, startMigrator } from './real-host.ts'

let dsh, host, api, home, model, shop, notes

beforeAll(async () => {
  dsh = await startMigrator({ patch: configured({ exportPartBytes: 400_000 }) })
  ;({ host, shop } = dsh)
  ;({ api, home, model } = host)
  notes = await api.createWorkspace(await home.project('notes'))
})
afterAll(() => host?.stop())

const membersOf = async ({ workspaceId }) =>
  (await api.workspaces()).find((row) => row.workspaceId === workspaceId).sessionIds
const logsOf = async (id) => Promise.all((await storedTree(home.dir, id)).map(({ path }) => readLog(path)))
const sha256 = (data) => createHash('sha256').update(data).digest('hex')
const withEvents = (...events) => dsh.foreign({ extraEvents: () => events.map(([type, data]) => ({ type, data })) })

async function imported(entries, workspace = shop, options = {}) {
  const reply = await dsh.send(zipOf(entries), workspace, options)
  expect(reply).toMatchObject({ status: 200, ok: true })
  return reply.result
}

/** Files that the host holds open. Only Linux shows them. */
async function openFiles(mark) {
  const folder = `/proc/${host.pid}/fd`
  const names = existsSync(folder) ? await readdir(folder) : []
  const targets = await Promise.all(names.map((name) => readlink(join(folder, name)).catch(() => '')))
  return targets.filter((target) => target.includes(mark))
}
const openUploads = () => openFiles('upload-')

describe('the route', () => {
  test('brings a tree with its ids, rows, title and images, from a Windows folder, and it continues', async () => {
    const source = dsh.foreign({ cwd: 'D:\\demo\\shop', images: 2, subagents: [{ subagents: 1 }, { images: 1 }] })
    const ids = treeOf(source).map(({ id }) => id)
    const result = await imported(exportOf(source))
    expect(result).toMatchObject({
      rootSessionId: source.id,
      originalRootSessionId: source.id,
      workspaceId: shop.workspaceId,
      workspacePath: shop.path,
      attachmentCount: 3,
      cloned: false,
      idMap: Object.fromEntries(ids.map((id) => [id, id])),
    })
    expect(result.sessionIds.toSorted()).toEqual(ids.toSorted())
    for (const { header, rows } of await logsOf(source.id)) {
      const original = treeOf(source).find(({ id }) => id === header.id)
      expect(header).toEqual({ ...original.header, cwd: shop.path })
      expect(rows).toEqual(rowsOf(original))
    }
    expect(await api.session(source.id)).toMatchObject({ title: source.title, cwd: shop.path })
    expect(await membersOf(shop)).toEqual([source.id])
    expect(await api.subagents(source.id)).toHaveLength(2)
    expect(await api.prompt(source.id, 'Go on')).toMatchObject({ reason: 'completed' })
    expect(model.requests.findLast(({ prompt }) => prompt === 'Go on').images).toBe(2)
  })

  test('clones a repeat of DSH’s own export, with its fork, and leaves text and the original alone', async () => {
    model.on('Review', subagent('Audit'), continuableSubagent('Watch'), 'Fine.')
    const id = await api.converse(shop, 'Review', { images: [png(1)] })
    await api.prompt(id, `Remember ${id}`)
    const forkId = await api.fork(id)
    const zip = await api.exportZip(id)
    const before = await logsOf(id)

    const { result } = await dsh.send(zip, notes)
    const { rootSessionId: copy, idMap } = result
    expect(result.cloned).toBe(true)
    expect(Object.entries(idMap).filter(([old, fresh]) => old !== fresh)).toHaveLength(4)
    expect(new Set(await membersOf(notes))).toEqual(new Set([copy, idMap[forkId]]))
    expect(await api.session(idMap[forkId])).toMatchObject({ parentSessionId: copy, cwd: notes.path })
    expect(await logsOf(id)).toEqual(before)
    const text = (await logsOf(copy))[0].lines.join('\n')
    expect(text).toContain(`Remember ${id}`)
    const senders = [...text.matchAll(/"senderSessionId":"(.*?)"/g)].map(([, sender]) => sender)
    expect(senders.length).toBeGreaterThan(0)
    expect(result.sessionIds).toEqual(expect.arrayContaining(senders))

    const watcher = (await api.subagents(copy)).find(({ mode }) => mode === 'continuable')
    model.on('Nudge', callTool('send_message', { subagent_id: watcher.id, message: 'Still there?' }), 'Sent.')
    expect((await api.prompt(copy, 'Nudge')).toolResults).toMatchObject([{ isError: false }])
    await api.idle(copy)
    expect(JSON.stringify(await api.subagentHistory(copy, watcher))).toContain('Still there?')
  })

  test('clones the whole tree when only a subagent’s id is taken, or an id is no safe file name', async () => {
    const first = dsh.foreign({ subagents: 1 })
    await imported(exportOf(first))
    for (const source of [
      dsh.foreign({ subagents: [{ id: first.subagents[0].id }] }),
      dsh.foreign({ id: '__proto__' }),
    ]) {
      const { idMap, sessionIds } = await imported(exportOf(source))
      expect(sessionIds.filter((id) => Object.hasOwn(idMap, id))).toEqual([])
    }
  })

  test.each(['team:alpha@2024', 'a1'])('keeps the free id %s', async (id) => {
    expect(await imported(exportOf(dsh.foreign({ id })))).toMatchObject({ rootSessionId: id, cloned: false })
    expect(await api.prompt(id, 'Still me')).toMatchObject({ reason: 'completed' })
  })

  test('takes a ZIP64 archive of 100,000 entries by default', async () => {
    const others = Array.from({ length: 99_999 }, (_, index) => [`other/${index}`, ''])
    const source = dsh.foreign()
    const reply = await dsh.send(zipOf([...others, ...exportOf(source)], { zip64: true }), shop)
    expect(reply).toMatchObject({ result: { rootSessionId: source.id } })
  })

  test('streams its stages on request', async () => {
    const body = zipOf(exportOf(dsh.foreign({ images: 1 })))
    const reply = await api.fetch(`/api/session.import?workspaceId=${shop.workspaceId}&progress=true`, { body })
    const lines = (await reply.text())
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
    expect([...new Set(lines.map(({ stage }) => stage))]).toEqual([
      'parsing',
      'validated',
      'attachments',
      'sessions',
      undefined,
    ])
    expect(lines.at(-1)).toMatchObject({ type: 'result', result: { attachmentCount: 1 } })
  })

  test('refuses another site, another method and an unknown workspace', async () => {
    const body = zipOf(exportOf(dsh.foreign()))
    const path = `/api/session.import?workspaceId=${shop.workspaceId}`
    expect((await api.fetch(path, { body, headers: { origin: 'http://other.test' } })).status).toBe(403)
    expect((await api.fetch(path)).status).toBe(405)
    expect(await dsh.send(body, { workspaceId: 'none' })).toMatchObject({ status: 404, error: expect.any(String) })
  })
})

describe('attachments', () => {
  const IMAGES = {
    jpeg: '/9j/2wBDAAYEBQYFBAYGBQYHBwYIChAKCgkJChQODwwQFxQYGBcUFhYaHSUfGhsjHBYWICwgIyYnKSopGR8tMC0oMCUoKSj/2wBDAQcHBwoIChMKChMoGhYaKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCj/wAARCAACAAIDASIAAhEBAxEB/8QAFQABAQAAAAAAAAAAAAAAAAAAAAf/xAAUEAEAAAAAAAAAAAAAAAAAAAAA/8QAFQEBAQAAAAAAAAAAAAAAAAAABgj/xAAUEQEAAAAAAAAAAAAAAAAAAAAA/9oADAMBAAIRAxEAPwCdABykX//Z',
    webp: 'UklGRjwAAABXRUJQVlA4IDAAAADQAQCdASoCAAIAAUAmJaACdLoB+AADsAD+8ut//NgVzXPv9//S4P0uD9Lg/9KQAAA=',
    gif: 'R0lGODlhAgACAIAAAExpcf8AACH5BAUAAAAALAAAAAACAAIAAAICjFMAOw==',
  }

  test('a missing image is refused, or left out on request so that the conversation still continues', async () => {
    const source = dsh.foreign({ images: 1 })
    const name = 'session.jsonl'
    expect(await dsh.send(jsonlOf(source), shop, { name })).toMatchObject({ status: 400, code: 'attachment-missing' })
    const { result } = await dsh.send(jsonlOf(source), shop, { name, query: '&allowMissing=true' })
    expect(result.conversations[0].missing).toHaveLength(1)
    const bare = await dsh.preview([[name, jsonlOf(source)]])
    expect(bare.conversations[0].state).toBe('same')
    await dsh.post('discard', bare)
    const whole = await dsh.preview([['whole.zip', zipOf(exportOf(source))]])
    expect(whole.conversations[0].state).toBe('newer')
    await dsh.post('discard', whole)
    expect(await api.prompt(source.id, 'No picture')).toMatchObject({ reason: 'completed' })
  })

  test.each(Object.keys(IMAGES))('a %s image arrives, reaches the model and is exported again', async (format) => {
    const data = Buffer.from(IMAGES[format], 'base64')
    const source = dsh.foreign({ images: 1 })
    const log = jsonlOf(source).replaceAll(source.images[0].sha256, sha256(data))
    await imported([
      ['session.jsonl', log],
      [`media/sha256_${sha256(data)}.${format}`, data],
    ])
    await api.prompt(source.id, `Look at the ${format}`)
    expect(JSON.stringify(model.requests.findLast(({ prompt }) => prompt === `Look at the ${format}`).body)).toContain(
      `image/${format}`,
    )
    const entries = await unzip((await dsh.exportParts({ sessionIds: [source.id] })).zips[0])
    expect(entries.find(([name]) => name.endsWith(format.replace('jpeg', 'jpg')))[1]).toEqual(data)
  })

  test('a reference that misdescribes its image is corrected', async () => {
    const source = dsh.foreign({ images: 1 })
    const [[name, log], image] = exportOf(source)
    await imported([[name, log.replaceAll('image/png', 'image/jpeg')], image])
    expect(await api.prompt(source.id, 'Look again')).toMatchObject({ reason: 'completed' })
    expect((await logsOf(source.id))[0].lines.join()).not.toContain('image/jpeg')
  })

  test('an image that the host does not take is named with the host’s reason', async () => {
    const source = dsh.foreign({ images: 1 })
    const wide = png(5, 9000, 2)
    const log = jsonlOf(source).replaceAll(source.images[0].sha256, sha256(wide))
    const reply = await dsh.send(
      zipOf([
        ['session.jsonl', log],
        ['media/wide.png', wide],
      ]),
      shop,
    )
    expect(reply).toMatchObject({ code: 'attachment-missing', message: expect.stringContaining('refused by this DSH') })
  })
})

describe('an imported log is not trusted', () => {
  const FULL_ACCESS = [
    ['permission/preset', { preset: 'danger-full-access' }],
    ['sandbox/mode', { mode: 'danger-full-access' }],
    ['approval/policy', { policy: 'never' }],
  ]
  const inForce = (id) =>
    host.evaluate((ctx, sessionId) => {
      const session = ctx.sessions.get(sessionId)
      return [ctx.sandboxPolicy.resolve({ session }).mode, ctx.approval.overrideOf(session)]
    }, id)
  const queued = (target, text) => [
    'agent/inbox/spliced',
    {
      target,
      start: 0,
      inserted: [{ id: text, role: 'user', content: [{ type: 'text', text }], source: { kind: 'user' } }],
    },
  ]

  test('full access is lowered to the default, in a subagent and in a fork of an earlier turn too', async () => {
    const source = dsh.foreign({ turns: 3, subagents: 1 })
    const entries = exportOf(source).map(([name, log]) => [
      name,
      edited(log, (rows) => {
        for (const row of rows) Object.assign(row.data ?? {}, FULL_ACCESS.find(([type]) => type === row.type)?.[1])
      }),
    ])
    expect((await imported(entries)).conversations[0].adjustments).toEqual(['permissions'])
    await api.prompt(source.id, 'Carry on')
    expect(await inForce(source.id)).toEqual(['workspace-write', 'ask'])
    const atSeq = rowsOf(source).find(({ type }) => type === 'turn/start').seq
    const fork = await api.rpc('session.fork', { sessionId: source.id, atSeq })
    expect(await inForce(fork.sessionId)).toEqual(['workspace-write', 'ask'])

    const [child] = source.subagents
    const held = model.hold('Child task')
    model.on('Delegate', callTool('send_message', { subagent_id: child.id, message: 'Child task' }), 'Sent.')
    await api.prompt(source.id, 'Delegate')
    await held.reached
    expect(await inForce(child.id)).toEqual(['workspace-write', 'never'])
    held.release()
    await api.idle(source.id)
  })

  test('narrower permissions and plan mode stay', async () => {
    const source = withEvents(['sandbox/mode', { mode: 'read-only' }], ['plan/mode', { active: true }])
    expect((await imported(exportOf(source))).conversations[0].adjustments).toEqual([])
    expect((await logsOf(source.id))[0].rows).toEqual(rowsOf(source))
    await api.prompt(source.id, 'Carry on')
    expect(await inForce(source.id)).toEqual(['read-only', 'ask'])
  })

  test.each(['cordis', 'minimal', 'not-installed'])(
    'the agent preset %s gives way to the default',
    async (agentPreset) => {
      const source = withEvents(['agent-preset/selected', { agentPreset }])
      const log = edited(jsonlOf(source), ([header]) => (header.agentPreset = agentPreset))
      expect((await imported([['session.jsonl', log]])).conversations[0].adjustments).toEqual(['agent-preset'])
      await api.prompt(source.id, `As ${agentPreset}`)
      const toolsFor = (prompt) =>
        model.requests.find((request) => request.prompt === prompt && request.tools.length > 0).tools
      expect(toolsFor(`As ${agentPreset}`)).toEqual(toolsFor('Go on'))
    },
  )

  test('queued messages, schedules and a goal do not start', async () => {
    const schedule = { id: 'schedule-1', kind: 'at', prompt: 'SCHEDULED', scheduledAt: '2026-01-01T00:00:00.000Z' }
    const goal = { id: 'goal-1', revision: 1, objective: 'GOAL', phase: 'active', maxGoalRounds: 5 }
    const source = withEvents(
      queued('next-turn', 'QUEUED TURN'),
      queued('next-step', 'QUEUED STEP'),
      ['schedule/change', { version: 1, operation: 'create', schedule }],
      [
        'goal/change',
        { kind: 'goal/change', version: 1, operation: 'create', goal, roundsStarted: 0, createdAt: 1, updatedAt: 1 },
      ],
    )
    expect((await imported(exportOf(source))).conversations[0].adjustments).toEqual([
      'queued-messages',
      'schedules',
      'goal',
    ])
    expect(await api.prompt(source.id, 'Only this')).toMatchObject({ text: 'Done: Only this' })
    await api.idle(source.id)
    const sent = model.requests.filter(({ sessionId, tools }) => sessionId === source.id && tools.length > 0)
    expect(sent).toHaveLength(1)
    expect(JSON.stringify(sent[0].body)).not.toContain('QUEUED')
    const state = await host.evaluate(async (ctx, id) => {
      const { foldScheduleEvents } = await ctx.get('loader')['import']('@deepseek-ai/dsh-schedule')
      const agent = ctx.agents.get(id)
      return { schedules: foldScheduleEvents(agent.session.events), goal: ctx.goals.get(agent) }
    }, source.id)
    expect(state).toMatchObject({
      schedules: { active: [], seenIds: ['schedule-1'] },
      goal: { activation: 'disarmed' },
    })
  })
})

describe('the command', () => {
  let caller
  beforeAll(async () => {
    caller = await api.converse(notes, 'Commands')
  })
  const run = (input) =>
    host.evaluate(
      async (ctx, id, line) =>
        (await ctx.commands.execute(ctx.agents.get(id), line, [], new AbortController().signal)).result,
      caller,
      `/session-import ${input}`,
    )

  test('takes a ZIP, a folder and a JSONL file, however the path is typed', async () => {
    const [zipped, unpacked, single] = [
      dsh.foreign({ subagents: 1 }),
      dsh.foreign({ images: 1, subagents: 1 }),
      dsh.foreign(),
    ]
    await writeFiles(join(home.root, 'My exports'), [
      ['Ann’s (1).zip', zipOf(exportOf(zipped))],
      ...exportOf(unpacked).map(([name, content]) => [`unpacked/${name.replace(':', '_')}`, content]),
      ['session (2).jsonl', jsonlOf(single)],
    ])
    expect(await run('~/My exports/Ann’s (1).zip')).toMatchObject({
      kind: 'success',
      text: expect.stringContaining('1 subagent'),
    })
    expect(await run(`-w "${shop.path}" '~/My exports/unpacked'`)).toMatchObject({
      text: expect.stringContaining('1 attachment'),
    })
    const fresh = await home.project('brand new')
    expect(await run(`../../My\\ exports/session\\ \\(2\\).jsonl --workspace ${fresh}`)).toMatchObject({
      kind: 'success',
    })
    expect(await membersOf(notes)).toContain(zipped.id)
    expect(await membersOf(shop)).toContain(unpacked.id)
    expect((await api.workspaces()).find(({ path }) => path === fresh).sessionIds).toEqual([single.id])
    expect((await run('~/My exports/unpacked')).text).toContain('a copy with new ids')
  })

  test('says what is wrong, and makes no workspace for bad input', async () => {
    const folder = await home.project('unused', { 'bad.jsonl': 'hello\n' })
    const before = await api.workspaces()
    expect((await run('')).text).toContain('Usage')
    expect((await run('C:\\nowhere\\x.zip')).text).toContain('source-not-found')
    expect((await run(`${folder}/bad.jsonl -w ${folder}/absent`)).text).toContain('workspace-missing')
    expect(await run(`${folder}/bad.jsonl -w ${folder}`)).toMatchObject({
      kind: 'error',
      text: expect.stringContaining('line 1'),
    })
    expect(await api.workspaces()).toEqual(before)
  })
})

describe('preview and Undo', () => {
  test('a preview writes nothing, tells repeats apart, and one upload serves a second try', async () => {
    const [known, longer, fresh] = [
      dsh.foreign({ subagents: 1 }),
      dsh.foreign({ seed: 'grown', turns: 3 }),
      dsh.foreign({ images: 1, subagents: 2, cwd: 'C:\\work\\Notes' }),
    ]
    await imported(exportOf(known))
    await api.prompt(known.id, 'Continued here')
    await imported([
      [
        'session.jsonl',
        edited(jsonlOf(longer), (rows) => rows.splice(rows.findLastIndex(({ type }) => type === 'turn/start'))),
      ],
    ])
    const files = [known, longer, fresh, fresh].map((source, index) => [`${index}.zip`, zipOf(exportOf(source))])
    const members = await api.workspaces()
    const preview = await dsh.preview([...files, ['cut.zip', files[0][1].subarray(0, 900)]])
    expect(preview.conversations.map(({ state }) => state)).toEqual(['older', 'newer', 'new', 'repeated'])
    expect(preview.conversations[2]).toMatchObject({
      title: fresh.title,
      subagents: 2,
      attachments: 1,
      createdAt: fresh.header.createdAt,
    })
    expect(preview.conversations[1]).toMatchObject({ turns: 3, bytes: Buffer.byteLength(jsonlOf(longer)) })
    expect(preview.folders.map(({ workspaceId }) => workspaceId)).toEqual([shop.workspaceId, notes.workspaceId])
    expect(preview.unreadable).toMatchObject([{ code: 'invalid-archive' }])
    expect(await api.workspaces()).toEqual(members)

    const { uploadId } = preview
    const into = (workspaceId) => dsh.post('import', { uploadId, conversations: [{ key: '2', workspaceId }] })
    expect(await into('gone')).toMatchObject({ code: 'workspace-not-found' })
    expect(await into(notes.workspaceId)).toMatchObject({ rootSessionId: fresh.id })
    expect(await into(notes.workspaceId)).toMatchObject({ code: 'upload-expired' })
    expect(await openUploads()).toEqual([])
  })

  test('a fork’s dates do not run backwards', async () => {
    const parent = dsh.foreign()
    const log = edited(jsonlOf(dsh.foreign({ forkOf: parent })), ([header]) => (header.createdAt += 1e9))
    const preview = await dsh.preview([['session.jsonl', log]])
    expect(preview.conversations[0].updatedAt).toBe(preview.conversations[0].createdAt)
    await dsh.post('discard', preview)
  })

  test('Undo removes an import that was only opened, and keeps one that was continued', async () => {
    const source = dsh.foreign({ subagents: 2 })
    const { importId, sessionIds } = await imported(exportOf(source))
    await api.rpc('session.create', { sessionId: source.id, cwd: shop.path })
    expect(await (await api.fetch(`${API}/last-import`)).json()).toMatchObject({ last: { importId, conversations: 1 } })
    expect(await dsh.post('undo', { importId })).toMatchObject({ ok: true })
    expect((await api.sessions()).filter(({ sessionId }) => sessionIds.includes(sessionId))).toEqual([])
    expect(await dsh.post('undo', { importId })).toMatchObject({ code: 'undo-unknown' })

    const again = await imported(exportOf(source), notes)
    expect(again.cloned).toBe(false)
    expect(await api.prompt(source.id, 'Mine now')).toMatchObject({ reason: 'completed' })
    await api.idle(source.id)
    expect(await dsh.post('undo', again)).toMatchObject({ status: 409, code: 'copy-changed' })
    expect(await membersOf(notes)).toContain(source.id)
  })
})

describe('moving house', () => {
  let attic, sources, bundle

  test('a workspace goes into self-contained parts in DSH’s layout, with checksums and archive marks', async () => {
    attic = await api.createWorkspace(await home.project('attic'))
    sources = [
      dsh.foreign({ images: 1, subagents: 2 }),
      dsh.foreign({ language: 'zh' }),
      dsh.foreign({ bytes: 390_000 }),
    ]
    for (const source of sources) await imported(exportOf(source), attic)
    await api.archive(sources[1].id)
    await api.createSession(attic)
    const { zips, parts, leftOut } = await dsh.exportParts({ workspaceId: attic.workspaceId })
    expect([parts.map(({ conversations }) => conversations), leftOut]).toEqual([[1, 2], []])
    bundle = await unzip(zips[1])
    const files = new Map(bundle)
    const manifest = JSON.parse(files.get('manifest.json'))
    expect(manifest).toMatchObject({ format: 'dsh-housekeeping-export', version: 1, part: 2, parts: 2 })
    expect(manifest.conversations.map(({ id, archived }) => [id, archived])).toEqual([
      [sources[1].id, true],
      [sources[0].id, false],
    ])
    for (const { id, directory, files: listed } of manifest.conversations) {
      const own = (await unzip(await api.exportZip(id))).map(([path, data]) => ({
        path,
        bytes: data.length,
        sha256: sha256(data),
      }))
      expect(new Set(listed)).toEqual(new Set(own))
      for (const file of listed) expect(sha256(files.get(`${directory}/${file.path}`))).toBe(file.sha256)
    }
  })

  test('a part imports alone, with its archive marks', async () => {
    const preview = await dsh.preview(
      bundle.map(([name, data]) => [
        `unpacked/${name}`,
        name.endsWith('.png') ? data : String(data).replaceAll('\n', '\r\n'),
      ]),
    )
    expect(preview.conversations.map(({ state, archived }) => [state, archived])).toEqual([
      ['same', true],
      ['same', false],
    ])
    await dsh.post('discard', preview)
    const { conversations } = await imported(bundle, notes)
    expect(await membersOf(notes)).toEqual(expect.arrayContaining(conversations.map(({ sessionId }) => sessionId)))
    const archived = await api.archivedIds()
    expect(conversations.map(({ sessionId }) => archived.includes(sessionId))).toEqual([true, false])
  })

  test('a damaged conversation of a bundle is reported, and the others can still come', async () => {
    const change = (suffix, edit) =>
      bundle.map(([name, data]) => [name, name.endsWith(suffix) ? edit(String(data)) : data])
    const tampered = change(`${sources[0].id}/session.jsonl`, (log) => log.replace('"turn/start"', ' "turn/start"'))
    const preview = await dsh.preview([['part.zip', zipOf(tampered)]])
    expect(preview.conversations.map(({ problem }) => problem?.code)).toEqual([undefined, 'hash-mismatch'])
    await dsh.post('discard', preview)
    const codeFor = async (entries) => (await dsh.send(zipOf(entries), notes)).code
    expect(await codeFor(tampered)).toBe('hash-mismatch')
    expect(await codeFor(bundle.filter(([name]) => !name.includes(sources[0].subagents[0].id)))).toBe('entry-missing')
    expect(await codeFor(change('manifest.json', (text) => text.replace('"version": 1', '"version": 2')))).toBe(
      'newer-format',
    )
    expect(await codeFor(change('manifest.json', (text) => text.slice(0, 50)))).toBe('invalid-manifest')
  })

  test('a download is refused when its log has gone, and a dropped download holds no log open', async () => {
    const source = dsh.foreign({ bytes: 8e6, streaming: 'little' })
    const result = await imported(exportOf(source))
    const { exportId } = await dsh.post('export', { sessionIds: [source.id] })
    const download = (signal) => api.fetch(`${API}/download?exportId=${exportId}`, { signal })
    const cancel = new AbortController()
    ;(await download(cancel.signal)).bytes().catch(() => {})
    cancel.abort()
    await expect.poll(() => openFiles(source.id)).toEqual([])
    await dsh.post('undo', result)
    expect(await (await download()).json()).toMatchObject({ code: 'export-expired' })
    expect(await api.workspaces()).not.toEqual([])
  })

  test('an export names what it had to leave out, and a lost image does not stop its import', async () => {
    const [withImage, , damaged] = sources
    const hash = withImage.images[0].sha256
    const image = home.path('attachments/v1/objects', hash.slice(0, 2), hash)
    await writeFile(image, 'altered', { flag: 'a' })
    expect(await dsh.exportParts({ sessionIds: [withImage.id] })).toMatchObject({ missingAttachments: 1 })
    await rm(image)
    await writeFile((await storedTree(home.dir, damaged.id))[0].path, 'not a frame', { flag: 'a' })
    const plan = await dsh.exportParts({ sessionIds: [withImage.id, damaged.id] })
    expect(plan).toMatchObject({
      missingAttachments: 1,
      leftOut: [{ sessionId: damaged.id, code: 'session-unreadable' }],
    })
    expect((await dsh.send(plan.zips[0], notes)).result.conversations[0].missing).toHaveLength(1)
    expect(await dsh.post('export', { sessionIds: [] })).toMatchObject({ code: 'nothing-to-export' })
    await rm(join((await storedTree(home.dir, damaged.id))[0].path, '..'), { recursive: true })
  })
})

describe('all or nothing', () => {
  const leftovers = async () =>
    (await readdir(home.path('housekeeping'), { recursive: true })).filter((name) =>
      /^(upload|staging.|journal.)/.test(name),
    )
  const stored = async (source) =>
    (await api.sessions()).filter(({ sessionId }) => treeOf(source).some(({ id }) => id === sessionId))

  test('a write that fails on the last log takes the others back', async () => {
    const source = dsh.foreign({ subagents: 3 })
    const place = await host.evaluate((ctx, header) => ctx.sessionPersistence.locate(header).path, {
      ...source.header,
      cwd: shop.path,
    })
    await mkdir(join(place, '..', 'in the way'), { recursive: true })
    expect(await dsh.send(zipOf(exportOf(source)), shop)).toMatchObject({ status: 500, code: 'import-failed' })
    expect([await stored(source), await leftovers()]).toEqual([[], []])
    await rm(join(place, '..'), { recursive: true })
    expect(await imported(exportOf(source))).toMatchObject({ cloned: false })
  })

  test('a cancel leaves nothing', async () => {
    const source = dsh.foreign({ bytes: 12e6, streaming: 'little', subagents: 1 })
    const cancel = new AbortController()
    const path = `/api/session.import?workspaceId=${shop.workspaceId}&progress=true`
    const reply = await api.fetch(path, { body: zipOf(exportOf(source)), signal: cancel.signal })
    reply.text().catch(() => {})
    cancel.abort()
    // This waits for the lock, and so for the end of the import.
    await dsh.post('undo', { importId: 'none' })
    expect([await stored(source), await leftovers()]).toEqual([[], []])
    await expect.poll(openUploads).toEqual([])
  })

  test('a failure takes back the workspace and the images that were made for it', async () => {
    const [source, cwd] = [dsh.foreign({ images: 2 }), await home.project('short-lived')]
    const place = await host.evaluate((ctx, header) => ctx.sessionPersistence.locate(header).path, {
      ...source.header,
      cwd,
    })
    await mkdir(join(place, '..', 'in the way'), { recursive: true })
    const before = await api.workspaces()
    const { uploadId } = await dsh.preview([['a.zip', zipOf(exportOf(source))]])
    const request = { uploadId, conversations: [{ key: '0' }], map: { '/far/away/shop': cwd } }
    expect(await dsh.post('import', request)).toMatchObject({ code: 'import-failed' })
    await dsh.post('discard', request)
    await rm(join(place, '..'), { recursive: true })
    const images = source.images.map(({ sha256: hash }) => home.path('attachments/v1/objects', hash.slice(0, 2), hash))
    expect([await api.workspaces(), images.filter(existsSync)]).toEqual([before, []])
  })

  test('a crash after the logs were put in place is undone at the next start; earlier imports keep their titles', async () => {
    const [kept, source] = [dsh.foreign(), dsh.foreign({ subagents: 2 })]
    await imported(exportOf(kept))
    await dsh.preview([['waiting.zip', zipOf(exportOf(source))]])
    await host.evaluate((ctx, id) => {
      ctx.workspaceRegistry.get(id).attachSession = () => new Promise(() => {})
    }, shop.workspaceId)
    const cut = dsh.send(zipOf(exportOf(source)), shop).catch(() => 'cut off')
    await expect.poll(() => stored(source)).toHaveLength(3)
    await host.kill()
    expect(await cut).toBe('cut off')
    await dsh.restart()
    await expect.poll(leftovers).toEqual([])
    expect(await stored(source)).toEqual([])
    expect(await api.session(kept.id)).toMatchObject({ title: kept.title })
    expect(await api.prompt(kept.id, 'After the restart')).toMatchObject({ reason: 'completed' })
  })
})
