// Writes that the system refuses. Root may write anywhere, so under root the host becomes another user for each try.
import { chmod, readdir } from 'node:fs/promises'
import { execFileSync } from 'node:child_process'
import { dirname } from 'node:path'
import { snapshotDirectory, storedTree } from '@dsh-housekeeping/testkit/logs/index'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { openStage, outcome, realHost } from './stage.ts'

const NOBODY = 65534
const isRoot = process.getuid?.() === 0

// Windows has no mode that stops a write into a folder.
describe.skipIf(process.platform === 'win32')('in a folder that cannot be written to', () => {
  let dsh, neighbour

  beforeAll(async () => {
    dsh = await openStage(realHost)
    neighbour = await dsh.conversation(dsh.mobile)
    // Loads every plugin's code while it can still be read.
    await Promise.all([dsh.leftovers(), dsh.trashed(), dsh.call('move-to-workspace', 'overview')])
  })
  afterAll(() => dsh?.stop())

  const projectOf = async (id) => dirname(dirname((await storedTree(dsh.home.dir, id))[0].path))
  const becomes = (user) => isRoot && dsh.evaluate((_, id) => process.seteuid(id), user)

  async function whileLocked(folder, job) {
    if (isRoot) execFileSync('chown', ['-R', String(NOBODY), dsh.home.root])
    await chmod(folder, 0o500)
    await becomes(NOBODY)
    try {
      return await job()
    } finally {
      await becomes(0)
      await chmod(folder, 0o700)
    }
  }

  const JOBS = [
    ['a move into it', ({ id }) => dsh.relocate(id, dsh.mobile), () => projectOf(neighbour.id), ['mobile']],
    ['a move out of it', ({ id }) => dsh.relocate(id, dsh.mobile), ({ id }) => projectOf(id), ['mobile']],
    [
      'a copy into it',
      ({ id }) => dsh.move(id, dsh.mobile),
      () => projectOf(neighbour.id),
      ['mobile', 'shop, archived'],
    ],
    ['an import', ({ file }) => dsh.import(file, dsh.mobile), () => projectOf(neighbour.id), ['mobile', 'shop']],
    ['a delete', ({ id }) => dsh.delete(id), ({ id }) => projectOf(id), []],
    [
      'a move, when it is the registry’s,',
      ({ id }) => dsh.relocate(id, dsh.mobile),
      () => dsh.home.path('storages'),
      ['mobile'],
    ],
  ]

  test.each(JOBS)('%s names the cause, changes nothing, and works once allowed', async (_, job, folderOf, after) => {
    const conversation = await dsh.conversation()
    const before = await snapshotDirectory(dsh.home.path('sessions'))
    const refused = await whileLocked(await folderOf(conversation), () => job(conversation))
    expect(refused).toMatchObject({ ok: false, reason: { code: 'no-permission' } })
    expect(await snapshotDirectory(dsh.home.path('sessions'))).toEqual(before)
    expect(await dsh.places(conversation.title)).toEqual(['shop'])

    expect(outcome(await job(conversation))).toBe('ok')
    expect(await dsh.places(conversation.title)).toEqual(after)
    expect(await readdir(dsh.home.path('housekeeping', 'journal'))).toEqual([])
  })
})
