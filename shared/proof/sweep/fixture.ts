import { hash } from 'node:crypto'
import { mkdir, rm, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { Home } from '@dsh-housekeeping/testkit/host/home'
import {
  buildConversation,
  jsonlOf,
  treeOf,
  writeHome,
  type Conversation,
  type WrittenWorkspace,
} from '@dsh-housekeeping/testkit/logs/index'
import JSZip from 'jszip'
import { startBareHost, type Generation } from './hosts.ts'

/** `main` has a subagent, an image and a side file, and stands between `first` and `last`. `visitor` is only in the export. */
export type Name = 'first' | 'main' | 'last' | 'other' | 'visitor'

export interface Fixture {
  home: Home
  generation: Generation
  conversations: Record<Name, Conversation>
  shop: WrittenWorkspace
  site: WrittenWorkspace
  exported: Uint8Array<ArrayBuffer>
}

export const sideFileOf = (id: string): string => `housekeeping/workspace-undo/${hash('sha256', id)}.json`

async function exportOf(root: Conversation): Promise<Uint8Array<ArrayBuffer>> {
  const zip = new JSZip().file('session.jsonl', jsonlOf(root))
  for (const child of treeOf(root).slice(1)) zip.file(`subagents/${child.id}/session.jsonl`, jsonlOf(child))
  for (const { sha256, data } of root.images) zip.file(`media/sha256:${sha256}.png`, data)
  return new Uint8Array(await zip.generateAsync({ type: 'arraybuffer' }))
}

async function cacheTitlesAs02(home: Home): Promise<void> {
  await rm(home.path('storages/session_projcache.json'))
  const host = await startBareHost('0.2', home.dir)
  for (const { id } of await host.list()) {
    const { header, events } = (await host.load(id)) as { header: object; events: object[] }
    host.ctx.get('sessionProjectionCache').coldSnapshot(header, 0, events)
  }
  await host.ctx.get('sessionProjectionCache').table.delete('')
  await host.stop()
}

export async function writeFixture(home: Home, generation: Generation): Promise<Fixture> {
  const defaults = { version: generation === '0.1' ? 0 : 4, turns: 1, streaming: 'little' } as const
  const family = { subagents: 1, images: 1 }
  const written = await writeHome(home, {
    workspaces: ['shop', 'site'],
    defaults: { ...defaults, workspace: 'shop' },
    conversations: [{}, family, {}, { workspace: 'site' }],
  })
  if (generation === '0.2') await cacheTitlesAs02(home)
  const stored = (index: number) => written.conversations[index]!.conversation
  const sideFile = home.path(sideFileOf(stored(1).id))
  await mkdir(dirname(sideFile), { recursive: true })
  await writeFile(sideFile, '{}')
  const visitor = buildConversation({ ...defaults, ...family, seed: 'visitor', cwd: '/elsewhere' })
  return {
    home,
    generation,
    conversations: { first: stored(0), main: stored(1), last: stored(2), other: stored(3), visitor },
    shop: written.workspaces[0]!,
    site: written.workspaces[1]!,
    exported: await exportOf(visitor),
  }
}
