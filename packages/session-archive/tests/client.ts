import { hash } from 'node:crypto'
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { zstdDecompressSync } from 'node:zlib'
import { framesOf } from '@dsh-housekeeping/testkit/logs/index'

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

/** Why something stays, by a permanent delete's result. */
export function codesOf({ ok, code, left = [] }) {
  return ok ? left.map((reason) => reason.code) : code
}

export function objectOf(home, data, folder = 'objects') {
  const sha256 = hash('sha256', data)
  return join(home, 'attachments/v1', folder, sha256.slice(0, 2), sha256)
}

/** The files under these folders that hold the text, plain or compressed, in any case. Installed programs are left out. */
export async function filesWith(folders, text) {
  const found = []
  for (const folder of folders) {
    for (const entry of await readdir(folder, { withFileTypes: true })) {
      const path = join(folder, entry.name)
      if (entry.isDirectory() && entry.name !== 'profiles') found.push(...(await filesWith([path], text)))
      if (!entry.isFile()) continue
      const bytes = await readFile(path)
      const isCompressed = bytes.toString('hex', 0, 4) === '28b52ffd'
      const pieces = isCompressed ? [...framesOf(bytes)].map((frame) => zstdDecompressSync(frame)) : [bytes]
      if (Buffer.concat(pieces).toString().toLowerCase().includes(text.toLowerCase())) found.push(path)
    }
  }
  return found
}
