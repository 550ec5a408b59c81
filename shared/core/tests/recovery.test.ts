import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdir, readFile, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { buildConversation, snapshotDirectory, storeConversation } from '@dsh-housekeeping/testkit/logs/index'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { lockHome } from '../operation/lock.ts'
import { realHost } from './contract/hosts.ts'

let dsh, shop, notes, bystander
let seed = 0

async function logsElsewhere() {
  const conversation = buildConversation({ cwd: shop.path, seed: ++seed, subagents: 1 })
  const logs = await storeConversation(join(dsh.home.root, 'elsewhere'), conversation)
  return { id: conversation.id, title: conversation.title, directories: logs.map(({ path }) => dirname(path)) }
}

async function published() {
  const logs = await logsElsewhere()
  await dsh.call('publish', logs.directories, shop)
  return logs
}

const journal = () => readdir(dsh.home.path('housekeeping/journal'))

async function crashDuring(name, ...args) {
  await expect(dsh.call(name, ...args, { ending: 'crash', bystander })).rejects.toThrow(/socket hang up|ECONNRESET/)
  await dsh.host.exited()
  expect(await journal()).toHaveLength(1)
}

beforeAll(async () => {
  dsh = await realHost('zstd')
  shop = await dsh.call('workspace', await dsh.home.project('shop'))
  notes = await dsh.call('workspace', await dsh.home.project('notes'))
  bystander = (await published()).id
})
afterAll(() => dsh?.stop())

test('a change that a crash interrupted is undone at the next start', async () => {
  const { id, title } = await published()
  await published()
  const logs = async () =>
    Object.entries(await snapshotDirectory(dsh.home.path('sessions'))).filter(([path]) => path.includes('/'))
  const before = [await logs(), await dsh.call('members', shop.id)]
  await crashDuring('relocate', id, notes)
  await dsh.restart()
  await expect.poll(journal).toEqual([])
  expect([await logs(), await dsh.call('members', shop.id)]).toEqual(before)
  expect(await dsh.call('describe', id)).toMatchObject({ title, cwd: shop.path })
  expect(await dsh.call('describe', bystander)).toMatchObject({ archived: false })
})

test('it is finished instead when someone has continued what it added; an entry of a later format is left alone', async () => {
  const { id, directories } = await logsElsewhere()
  await crashDuring('publish', directories, notes)
  const later = dsh.home.path('housekeeping/journal/later.json')
  await writeFile(later, '{"format":99}')
  // The lock keeps recovery waiting, as if the plugin had been uninstalled for a while.
  const unlock = await lockHome(dsh.home.dir)
  await dsh.restart()
  await dsh.continueIn(id)
  unlock()
  await expect.poll(journal).toEqual(['later.json'])
  expect(await dsh.call('describe', id)).toMatchObject({ workspaceId: notes.id, subagents: 1 })
  expect(JSON.stringify(await dsh.host.api.history(id))).toContain('Go on')
  expect(await readFile(later, 'utf8')).toBe('{"format":99}')
  await expect.poll(() => dsh.host.output).toContain('later.json alone')
})

test('the lock excludes this process and others, and ends with its holder', async () => {
  const home = join(dsh.home.root, 'locked')
  const busy = { code: 'home-busy' }
  const unlock = await lockHome(home)
  await expect(lockHome(home, { waitMs: 30 })).rejects.toMatchObject(busy)
  unlock()

  const script = `const { lockHome } = await import(process.argv[1])
    globalThis.unlock = await lockHome(process.argv[2]); console.log('held'); setTimeout(() => {}, 30_000)`
  const holder = spawn(process.execPath, [
    '--input-type=module',
    '-e',
    script,
    new URL('../operation/lock.ts', import.meta.url).href,
    home,
  ])
  await once(holder.stdout, 'data')
  await expect(lockHome(home, { waitMs: 30 })).rejects.toMatchObject(busy)
  holder.kill('SIGKILL')
  ;(await lockHome(home, { waitMs: 5000 }))()
})
