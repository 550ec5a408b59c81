// What the walk can do to one conversation. A step's `run` does it, and its `effect` says what the model must look like afterwards.
import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { callTool } from '@dsh-housekeeping/testkit/host/index'
import { expect } from 'vitest'
import { pathOf } from '../stage.ts'
import { adding, both, changing, elsewhere, is, newWord, nothing, ok, removing } from './effects.ts'
import { isTrashed, shelfOf, wordsIn } from './world.ts'

const shelve = async (dsh, route, { id }, more = {}) =>
  (await ok(dsh.call('session-archive', route, { sessionIds: [id], ...more }))).results[0]

/** `atomic`: it is one journalled change, so a kill may come at any moment of it. */
export const SIDE_BY_SIDE = [
  {
    name: 'prompt',
    applies: is('live'),
    plan(walk, one) {
      const word = newWord(walk)
      return { run: () => walk.dsh.prompt(one.id, word), effect: changing(one, { words: [...one.words, word] }) }
    },
  },
  {
    name: 'rename',
    applies: is('live'),
    plan({ dsh, random }, one) {
      const title = `Renamed ${Math.floor(random.next() * 1e6)}`
      return { run: () => dsh.host.api.rename(one.id, title), effect: changing(one, { title }) }
    },
  },
  {
    name: 'fork',
    applies: is('live'),
    plan(walk, one) {
      const { dsh } = walk
      const word = newWord(walk)
      async function run() {
        const id = await dsh.host.api.fork(one.id)
        await dsh.host.api.rename(id, `Fork ${word}`)
        await dsh.prompt(id, word)
      }
      return { run, effect: adding({ ...one, title: `Fork ${word}`, words: [...one.words, word] }) }
    },
  },
  {
    name: 'archive',
    atomic: true,
    applies: is('live'),
    plan: ({ dsh }, one) => ({ run: () => dsh.host.api.archive(one.id), effect: changing(one, { state: 'archived' }) }),
  },
  {
    name: 'archive from the page',
    atomic: true,
    applies: is('live'),
    plan: ({ dsh }, one) => ({
      run: () => ok(shelve(dsh, 'archive', one)),
      effect: changing(one, { state: 'archived' }),
    }),
  },
  {
    name: 'restore',
    atomic: true,
    applies: is('archived'),
    plan: ({ dsh }, one) => ({ run: () => ok(dsh.restore(one.id)), effect: changing(one, { state: 'live' }) }),
  },
  {
    name: 'move',
    atomic: true,
    applies: is('live'),
    plan(walk, one) {
      const to = elsewhere(walk, one)
      return { run: () => ok(walk.dsh.relocate(one.id, to)), effect: changing(one, { folder: basename(to.path) }) }
    },
  },
  {
    name: 'move as a copy',
    atomic: true,
    applies: is('live'),
    plan(walk, one) {
      const to = elsewhere(walk, one)
      const effect = both(changing(one, { state: 'archived' }), adding({ ...one, folder: basename(to.path) }))
      return { run: () => ok(walk.dsh.move(one.id, to)), effect }
    },
  },
  ...['relocate', 'move'].map((way) => ({
    name: `${way} and undo`,
    applies: is('live'),
    plan(walk, one) {
      const to = elsewhere(walk, one)
      return { run: async () => ok(walk.dsh.undoMove(await ok(walk.dsh[way](one.id, to)))), effect: nothing }
    },
  })),
  {
    name: 'trash',
    atomic: true,
    applies: is('archived'),
    plan: ({ dsh }, one) => ({ run: () => ok(dsh.trash(one.id)), effect: changing(one, { state: 'trashed' }) }),
  },
  {
    name: 'trash from active',
    atomic: true,
    applies: is('live'),
    plan: ({ dsh }, one) => ({
      run: () => ok(shelve(dsh, 'trash', one, { from: 'active' })),
      effect: changing(one, { state: 'trashed while live' }),
    }),
  },
  {
    name: 'put back',
    atomic: true,
    // One whose folder was renamed meanwhile comes back in Ungrouped, which the model has no place for.
    applies: (one, { workspaces }) => isTrashed(one) && workspaces.some(({ path }) => basename(path) === one.folder),
    plan: ({ dsh }, one) => ({
      run: () => ok(dsh.untrash(one.id)),
      effect: changing(one, { state: one.state === 'trashed' ? 'archived' : 'live' }),
    }),
  },
  {
    name: 'purge',
    atomic: true,
    applies: (one) => one.state !== 'live',
    plan: ({ dsh }, one) => ({
      run: () => ok(dsh.purge(one.id, shelfOf(one))),
      effect: removing(one),
    }),
  },
  {
    name: 'delete',
    atomic: true,
    applies: is('live', 'archived'),
    plan: ({ dsh }, one) => ({ run: () => ok(dsh.delete(one.id)), effect: removing(one) }),
  },
  {
    name: 'export, delete and import',
    applies: is('live', 'archived'),
    plan(walk, one) {
      const { dsh } = walk
      const to = elsewhere(walk, one)
      async function run() {
        const zip = await dsh.export(one.id)
        await ok(dsh.delete(one.id))
        await ok(dsh.import(zip, to))
      }
      return { run, effect: changing(one, { folder: basename(to.path) }) }
    },
  },
  {
    name: 'import a twin and undo',
    applies: is('live', 'archived'),
    plan(walk, one) {
      const { dsh } = walk
      const to = elsewhere(walk, one)
      return {
        run: async () => ok(dsh.undoImport(await ok(dsh.import(await dsh.export(one.id), to)))),
        effect: nothing,
      }
    },
  },
  {
    name: 'share',
    applies: is('live', 'archived'),
    plan({ dsh, random }, one) {
      const include = { tools: true, reasoning: true, subagents: true, images: true, context: false }
      const options = { format: random.pick(['html', 'md']), language: 'en', include, removeSecrets: true }
      async function run() {
        const reply = await dsh.fetch(pathOf('session-migrator', 'share'), {
          body: JSON.stringify({ sessionIds: [one.id], ...options, words: [], keep: [] }),
          headers: { 'content-type': 'application/json', accept: 'application/x-ndjson' },
        })
        const lines = (await reply.text())
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line))
        expect(lines.at(-1).result).toMatchObject({ partial: [], leftOut: [] })
        expect(new Set(wordsIn(lines.map(({ item = '' }) => item).join('')))).toEqual(new Set(one.words))
      }
      return { run, effect: nothing }
    },
  },
  {
    name: 'ws_apply and ws_undo',
    applies: is('live'),
    plan(walk, one) {
      const { dsh, workspaces } = walk
      const words = [newWord(walk), newWord(walk)]
      const path = `${words[0]}.txt`
      const copies = () => workspaces.map((workspace) => existsSync(join(workspace.path, path)))
      async function run() {
        const changes = workspaces.map((_, at) => ({ root: `root-${at}`, path, content: 'new' }))
        dsh.host.model.on(words[0], callTool('ws_apply', { changes }), 'Done.')
        dsh.host.model.on(words[1], callTool('ws_undo', {}), 'Done.')
        await dsh.prompt(one.id, words[0])
        expect(copies()).toEqual([true, true, true])
        await dsh.prompt(one.id, words[1])
        expect(copies()).toEqual([false, false, false])
      }
      return { run, effect: changing(one, { words: [...one.words, ...words] }) }
    },
  },
]
