// What a browser tab is told and what it shows. Follows packages/api/session-controller/src/list.ts and index.ts @d3e8828a.
import type { Context } from '@deepseek-ai/cordis'
import { z } from 'zod'
import { losslessCopy } from '../json.ts'
import { bus, serviceOf } from '../service.ts'
import { sessionController, type Summary } from '../services/controller.ts'
import { workspaceRegistry } from '../services/registry.ts'

export interface Announcement {
  event: string
  args: unknown[]
}

const id = z.string()
const summary = z.looseObject({
  sessionId: id,
  updatedAt: z.number(),
  agentAvailable: z.boolean(),
  running: z.boolean(),
  blank: z.boolean(),
  projections: z
    .object({ kind: z.enum(['cached', 'sequenced']), asOfSeq: z.int(), values: z.record(z.string(), z.unknown()) })
    .optional(),
})

const FORWARDED = {
  'api-session/added': z.tuple([summary]),
  'api-session/removed': z.tuple([id]),
  'api-session/status': z.tuple([id, z.boolean()]),
  'api-session/activity': z.tuple([id, z.number()]),
}

/** A payload that cannot be forwarded throws at whoever emits it. */
export function recordAnnouncements(ctx: Context, record: Announcement[]) {
  for (const [event, schema] of Object.entries(FORWARDED)) {
    bus(ctx).on(
      event,
      (...args: unknown[]) => void record.push({ event, args: schema.parse(losslessCopy(args, event)) }),
    )
  }
}

function layOut(ctx: Context, summaries: Iterable<Summary>) {
  const registry = serviceOf(ctx, workspaceRegistry)
  const rows = [...summaries]
    .filter((item) => !item.blank && item.origin === undefined)
    .map(({ sessionId, cwd, projections }) => ({
      id: sessionId,
      title: projections?.values.title ?? null,
      cwd,
      pinned: registry.pinnedSessionIds.includes(sessionId),
    }))
  const archived = rows.filter((row) => registry.archivedSessionIds.includes(row.id))
  const shown = new Map(rows.filter((row) => !archived.includes(row)).map((row) => [row.id, row]))
  const workspaces = registry.list().map(({ id, title, path, sessionIds }) => ({
    id,
    title,
    path,
    sessions: sessionIds.flatMap((sessionId) => shown.get(sessionId) ?? []),
  }))
  const ungrouped = [...shown.values()].filter((row) => !workspaces.some(({ sessions }) => sessions.includes(row)))
  return { workspaces, ungrouped, archived }
}

/** A tab lists sessions once. After that it learns of them only through `api-session/*` events. */
export async function openTab(ctx: Context, record: Announcement[]) {
  const { items } = await serviceOf(ctx, sessionController).list()
  const openedAt = record.length
  return {
    sidebar() {
      const summaries = new Map(items.map((item) => [item.sessionId, item]))
      for (const { event, args } of record.slice(openedAt)) {
        if (event === 'api-session/removed') summaries.delete(args[0] as string)
        if (event === 'api-session/added') summaries.set((args[0] as Summary).sessionId, args[0] as Summary)
      }
      return layOut(ctx, summaries.values())
    },
  }
}
