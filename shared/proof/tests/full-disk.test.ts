import { existsSync } from 'node:fs'
import { buildConversation, storeConversation } from '@dsh-housekeeping/testkit/logs/index'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { HOSTS, openStage, outcome, realHost } from './stage.ts'

/** From now on the home has room for what it holds and `spare` bytes more. A directory takes a block, as on ext4. */
function fillDisk(_, home, spare) {
  const fs = process.getBuiltinModule('node:fs')
  const { syncBuiltinESMExports } = process.getBuiltinModule('node:module')
  function sizeOf(path) {
    try {
      const stats = fs.statSync(path)
      return stats.isFile()
        ? stats.size
        : fs.readdirSync(path).reduce((sum, name) => sum + sizeOf(`${path}/${name}`), 4096)
    } catch {
      return 0
    }
  }
  const used = () => ['sessions', 'storages', 'housekeeping'].reduce((sum, name) => sum + sizeOf(`${home}/${name}`), 0)
  const size = used() + spare
  function take(path, bytes) {
    if (!String(path).startsWith(home) || bytes === 0 || used() + bytes <= size) return
    throw Object.assign(new Error('ENOSPC: no space left on device, write'), { code: 'ENOSPC', syscall: 'write' })
  }
  const { open, mkdir, writeFile } = fs.promises
  Object.assign(fs.promises, {
    async mkdir(path, options) {
      take(path, fs.existsSync(path) ? 0 : 4096)
      return mkdir(path, options)
    },
    async writeFile(path, data, options) {
      take(path, Buffer.byteLength(data))
      return writeFile(path, data, options)
    },
    async open(path, flags, mode) {
      const handle = await open(path, flags, mode)
      const write = handle.writeFile.bind(handle)
      handle.writeFile = async (data: string, options) => (take(path, Buffer.byteLength(data)), write(data, options))
      return handle
    },
  })
  syncBuiltinESMExports()
  globalThis.disk = {
    free: () => size - used(),
    restore() {
      Object.assign(fs.promises, { open, mkdir, writeFile })
      syncBuiltinESMExports()
    },
  }
}

describe.each(HOSTS)('%s on a full disk', (_name, start) => {
  let dsh, first
  const fill = (spare = 0) => dsh.evaluate(fillDisk, dsh.home.dir, spare)
  const free = () => dsh.evaluate(() => globalThis.disk.free())
  const restore = () => dsh.evaluate(() => globalThis.disk?.restore())

  beforeAll(async () => {
    dsh = await openStage(async (home) => {
      const [cwd, version] = [await home.project('shop'), start === realHost ? 0 : 4] as const
      first = buildConversation({ cwd, version, title: 'Was here first', bytes: 1e6 })
      await storeConversation(home.dir, first)
      return start(home, {})
    })
  })
  afterEach(restore)
  afterAll(() => dsh?.stop())

  test('the first thing ever asked of the plugins can be a delete', async () => {
    await dsh.trashed()
    await expect.poll(() => existsSync(dsh.home.path('housekeeping/reserve'))).toBe(true)
    await fill()
    expect(outcome(await dsh.delete(first.id))).toBe('ok')
    expect([await dsh.places(first.title), await dsh.leftovers()]).toEqual([[], []])
    expect(await free()).toBeGreaterThan(0)
  })

  // With a little room, the journal fits and one of the host's writes fails.
  test.each([0, 5300, 6500])('delete and purge free space, each with %i bytes left', async (spare) => {
    const [open, archived, trashed] = [await dsh.conversation(), await dsh.conversation(), await dsh.conversation()]
    await dsh.prompt(open.id, 'Still open')
    for (const { id } of [archived, trashed]) await dsh.archive(id)
    await dsh.trash(trashed.id)
    for (const [{ id, title }, erase] of [
      [open, dsh.delete],
      [archived, dsh.purge],
      [trashed, dsh.purge],
    ]) {
      await fill(spare)
      expect(await erase(id)).toMatchObject({ ok: true })
      expect([await dsh.places(title), await dsh.leftovers()]).toEqual([[], []])
      expect(await free()).toBeGreaterThan(spare)
      await restore()
    }
  })

  test('a move fails and does not use up the room that a delete needs', async () => {
    const { id, title } = await dsh.conversation()
    await fill()
    expect(await dsh.move(id, dsh.notes)).toMatchObject({ ok: false, message: expect.stringContaining('ENOSPC') })
    expect(await dsh.places(title)).toEqual(['shop'])
    expect(outcome(await dsh.delete(id))).toBe('ok')
  })
})
