import { idSchema, type Task } from '@dsh-housekeeping/core/http'
import * as z from '@dsh-housekeeping/core/schema'
import { route } from '../route.ts'
import type { Runtime } from '../runtime.ts'
import { MAX_QUERY_LENGTH, type Hit } from './protocol.ts'
import { createMatcher } from './matcher.ts'
import { search } from './search.ts'
import { archivedSources, sourceOf, trashedSources } from './sources.ts'
import { subagentsOf } from './subagents.ts'
import { transcript } from './transcript.ts'

const sourceSchema = z.object({ id: idSchema, itemId: z.optional(idSchema) })

export const readingRoutes = (runtime: Runtime) => ({
  search: route({
    input: z.object({
      q: z.string().check(z.maxLength(MAX_QUERY_LENGTH)),
      in: z._default(z.enum(['archive', 'trash']), 'archive'),
    }),
    async handle(query, task: Task<Hit>) {
      const match = createMatcher(query.q)
      if (!match) return { sessions: [], unreadable: [] }
      const host = runtime.connect()
      const sources = await (query.in === 'trash'
        ? trashedSources(host.home, task.signal)
        : archivedSources(host, runtime.lister, host.registry.archivedIds, task.signal))
      return search(host, sources, match, task)
    },
  }),
  transcript: route({
    input: z.extend(sourceSchema, {
      sessionId: z.optional(idSchema),
      page: z._default(z.coerce.number().check(z.int(), z.gte(0)), 0),
    }),
    async handle(query, { signal }) {
      const host = runtime.connect()
      return transcript(host, await sourceOf(host, runtime.lister, query, signal), query, signal)
    },
  }),
  subagents: route({
    input: sourceSchema,
    async handle(query, { signal }) {
      const host = runtime.connect()
      return subagentsOf(host, await sourceOf(host, runtime.lister, query, signal), signal)
    },
  }),
})
