// The walk's model of a home: a list of conversations, each with its id, title, workspace, state and what was said in it.
import { globSync } from 'node:fs'
import { basename, join } from 'node:path'
import { readLog, storedLogs } from '@dsh-housekeeping/testkit/logs/index'
import { expect } from 'vitest'

async function contentOf(path) {
  const { header, rows } = await readLog(path)
  const said = rows.filter(({ type, data }) => type === 'user/message' && data.source?.kind === 'user')
  return {
    id: header.id,
    title: rows.findLast(({ type }) => type === 'session/title')?.data.title,
    words: said.flatMap(({ data }): string[] => JSON.stringify(data.content).match(/word\d+x/g) ?? []),
    folder: basename(header.cwd),
  }
}

/** Reads the logs, and holds what DSH lists and the archive's trash to them. */
export async function observe(dsh) {
  const { api } = dsh.host
  await dsh.evaluate(({ sessions }) =>
    Promise.all(sessions.list().map((session) => sessions.flush(session))).then(() => {}),
  )
  const [listed, workspaces, archived] = await Promise.all([api.sessions(), api.workspaces(), api.archivedIds()])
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
    world.push({ ...(await contentOf(join(path, log))), state: 'trashed' })
  }
  return world
}

/** A new conversation's id cannot be foreseen. */
export const sameExceptIds = (world) =>
  world.map(({ title, folder, state, words }): string => `${state} in ${folder}: “${title}” ${words.join(' ')}`).sort()
