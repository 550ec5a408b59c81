import { execFile } from 'node:child_process'
import { createHash } from 'node:crypto'
import { appendFile, cp, mkdir, readFile, rename, rm, stat, truncate, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { backupFolders } from '@dsh-housekeeping/core/operation/backed-up'
import { framesOf, nextMessage, readLog, say, snapshotDirectory, zstdFrame } from '@dsh-housekeeping/testkit/logs/index'
import * as fc from 'fast-check'
import { extract } from 'tar'
import { describe, expect, test } from 'vitest'
import { listBackup } from '../src/backup/list.ts'
import { prune } from '../src/backup/prune.ts'
import { readBackup } from '../src/backup/read.ts'
import { verifyBackup } from '../src/backup/verify.ts'
import { base64Of, codesOf, contentsOf, filesIn, scratchHome } from './backups.ts'

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex')
const stateOf = async (folder) => (await readBackup(folder)).computers[0]

async function command({ home }, ...args) {
  const cli = join(import.meta.dirname, '../lib/cli.js')
  const env = { ...process.env, DSH_HOME: home.dir }
  const {
    code = 0,
    stdout,
    stderr,
  } = await promisify(execFile)(process.execPath, [cli, ...args], { env }).catch((e) => e)
  return { code, text: stdout + stderr }
}

async function editJson(path, change) {
  const json = JSON.parse(await readFile(path, 'utf8'))
  change(json)
  await writeFile(path, JSON.stringify(json))
}

async function flipByte(path, at) {
  const bytes = await readFile(path)
  bytes[at < 0 ? bytes.length + at : at] ^= 0xff
  await writeFile(path, bytes)
}

async function deletePermanently(home, { tree }) {
  for (const { path } of tree) await rm(dirname(path), { recursive: true })
  await mkdir(home.path('housekeeping'), { recursive: true })
  await appendFile(home.path('housekeeping/deleted'), tree.map(({ id }) => `${sha256(id)}\n`).join(''))
}

test('the command backs up all of a home and no credential, only reads it, and adds only what is new', async () => {
  const site = await scratchHome([
    { title: 'Tree', subagents: [{ subagents: 1 }], images: 2, workspace: 'shop' },
    { title: 'Old\u001b[2J', archived: true, workspace: 'shop' },
    { title: 'Loose', ungrouped: true },
    { turns: 0 },
  ])
  const { home, folder, conversations, workspaces } = site
  const [tree, old, loose] = conversations
  const rating = { messageId: 'm', rating: 'positive' }
  const session = { createdAt: old.conversation.header.createdAt }
  const ratings = { tables: { sessions: { [old.id]: { session, items: [rating] } } } }
  await writeFile(home.path('storages/message_feedback.json'), JSON.stringify(ratings))
  await writeFile(
    home.path('workspace-groups.json'),
    '\uFEFF{ // mine\r\n"groups": { "g": { "roots": [{ "path": "~/a" },] } } }',
  )
  await writeFile(home.path('.credentials.yaml'), 'key: sk-planted')
  await editJson(home.path('storages/workspace.json'), ({ global, tables }) => {
    global.pinnedSessionIds = [tree.id]
    global.workspaceIds.reverse()
    tables.workspaces[workspaces[0].workspaceId].title = 'My shop'
  })
  const before = await snapshotDirectory(home.dir)

  expect(await command(site, 'backup', folder)).toEqual({
    code: 0,
    text: expect.stringContaining('has 3 conversations'),
  })
  expect(await snapshotDirectory(home.dir)).toEqual(before)
  const state = await stateOf(folder)
  expect(state.workspaces).toMatchObject([
    { title: 'notes', sessionIds: [] },
    { title: 'My shop', sessionIds: [tree.id, old.id] },
  ])
  expect(state.groups).toEqual([{ name: 'g', roots: [{ id: 'root1', path: '~/a' }] }])
  const byId = Object.fromEntries(state.conversations.map((one) => [one.id, one]))
  expect(byId[tree.id]).toMatchObject({ title: 'Tree', pinned: true, archived: false, grouped: true })
  expect(byId[old.id]).toMatchObject({ archived: true, logs: [{ ratings: [rating] }] })
  expect(byId[loose.id].grouped).toBe(false)
  expect((await contentsOf(folder))[tree.id]).toEqual([
    ...(await Promise.all(tree.tree.map(({ path }) => base64Of(path)))),
    ...tree.conversation.images.map(({ data }) => data.toString('base64')),
  ])
  for (const file of await filesIn(folder, /\.\w+$/)) expect(await readFile(file, 'latin1')).not.toContain('sk-planted')
  expect((await backupFolders(home.dir))([old.id])).toEqual([folder])

  const first = await snapshotDirectory(folder)
  expect((await command(site, 'backup', folder)).text).toContain('No messages were added')
  expect(await snapshotDirectory(folder)).toEqual(first)

  await say(tree.path, 'more')
  expect(JSON.parse((await command(site, 'backup', folder, '--json')).text)).toMatchObject({ copied: 1, bytes: 2048 })
  expect(await snapshotDirectory(folder)).toMatchObject(first)

  // As its README says to read it.
  const unpacked = await home.project('unpacked')
  for (const file of await filesIn(folder, /\.tar$/)) await extract({ file, cwd: unpacked, strict: true })
  const lines = (await readFile((await filesIn(folder, /\.jsonl$/)).at(-1), 'utf8')).trim().split('\n')
  const { pieces } = lines.map((line) => JSON.parse(line)).find(({ header }) => header?.id === tree.id)
  const joined = Buffer.concat(await Promise.all(pieces.map((piece) => readFile(join(unpacked, piece.sha256)))))
  expect(joined.toString('base64')).toBe(await base64Of(tree.path))

  const listed = await command(site, 'list', folder, '--all')
  expect(listed.text).toMatch(/this computer[^]*3 conversations, 2 workspaces[^]*“Old \[2J”/)
  expect(await command(site, 'verify', folder)).toEqual({ code: 0, text: expect.stringContaining('is sound') })
})

test('the command names what is wrong with a folder or a home, and writes nothing', async () => {
  const site = await scratchHome(1)
  const { home, folder } = site
  const before = await snapshotDirectory(home.root)
  for (const [args, cause] of [
    [['backup', home.path('copy')], 'is inside the DSH home'],
    [['backup', join(folder, 'unplugged/dsh')], 'Connect its disk'],
    [['backup', home.path('storages/workspace.json')], 'There is no folder'],
    [['backup', folder, '--home', home.root], 'is no DSH home'],
    [['verify', home.root], 'There is no backup in'],
    [['prune', home.root], 'This computer has no backup'],
    [['backup'], 'missing required argument'],
  ] as const)
    expect(await command(site, ...args)).toEqual({ code: 2, text: expect.stringContaining(cause) })
  expect(await snapshotDirectory(home.root)).toEqual(before)
})

test('logs of several pieces, checked on other threads, come back whole', async () => {
  const site = await scratchHome([{ title: 'Small', images: 1 }, {}, {}], { compression: 'none' })
  for (const { path, id } of site.conversations.slice(1)) await say(path, id.repeat(220_000))
  expect((await command(site, 'backup', site.folder)).code).toBe(0)
  const contents = await contentsOf(site.folder)
  for (const { id, path } of site.conversations) expect(sha256(contents[id][0])).toBe(sha256(await base64Of(path)))
  expect(contents[site.conversations[0].id]).toHaveLength(2)
})

test('two backups at once take turns, and a cancelled one leaves nothing', async () => {
  const { folder, backUp } = await scratchHome(3)
  const cancel = new AbortController()
  await expect(backUp({ signal: cancel.signal, progress: () => cancel.abort() })).rejects.toThrow(/aborted/)
  expect(await filesIn(folder, /data-|state-/)).toEqual([])
  const results = await Promise.all([backUp(), backUp()])
  expect([results.map(({ copied }) => copied).sort((a, b) => a - b), (await stateOf(folder)).sequence]).toEqual([
    [0, 3],
    1,
  ])
})

test('a copy of the home is another computer, even at the same path', async () => {
  const { home, folder, backUp, conversations } = await scratchHome(2)
  await backUp()
  const theirs = await snapshotDirectory(folder)
  await rename(home.dir, `${home.dir}-first`)
  await cp(`${home.dir}-first`, home.dir, { recursive: true, preserveTimestamps: true })
  await say(conversations[0].path, 'on the copy')
  await backUp()
  expect(await snapshotDirectory(folder)).toMatchObject(theirs)
  expect((await readBackup(folder)).computers.map(({ sequence }) => sequence)).toEqual([1, 1])
})

describe.each(['zstd', 'none'])('the good copy, with compression %s', (compression) => {
  const append = (path, text) => appendFile(path, compression === 'zstd' ? zstdFrame(text) : text)
  async function cutWrites(path, count) {
    const bytes = await readFile(path)
    const writes =
      compression === 'zstd'
        ? [...framesOf(bytes)]
        : String(bytes)
            .split(/(?<=\n)/)
            .map((line) => Buffer.from(line))
    await writeFile(path, Buffer.concat(writes.slice(0, -count)))
  }

  test.each([
    ['a garbled byte', (path) => flipByte(path, -2), 'damaged'],
    ['a garbled header', (path) => flipByte(path, 1), 'damaged'],
    ['a repeated event', async (path) => append(path, `${(await readLog(path)).lines.at(-1)}\n`), 'damaged'],
    ['an empty file', (path) => truncate(path, 0), 'shortened'],
    ['a cut in a write', async (path) => truncate(path, (await stat(path)).size >> 1), 'shortened'],
    ['a lost last write', (path) => cutWrites(path, 1), 'shortened'],
    ['a lost log', (path) => rm(dirname(path), { recursive: true }), 'lost'],
  ])('outlives %s, in a root and in a subagent', async (_, harm, kept) => {
    const { folder, backUp, conversations } = await scratchHome([{ images: 1 }, { subagents: 1 }], { compression })
    await backUp()
    const good = await contentsOf(folder)
    const paths = [conversations[0].path, conversations[1].tree[1].path]
    const originals = await Promise.all(paths.map((path) => readFile(path)))
    for (const path of paths) await harm(path)
    for (const _ of [1, 2]) expect(codesOf(await backUp())).toEqual([`backup-kept-${kept}`, `backup-kept-${kept}`])
    expect(await contentsOf(folder)).toEqual(good)

    for (const [index, path] of paths.entries()) {
      await mkdir(dirname(path), { recursive: true })
      await writeFile(path, originals[index])
    }
    expect(await backUp()).toMatchObject({ remarks: [], bytes: 0 })
  })

  test('stays beside a log that was cut and then continued', async () => {
    const { folder, backUp, conversations } = await scratchHome(1, { compression })
    const [{ id, path }] = conversations
    await say(path, 'first')
    await backUp()
    const good = await base64Of(path)
    await cutWrites(path, 1)
    await say(path, 'second')
    expect(codesOf(await backUp())).toEqual(['backup-kept-diverged'])
    expect(await contentsOf(folder)).toEqual({ [id]: [await base64Of(path)], [`${id}+1`]: [good] })
  })

  test('gives way to a moved log, and to one with another plugin’s events', async () => {
    const { folder, backUp, conversations } = await scratchHome(1, { compression })
    const [{ id, path }] = conversations
    await backUp()
    const { header, lines, events } = await readLog(path)
    await truncate(path)
    await append(path, `${JSON.stringify({ ...header, cwd: '/elsewhere' })}\n`)
    await append(
      path,
      `${[...lines.slice(1), JSON.stringify({ type: 'x/y', seq: events, time: 1, data: {} })].join('\n')}\n`,
    )
    expect(await backUp()).toMatchObject({ remarks: [], copied: 1 })
    expect(await contentsOf(folder)).toEqual({ [id]: [await base64Of(path)] })
  })

  test('is kept with a fault of its own, until a log holds all of its messages', async () => {
    const { folder, backUp, conversations } = await scratchHome(2, { compression })
    for (const { path } of conversations) await append(path, 'no event\n')
    await backUp()
    const [mended, cut] = conversations
    const flawed = await base64Of(cut.path)
    await cutWrites(mended.path, 1)
    await cutWrites(cut.path, 20)
    await backUp()
    expect(await contentsOf(folder)).toEqual({
      [mended.id]: [await base64Of(mended.path)],
      [cut.id]: [await base64Of(cut.path)],
      [`${cut.id}+1`]: [flawed],
    })
  })

  test('takes a write in progress only once it is whole', async () => {
    const { folder, backUp, conversations } = await scratchHome(1, { compression })
    const [{ id, path }] = conversations
    const [whole, line] = [await base64Of(path), await nextMessage(path, 'streaming')]
    const write = compression === 'zstd' ? zstdFrame(line) : Buffer.from(line)
    await appendFile(path, write.subarray(0, 40))
    expect(codesOf(await backUp())).toEqual([])
    expect(await contentsOf(folder)).toEqual({ [id]: [whole] })
    await appendFile(path, write.subarray(40))
    expect(await backUp()).toMatchObject({ remarks: [], bytes: 2048 })
    expect(await contentsOf(folder)).toEqual({ [id]: [await base64Of(path)] })
  })
})

test('what was never sound is named, and broken or lost lists keep their last good content', async () => {
  const { home, folder, backUp, conversations } = await scratchHome([{}, {}, { images: 2, archived: true }])
  await flipByte(conversations[0].path, -2)
  await flipByte(conversations[1].path, 1)
  await flipByte((await filesIn(home.path('attachments'), /[\da-f]{64}$/))[0], 9)
  const first = ['backup-attachments-missing', 'backup-left-out', 'backup-never-sound']
  expect(codesOf(await backUp()).sort()).toEqual(first)
  const { workspaces } = await stateOf(folder)
  await truncate(home.path('storages/workspace.json'), 50)
  expect(await backUp()).toMatchObject({
    bytes: 0,
    remarks: expect.arrayContaining([
      { severity: 'fault', reason: expect.objectContaining({ code: 'backup-list-unreadable' }) },
    ]),
  })

  await rm(home.path('sessions'), { recursive: true })
  await writeFile(home.path('storages/workspace.json'), '{"unit":{"name":"workspace","version":2},"tables":{}}')
  await backUp()
  const state = await stateOf(folder)
  expect(state.workspaces).toEqual(workspaces.slice(0, 1))
  expect(state.conversations.find(({ id }) => id === conversations[2].id)).toMatchObject({
    kept: 'lost',
    archived: true,
  })
})

test('whatever part of a folder has synced, a reader gets one of its states, and never a mixture', async () => {
  const { home, folder, backUp, conversations } = await scratchHome([{ images: 1 }, {}])
  const states = []
  for (const text of ['a', 'b', 'c']) {
    for (const { path } of conversations) await say(path, text)
    await backUp()
    states.push(await contentsOf(folder))
  }
  const files = await filesIn(folder, /\.(tar|jsonl)$/)
  const [firstState] = await filesIn(folder, /state-0+1-/)
  const firstPacks = Object.keys(JSON.parse((await readFile(firstState, 'utf8')).split('\n')[0]).packs)
  const arrival = fc.array(fc.constantFrom(0, 0.5, 1, 1), { minLength: files.length, maxLength: files.length })
  const property = fc.asyncProperty(arrival, async (shares) => {
    const other = join(home.root, 'other')
    await rm(other, { recursive: true, force: true })
    await cp(folder, other, { recursive: true })
    let isComplete = true
    for (const [index, file] of files.entries()) {
      if (file === firstState || firstPacks.includes(basename(file)) || shares[index] === 1) continue
      const copy = file.replace(folder, other)
      await (shares[index] === 0 ? rename(copy, `${copy}.partial`) : truncate(copy, (await stat(copy)).size >> 1))
      isComplete = false
    }
    const { sequence, lacking } = await stateOf(other)
    expect([await contentsOf(other), lacking]).toEqual([states[sequence - 1], []])
    expect(sequence).toBeGreaterThanOrEqual(isComplete ? 3 : 1)
  })
  await fc.assert(property, { seed: 18, numRuns: 25 })
})

test('verify finds a damaged or missing file, and a backup mends it', async () => {
  const site = await scratchHome([{ title: 'Only' }])
  const { folder, backUp } = site
  await backUp()
  const good = await contentsOf(folder)
  const [pack] = await filesIn(folder, /\.tar$/)
  await flipByte(pack, 600)
  expect(await command(site, 'verify', folder)).toEqual({
    code: 1,
    text: expect.stringMatching(/is damaged[^]*“Only”/),
  })
  await expect(contentsOf(folder)).rejects.toMatchObject({ code: 'backup-damaged' })
  await backUp({ repair: true })
  expect([await contentsOf(folder), codesOf(await verifyBackup(folder))]).toEqual([good, []])

  for (const file of await filesIn(folder, /\.tar$/)) await rm(file)
  expect(codesOf(await verifyBackup(folder))).toEqual(['backup-incomplete', 'backup-piece-missing'])
  expect(await stateOf(folder)).toMatchObject({ conversations: [], lacking: [{ title: 'Only' }] })
  await backUp()
  await flipByte((await filesIn(folder, /\.jsonl$/)).at(-1), 300)
  await expect(prune(await site.reader(), folder)).rejects.toMatchObject({ code: 'backup-damaged' })
  await backUp()
  expect([await contentsOf(folder), codesOf(await verifyBackup(folder))]).toEqual([good, []])
})

test('a state of a newer format is left alone', async () => {
  const { folder, backUp } = await scratchHome(1)
  await backUp()
  const text = '{"format":"dsh-housekeeping-backup","version":2}\n{"type":"new"}\n'
  await writeFile(join((await stateOf(folder)).directory, `state-000002-${sha256(text).slice(0, 16)}.jsonl`), text)
  const before = await snapshotDirectory(folder)
  await expect(backUp()).rejects.toMatchObject({ code: 'newer-format' })
  expect(await readBackup(folder)).toMatchObject({ computers: [], faults: [{ code: 'newer-format' }] })
  expect(await snapshotDirectory(folder)).toEqual(before)
})

test('pruning erases every trace of what was deleted, and of what was lost only when it is named', async () => {
  const site = await scratchHome([{ title: 'Secret', subagents: 1, images: 1 }, { title: 'Mislaid' }, { images: 1 }])
  const { home, folder, backUp, conversations, reader } = site
  const [secret, mislaid, staying] = conversations
  await backUp()
  await say(secret.path, 'later')
  await backUp()
  const { [secret.id]: traces, ...others } = await contentsOf(folder)
  await deletePermanently(home, secret)
  await rm(dirname(mislaid.path), { recursive: true })

  const { kept } = (await listBackup(folder, await reader())).computers[0]
  expect(Object.fromEntries(kept.map((one) => [one.title, one.kept]))).toEqual({ Secret: 'deleted', Mislaid: 'lost' })
  expect((await command(site, 'prune', folder, '--dry-run')).text).toMatch(
    /^Would remove what this computer’s backup kept of 1 conversation.\n.*“Secret”/,
  )
  expect((await command(site, 'prune', folder)).text).toMatch(
    /^Removed what this computer’s backup kept of 1 conversation. \d+ KB freed/,
  )
  expect(await contentsOf(folder)).toEqual(others)
  const all = Buffer.concat(await Promise.all((await filesIn(folder, /\.\w+$/)).map((file) => readFile(file))))
  const sought = [secret.id, 'Secret', ...traces.map((file) => Buffer.from(file, 'base64').subarray(0, 1000))]
  expect(sought.filter((trace) => all.includes(trace))).toEqual([])
  const holding = await backupFolders(home.dir)
  expect([holding([secret.id]), holding([mislaid.id])]).toEqual([[], [folder]])

  await expect(prune(await reader(), folder, { sessionIds: [staying.id] })).rejects.toMatchObject({
    code: 'backup-not-kept',
  })
  await prune(await reader(), folder, { sessionIds: [mislaid.id] })
  expect(await contentsOf(folder)).toEqual({ [staying.id]: others[staying.id] })
})
