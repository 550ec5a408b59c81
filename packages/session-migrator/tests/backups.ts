// Homes and backup folders for tests, and what ordinary tools make of them.
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { Home } from '@dsh-housekeeping/testkit/host/index'
import { writeHome } from '@dsh-housekeeping/testkit/logs/index'
import { onTestFinished, vi } from 'vitest'
import { backUp } from '../src/backup/back-up.ts'
import { readBackup } from '../src/backup/read.ts'
import { stoppedHome } from '../src/backup/stopped-home.ts'

export async function scratchHome(conversations, more = {}) {
  const home = await Home.create()
  onTestFinished(() => home.remove())
  vi.stubEnv('XDG_STATE_HOME', join(home.root, 'state'))
  const written = await writeHome(home, { workspaces: ['shop', 'notes'], conversations, ...more })
  const folder = join(home.root, 'backup')
  return {
    home,
    folder,
    ...written,
    reader: () => stoppedHome(home.dir),
    backUp: async (options?) => backUp(await stoppedHome(home.dir), folder, options),
  }
}

/** By conversation key, the bytes of its logs and then of its attachments. */
export async function contentsOf(folder, index = 0) {
  const { conversations } = (await readBackup(folder)).computers[index]
  const contents = {}
  for (const { key, logs, attachments } of conversations) {
    const files = [...logs.map(({ file }) => file), ...attachments]
    contents[key] = await Promise.all(files.map(async (file) => (await buffer(file.read())).toString('base64')))
  }
  return contents
}

export const base64Of = (path) => readFile(path, 'base64')

export async function filesIn(folder, pattern) {
  const names = (await readdir(folder, { recursive: true })).filter((name) => pattern.test(name))
  return names.sort().map((name) => join(folder, name))
}

export const codesOf = ({ remarks }) => remarks.map(({ reason }) => reason.code)
