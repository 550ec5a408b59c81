// The registry's cache of headers, which nothing evicts. Follows packages/workspace/workspace/src/index.ts @032cd273.
import { realpath, stat } from 'node:fs/promises'
import { isAbsolute } from 'node:path'
import { field } from '../json.ts'
import type { Header } from '../types.ts'

export async function canonicalDirectory(path: string) {
  if (!isAbsolute(path)) throw new TypeError(`Workspace path is not fully qualified: '${path}'`)
  const canonical = await realpath(path)
  if (!(await stat(canonical)).isDirectory()) throw new Error(`'${canonical}' is not a directory`)
  return canonical
}

export function createHeaderIndex() {
  const caches = {
    headers: new Map<string, Header>(),
    sessionPaths: new Map<string, string>(),
    missingSessionPaths: new Set<string>(),
    invalidSessionPaths: new Map<string, string>(),
  }

  async function indexHeader(header: Header) {
    const { id, cwd } = header
    for (const cache of Object.values(caches)) cache.delete(id)
    caches.headers.set(id, header)
    try {
      caches.sessionPaths.set(id, await canonicalDirectory(cwd ?? ''))
    } catch (error) {
      if (field(error, 'code') === 'ENOENT') caches.missingSessionPaths.add(id)
      caches.invalidSessionPaths.set(id, cwd === undefined ? 'header has no cwd' : `cwd '${cwd}' does not resolve`)
    }
  }

  async function indexHeaders(headers: readonly Header[]) {
    for (const header of headers) await indexHeader(header)
  }

  async function replaceHeaderIndex(headers: readonly Header[]) {
    for (const cache of Object.values(caches)) cache.clear()
    await indexHeaders(headers)
  }

  return { ...caches, indexHeader, indexHeaders, replaceHeaderIndex }
}

export type HeaderIndex = ReturnType<typeof createHeaderIndex>
