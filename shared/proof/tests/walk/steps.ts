// What the walk can do. A step's `run` does it, and its `effect` says what the model must look like afterwards.
import { rename } from 'node:fs/promises'
import { basename } from 'node:path'
import { expect } from 'vitest'

const ok = async (pending) => {
  const reply = await pending
  expect(reply).toMatchObject({ ok: true })
  return reply
}

const newWord = (walk) => `word${++walk.words}x`
const changing = (subject, change) => (world) => world.map((one) => (one === subject ? { ...one, ...change } : one))
const adding = (added) => (world) => [...world, { ...added, id: undefined }]
const removing = (subject) => (world) => world.filter((one) => one !== subject)
const both = (first, second) => (world) => second(first(world))
const nothing = (world) => world

const is =
  (...states) =>
  (one) =>
    states.includes(one.state)
const elsewhere = ({ random, workspaces }, { folder }) =>
  random.pick(workspaces.filter(({ path }) => basename(path) !== folder))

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
    name: 'put back',
    atomic: true,
    // One whose folder was renamed meanwhile comes back in Ungrouped, which the model has no place for.
    applies: (one, { workspaces }) =>
      one.state === 'trashed' && workspaces.some(({ path }) => basename(path) === one.folder),
    plan: ({ dsh }, one) => ({ run: () => ok(dsh.untrash(one.id)), effect: changing(one, { state: 'archived' }) }),
  },
  {
    name: 'purge',
    atomic: true,
    applies: is('archived', 'trashed'),
    plan: ({ dsh }, one) => ({
      run: () => ok(dsh.purge(one.id, one.state === 'trashed' ? 'trash' : 'archive')),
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
]

/** These concern a whole workspace or home. The first tops the home up. */
export const ALONE = [
  {
    name: 'start',
    plan(walk) {
      const started = walk.workspaces.map((workspace) => ({ workspace, word: newWord(walk) }))
      return {
        run: () =>
          Promise.all(
            started.map(({ workspace, word }) =>
              walk.dsh.host.api.converse({ workspaceId: workspace.workspaceId }, word),
            ),
          ),
        effect: (world) => [
          ...world,
          ...started.map(({ workspace, word }) => ({
            title: word,
            words: [word],
            state: 'live',
            folder: basename(workspace.path),
          })),
        ],
      }
    },
  },
  {
    name: 'reconnect',
    plan(walk) {
      const workspace = walk.random.pick(walk.workspaces)
      const [from, to] = [workspace.path, `${workspace.path}2`]
      async function run() {
        await rename(from, to)
        const { workspaceId } = await ok(walk.dsh.reconnect(from, to))
        Object.assign(workspace, { workspaceId, path: to })
      }
      const follows = ({ folder, state }) => folder === basename(from) && state !== 'trashed'
      return { run, effect: (world) => world.map((one) => (follows(one) ? { ...one, folder: basename(to) } : one)) }
    },
  },
  {
    name: 'deep check',
    plan: ({ dsh }) => ({ run: async () => expect(await dsh.leftovers()).toEqual([]), effect: nothing }),
  },
]
