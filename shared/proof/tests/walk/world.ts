// The walk's model of a home: a list of conversations, each with its id, title, workspace, state and what was said in it.
import { hash } from 'node:crypto'
import { existsSync, globSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { png, readLog, storedLogs } from '@dsh-housekeeping/testkit/logs/index'
import { expect } from 'vitest'

export const wordsIn = (text): string[] => text.match(/word\d+x/g) ?? []
export const isTrashed = ({ state }) => state.startsWith('trashed')
export const shelfOf = ({ state }) => ({ live: 'active', archived: 'archive' })[state] ?? 'trash'

/** A conversation's first word comes with this picture. */
export const pictureOf = (word) => png(Number(word.match(/\d+/)[0]))
/** A picture that the home starts with, and nothing uses. */
export const ORPHAN = png(0)

export function objectOf(home, data) {
  const digest = hash('sha256', data)
  return join(home, 'attachments/v1/objects', digest.slice(0, 2), digest)
}

async function contentOf(path) {
  const { header, rows } = await readLog(path)
  const said = rows.filter(({ type, data }) => type === 'user/message' && data.source?.kind === 'user')
  return {
    id: header.id,
    title: rows.findLast(({ type }) => type === 'session/title')?.data.title,
    words: said.flatMap(({ data }): string[] => wordsIn(JSON.stringify(data.content))),
    folder: basename(header.cwd),
  }
}

/** Reads the logs, and holds what DSH lists and the archive's trash to them. */
export async function observe({ dsh, workspaces: expected }) {
  const { api } = dsh.host
  await dsh.evaluate(({ sessions }) =>
    Promise.all(sessions.list().map((session) => sessions.flush(session))).then(() => {}),
  )
  const [listed, workspaces, archived] = await Promise.all([api.sessions(), api.workspaces(), api.archivedIds()])
  expect(workspaces.map(({ path }): string => path).sort()).toEqual(expected.map(({ path }): string => path).sort())
  const world = []
  for (const { path } of await storedLogs(dsh.home.dir)) {
    const one = await contentOf(path)
    const owners = workspaces.filter(({ sessionIds }) => sessionIds.includes(one.id))
    expect(
      owners.map(({ path: folder }) => basename(folder)),
      `the workspace of ${one.id}`,
    ).toEqual([one.folder])
    world.push({ ...one, state: archived.includes(one.id) ? 'archived' : 'live' })
  }
  expect(listed.map(({ sessionId }): string => sessionId).sort()).toEqual(world.map(({ id }): string => id).sort())
  for (const { path } of await dsh.trashed()) {
    const [log] = globSync('sessions/*/session*.zstd', { cwd: path })
    const { active } = JSON.parse(readFileSync(join(path, 'manifest.json'), 'utf8'))
    world.push({ ...(await contentOf(join(path, log))), state: active ? 'trashed while live' : 'trashed' })
  }
  expect(world.filter(({ words }) => !existsSync(objectOf(dsh.home.dir, pictureOf(words[0]))))).toEqual([])
  // Ids are random, so their order would take one seed along different paths.
  return world.sort((a, b) => described(a).localeCompare(described(b), 'en'))
}

const described = ({ title, folder, state, words }): string => `${state} in ${folder}: “${title}” ${words.join(' ')}`

/** A new conversation's id cannot be foreseen. */
export const sameExceptIds = (world) => world.map(described).sort()
