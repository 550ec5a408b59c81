// The steps that concern a whole workspace or home, and so have a round to themselves.
import { hash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { appendFile, rename } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { readLog, storedLogs, zstdFrame } from '@dsh-housekeeping/testkit/logs/index'
import { expect } from 'vitest'
import { changing, is, newWord, nothing, ok } from './effects.ts'
import { isTrashed, objectOf, ORPHAN, pictureOf, shelfOf } from './world.ts'

const backupOf = ({ home }) => join(home.root, 'backup')

/** Gives the conversations that the restore did not leave as they were. */
async function restore(dsh, sessionIds?) {
  const result = await ok(dsh.call('session-migrator', 'restore', { from: backupOf(dsh), sessionIds }))
  expect(result).toMatchObject({ unreadable: [], workspaces: [], groups: [] })
  return result.conversations.filter(({ outcome }) => outcome !== 'unchanged')
}

/** The first tops the home up. */
export const ALONE = [
  {
    name: 'start',
    plan(walk) {
      const started = walk.workspaces.map((workspace) => ({ workspace, word: newWord(walk) }))
      return {
        run: () =>
          Promise.all(
            started.map(({ workspace, word }) =>
              walk.dsh.host.api.converse({ workspaceId: workspace.workspaceId }, word, { images: [pictureOf(word)] }),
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
      const follows = (one) => one.folder === basename(from) && !isTrashed(one)
      return { run, effect: (world) => world.map((one) => (follows(one) ? { ...one, folder: basename(to) } : one)) }
    },
  },
  {
    name: 'reconnect and undo',
    plan({ dsh, random, workspaces }) {
      const workspace = random.pick(workspaces)
      const [from, to] = [workspace.path, `${workspace.path}-by-mistake`]
      async function run() {
        await rename(from, to)
        const { reconnectId } = await ok(dsh.reconnect(from, to))
        await rename(to, from)
        const undone = await ok(dsh.call('move-to-workspace', 'undo-reconnect', { reconnectId }))
        expect(undone).toMatchObject({ path: from, stayed: 0 })
        workspace.workspaceId = (await dsh.host.api.workspaces()).find(({ path }) => path === from).workspaceId
      }
      return { run, effect: nothing }
    },
  },
  {
    name: 'back up, go on, delete and restore',
    applies: is('live'),
    plan(walk, one, world) {
      const { dsh } = walk
      const word = newWord(walk)
      const gone = walk.random.pick(world.filter((other) => other !== one && !isTrashed(other)))
      async function run() {
        await ok(dsh.call('session-migrator', 'backup', { folder: backupOf(dsh) }))
        walk.hasBackup = true
        await dsh.prompt(one.id, word)
        await ok(dsh.delete(gone.id))
        expect(await restore(dsh)).toEqual([])
        expect(await restore(dsh, [gone.id, one.id])).toMatchObject([{ sessionId: gone.id, outcome: 'added' }])
      }
      return { run, effect: changing(one, { words: [...one.words, word] }) }
    },
  },
  {
    name: 'restore an old backup',
    applies: (_, { hasBackup = false }) => hasBackup,
    plan: ({ dsh }) => ({ run: async () => expect(await restore(dsh)).toEqual([]), effect: nothing }),
  },
  {
    name: 'search',
    plan(walk, _, world) {
      const said = Array.from({ length: walk.words }, (__, at) => `word${at + 1}x`)
      async function run() {
        for (const word of said) {
          const { sessions, unreadable } = await ok(walk.dsh.call('session-archive', `search?in=all&q=${word}`))
          const holders = world.filter(({ words }) => words.includes(word))
          expect([sessions.map((hit): string => `${hit.in} ${hit.id}`).sort(), unreadable], word).toEqual([
            holders.map((one): string => `${shelfOf(one)} ${one.id}`).sort(),
            [],
          ])
        }
      }
      return { run, effect: nothing }
    },
  },
  {
    name: 'free what is unused',
    plan({ dsh }, _, world) {
      async function run() {
        const { conversations, unused } = await ok(dsh.call('session-archive', 'storage'))
        expect(conversations.map((use): string => `${use.in} ${use.id}`).sort()).toEqual(
          world.map((one): string => `${shelfOf(one)} ${one.id}`).sort(),
        )
        // The pictures in use are asked for too, as by a page that is out of date.
        const used = new Set(world.map(({ words }) => `sha256:${hash('sha256', pictureOf(words[0]))}`))
        const unusedIds = unused.map(({ attachmentId }): string => attachmentId)
        const { freed, kept } = await ok(
          dsh.call('session-archive', 'free', { attachmentIds: [...unusedIds, ...used] }),
        )
        expect([new Set(freed), kept.length]).toEqual([new Set(unusedIds), used.size])
        expect(existsSync(objectOf(dsh.home.dir, ORPHAN))).toBe(false)
      }
      return { run, effect: nothing }
    },
  },
  {
    name: 'damage and repair',
    applies: is('live', 'archived'),
    plan({ dsh }, one) {
      async function run() {
        const { path } = (await storedLogs(dsh.home.dir)).find(({ header }) => header.id === one.id)
        await appendFile(path, zstdFrame(`${(await readLog(path)).lines.slice(-3).join('\n')}\n`))
        expect((await dsh.call('registry-doctor', 'check', { deep: true })).repairable).toEqual([one.id])
        const result = await ok(dsh.call('registry-doctor', 'repair', { sessionIds: [one.id] }))
        expect(result).toMatchObject({ repaired: [{ sessionId: one.id }], failed: [] })
      }
      return { run, effect: nothing }
    },
  },
  {
    name: 'deep check',
    plan: ({ dsh }) => ({ run: async () => expect(await dsh.leftovers()).toEqual([]), effect: nothing }),
  },
]
