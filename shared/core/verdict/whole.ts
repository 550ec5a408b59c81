// DSH's own reading of a whole log. It holds every event in memory, so it is for a second pass.
import type { Header } from '../session-log/header.ts'
import type { Row } from '../session-log/rows.ts'
import { earlyEventUpgrader } from './dsh-0.1/early-events.ts'
import type { SessionModule } from './session-module.ts'

export const CATALOG_PACKAGE = '@deepseek-ai/dsh-session-format-catalog'

/** Either call throws DSH's objection. */
export interface Reading<Result = unknown> {
  decodeRow(row: Row): void
  finish(): Result
}

export interface CatalogModule<Result = unknown> {
  createSessionFormatCatalogWithChildren?(children: object[]): {
    createRestore(header: object, options: object): Reading<Result>
  }
}

export type WholeReader = (header: Header) => Reading

export function restoreBy<Result>(catalog: CatalogModule<Result> | undefined, header: Header, children: object[]) {
  return catalog
    ?.createSessionFormatCatalogWithChildren?.(children)
    .createRestore({ type: 'session', ...header }, { recovery: 'strict', validation: 'current' })
}

interface SessionsOf01 {
  Session?: { create(id: string, events: Row[], header: Header): unknown }
  decodeStorageRecord?(row: Row): Row[]
}

/** `load` imports another package of the same DSH. Undefined where that DSH offers no such reader. */
export async function wholeReaderOf(
  dsh: SessionModule,
  load: (name: string) => Promise<unknown>,
): Promise<WholeReader | undefined> {
  if (dsh.SESSION_FORMAT_VERSION > 0) {
    const catalog = (await load(CATALOG_PACKAGE).catch(() => {})) as CatalogModule | undefined
    return catalog?.createSessionFormatCatalogWithChildren && ((header) => restoreBy(catalog, header, [])!)
  }
  const sessions = dsh as SessionsOf01
  if (!sessions.Session || !sessions.decodeStorageRecord) return undefined
  return (header) => {
    const upgrade = earlyEventUpgrader()
    const events: Row[] = []
    return {
      decodeRow(row) {
        for (const event of sessions.decodeStorageRecord!(row)) events.push(upgrade(event) ?? event)
      },
      finish: () => sessions.Session!.create(header.id, events, header),
    }
  }
}
