// A home as months of use leave it, with all five plugins, in a real DSH.
import { appendFile, rm, stat, truncate } from 'node:fs/promises'
import { dirname } from 'node:path'
import { Home } from '@dsh-housekeeping/testkit/host/index'
import { writeHome } from '@dsh-housekeeping/testkit/logs/index'
import { clientOf, realHost } from './stage.ts'

const LONG = 'A very long title that someone pasted, with 中文 and no end in sight '.repeat(3).trim()

const CLUTTER = [
  { title: LONG },
  { title: 'With images', images: 2, subagents: 2 },
  { title: 'Ungrouped', ungrouped: true },
  { title: 'No cached title', cached: false },
  { title: 'Log gone', archived: true },
  { title: 'Torn', archived: true },
  { title: 'Garbled', archived: true },
  { turns: 0 },
]

/** `conversations` come on top of the clutter, and `made` has them by title. */
export async function openUntidy(conversations, options = {}) {
  const home = await Home.create()
  const all = [...conversations, ...CLUTTER.map((one) => ({ workspace: 'attic', ...one }))]
  const written = await writeHome(home, {
    workspaces: ['shop', 'notes', 'attic'],
    conversations: all,
    defaults: { workspace: 'shop' },
  })
  const made = Object.fromEntries(written.conversations.map((one, at) => [all[at].title, one]))
  for (const { title } of written.workspaces) await home.project(title, { 'README.md': title })
  await rm(dirname(made['Log gone'].path), { recursive: true })
  await truncate(made.Torn.path, (await stat(made.Torn.path)).size - 9)
  await appendFile(made.Garbled.path, 'not a frame')
  const dsh = await realHost(home, options)
  const [shop, notes] = written.workspaces
  return { ...dsh, ...clientOf(dsh), home, made, shop, notes, stop: () => dsh.host.stop().then(() => home.remove()) }
}
