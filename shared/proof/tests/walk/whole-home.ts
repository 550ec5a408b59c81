// The steps that concern a whole workspace or home, and so have a round to themselves.
import { execFile } from 'node:child_process'
import { hash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { appendFile, cp, rename } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { promisify } from 'node:util'
import { readLog, say, storedLogs, zstdFrame } from '@dsh-housekeeping/testkit/logs/index'
import { expect } from 'vitest'
import { built } from '../stage.ts'
import { changing, is, newWord, nothing, ok } from './effects.ts'
import { isTrashed, objectOf, ORPHAN, pictureOf, shelfOf } from './world.ts'

const backupOf = ({ home }) => join(home.root, 'backup')

/** Gives the conversations that the restore did not leave as they were. */
async function restore(dsh, sessionIds?) {
  const result = await ok(dsh.call('session-migrator', 'restore', { from: backupOf(dsh), sessionIds }))
  expect(result).toMatchObject({ unreadable: [], workspaces: [], groups: [] })
  return result.conversations.filter(({ outcome }) => outcome !== 'unchanged')
}

const logOf = async (home, { id }) => (await storedLogs(home)).find(({ header }) => header.id === id).path

/** Gives the repair's backup. */
async function repair(dsh, { id }) {
  expect((await dsh.call('registry-doctor', 'check', { deep: true })).repairable).toEqual([id])
  const result = await ok(dsh.call('registry-doctor', 'repair', { sessionIds: [id] }))
  expect(result).toMatchObject({ repaired: [{ sessionId: id, isPartial: false }], failed: [] })
  return result.repaired[0].backup
}

/** Another computer, which began as a copy of this home, says the word in a conversation. Gives its backup. */
async function goOnElsewhere({ home }, one, word) {
  const [other, folder] = ['home', 'backup'].map((name) => join(home.root, word, name))
  for (const name of ['sessions', 'storages', 'attachments'])
    await cp(home.path(name), join(other, name), { recursive: true })
  await say(await logOf(other, one), word)
  const env = { ...process.env, XDG_STATE_HOME: join(home.root, word) }
  await promisify(execFile)(process.execPath, [built('session-migrator', 'cli'), 'backup', folder, '--home', other], {
    env,
  })
  return folder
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
  ...[false, true].map((isUndone) => ({
    name: `restore what another computer added${isUndone ? ', and undo' : ''}`,
    applies: is('live', 'archived'),
    plan(walk, one) {
      const { dsh } = walk
      const word = newWord(walk)
      async function run() {
        const from = await goOnElsewhere(dsh, one, word)
        const result = await ok(dsh.call('session-migrator', 'restore', { from }))
        const changed = result.conversations.filter(({ outcome }) => outcome !== 'unchanged')
        expect(changed).toMatchObject([{ sessionId: one.id, outcome: 'updated' }])
        if (isUndone) await ok(dsh.undoImport(result))
      }
      return { run, effect: isUndone ? nothing : changing(one, { words: [...one.words, word] }) }
    },
  })),
  {
    name: 'search, go on and search',
    applies: is('live'),
    plan(walk, one, world) {
      const said = Array.from({ length: walk.words }, (_, at) => `word${at + 1}x`)
      const latest = newWord(walk)
      async function expectIn(holders, word) {
        const { sessions, unreadable } = await ok(walk.dsh.call('session-archive', `search?in=all&q=${word}`))
        expect([sessions.map((hit): string => `${hit.in} ${hit.id}`).sort(), unreadable], word).toEqual([
          holders.map((holder): string => `${shelfOf(holder)} ${holder.id}`).sort(),
          [],
        ])
      }
      async function run() {
        for (const word of said)
          await expectIn(
            world.filter(({ words }) => words.includes(word)),
            word,
          )
        await walk.dsh.prompt(one.id, latest)
        await expectIn([one], latest)
      }
      return { run, effect: changing(one, { words: [...one.words, latest] }) }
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
    name: 'damage, repair, undo and repair',
    applies: is('live', 'archived'),
    plan({ dsh }, one) {
      async function run() {
        const path = await logOf(dsh.home.dir, one)
        await appendFile(path, zstdFrame(`${(await readLog(path)).lines.slice(-3).join('\n')}\n`))
        await ok(dsh.call('registry-doctor', 'undo', { backup: await repair(dsh, one) }))
        await repair(dsh, one)
      }
      return { run, effect: nothing }
    },
  },
  {
    name: 'deep check',
    plan: ({ dsh }) => ({ run: async () => expect(await dsh.leftovers()).toEqual([]), effect: nothing }),
  },
]
