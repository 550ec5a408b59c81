import { readdir } from 'node:fs/promises'
import { join } from 'node:path'

/** The script routes, over either host's `fetch`. */
export function archiveClient(fetch) {
  const read = async (reply) => ({ status: reply.status, ...(await reply.json()) })
  const get = async (name, query) => read(await fetch(`/dsh-session-archive/${name}?${new URLSearchParams(query)}`))
  const post = async (name, json) => read(await fetch(`/dsh-session-archive/${name}`, json))
  return {
    get,
    post,
    rows: async () => (await get('archived')).sessions,
    row: async (id) => (await get('archived')).sessions.find((row) => row.id === id),
    trashed: async (id) => (await get('trashed')).sessions.filter((row) => row.id === id),
    titlesFound: async (q, more) => (await get('search', { q, ...more })).sessions.map(({ title }) => title),
    /** Each id's outcome: `ok`, or its code. */
    async each(name, sessionIds, more) {
      const { results } = await post(name, { sessionIds, ...more })
      return results.map((result) => (result.ok ? 'ok' : result.code))
    },
  }
}

export const realClient = (host) =>
  archiveClient((path, json) => (json ? host.api.post(path, json) : host.api.fetch(path)))

/** Paths under a directory that mention any of these ids. */
export async function tracesOf(directory, ids) {
  const found = []
  for (const name of ['sessions', 'storages', 'housekeeping']) {
    found.push(...(await readdir(join(directory, name), { recursive: true }).catch(() => [])))
  }
  return found.filter((path) => ids.some((id) => path.includes(id)))
}
