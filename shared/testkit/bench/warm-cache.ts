import { readFile, writeFile } from 'node:fs/promises'
import { startHost, type Home } from '../host/index.ts'

interface CacheFile {
  tables: { sessions: Record<string, { rows: Record<string, { seq: number }> }> }
}

/**
 * Makes a written home's projection cache as large as a used one, because the host rewrites it whole.
 * The host folds one session. Folding all would take minutes, so the rest borrow the rows they lack.
 */
export async function warmCache(home: Home, id: string): Promise<void> {
  const host = await startHost({ home })
  const fold = host.evaluate((ctx, session) => ctx.sessionProjectionCache.coldSnapshot(session), id)
  await fold.finally(() => host.stop())

  const path = home.path('storages/session_projcache.json')
  const cache = JSON.parse(await readFile(path, 'utf8')) as CacheFile
  const lent = Object.entries(cache.tables.sessions[id]?.rows ?? {})
  for (const { rows } of Object.values(cache.tables.sessions)) {
    for (const [key, row] of lent) rows[key] ??= { ...row, seq: rows.title?.seq ?? 0 }
  }
  await writeFile(path, `${JSON.stringify(cache, null, 2)}\n`)
}
