import { AttachmentStore } from '@dsh-housekeeping/core/host'
import { idSchema, type Task } from '@dsh-housekeeping/core/http'
import * as z from '@dsh-housekeeping/core/schema'
import { FAILURE_CODE } from '../protocol.ts'
import { route } from '../route.ts'
import type { Runtime } from '../runtime.ts'
import { MAX_QUERY_LENGTH, type Hit } from './protocol.ts'
import { removeOrphansAtStart } from './search/folder.ts'
import { Searcher } from './search/search.ts'
import { sourceOf } from './sources.ts'
import { subagentsOf } from './subagents.ts'

const sourceSchema = z.object({ id: idSchema, itemId: z.optional(idSchema) })

/** The code that parses and colours messages loads with the first request for it. */
export function readingRoutes(runtime: Runtime) {
  const connect = () => runtime.connect()
  const searcher = new Searcher(connect)
  runtime.ctx.effect(() => () => searcher.stop())
  removeOrphansAtStart(runtime.ctx, connect)
  return {
    search: route({
      input: z.object({
        q: z.string().check(z.maxLength(MAX_QUERY_LENGTH)),
        in: z._default(z.enum(['active', 'archive', 'trash', 'all']), 'archive'),
      }),
      handle: (query, task: Task<Hit>) => searcher.search(query.q, query.in, task),
    }),
    transcript: route({
      input: z.extend(sourceSchema, {
        sessionId: z.optional(idSchema),
        page: z.optional(z.coerce.number().check(z.int(), z.gte(0))),
        language: z.optional(z.enum(['en', 'zh'])),
      }),
      async handle(query, { signal }) {
        const { transcript } = await import('./transcript.ts')
        const host = connect()
        return transcript(host, await sourceOf(host, query), query, signal)
      },
    }),
    subagents: route({
      input: sourceSchema,
      async handle(query, { signal }) {
        const host = connect()
        return subagentsOf(host, await sourceOf(host, query), signal)
      },
    }),
    image: {
      failureCode: FAILURE_CODE,
      fetch: async (request: Request) =>
        (await import('./image.ts')).imageResponse(new AttachmentStore(runtime.ctx), request),
    },
  }
}
