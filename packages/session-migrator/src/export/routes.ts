import { Readable } from 'node:stream'
import { exists, Refusal } from '@dsh-housekeeping/core/base'
import { AttachmentStore, connectLogFormat, Host, type HostContext } from '@dsh-housekeeping/core/host'
import { idSchema, jsonRoute, NO_STORE, type Routes } from '@dsh-housekeeping/core/http'
import * as z from '@dsh-housekeeping/core/schema'
import type { Config } from '../config.ts'
import { Shelf } from '../shelf.ts'
import { partName, streamPart } from './bundle.ts'
import { planExport, type PlannedExport } from './plan.ts'
import type { EXPORT_ROUTES, ExportPlan } from './protocol.ts'
import { why } from './wording.ts'

const failureCode = 'export-failed'

const describe = (planned: PlannedExport): Omit<ExportPlan, 'exportId'> => ({
  parts: planned.parts.map((conversations, index) => ({
    name: partName(planned, index + 1),
    conversations: conversations.length,
    bytes: conversations.reduce((sum, { bytes }) => sum + bytes, 0),
  })),
  leftOut: planned.leftOut,
  flawed: planned.flawed,
  missingAttachments: planned.parts.flat().reduce((sum, { missingAttachments }) => sum + missingAttachments, 0),
  missingSubagents: planned.parts
    .flat()
    .flatMap(({ about, missingSubagents: count }) => (count > 0 ? [{ sessionId: about.id, count }] : [])),
})

export function exportRoutes(
  ctx: HostContext,
  config: Config,
): Omit<Routes<typeof EXPORT_ROUTES>, 'cancel' | 'outcome'> {
  const plans = new Shelf<PlannedExport>()
  ctx.effect(() => () => plans.clear())

  /** A conversation that has been moved or deleted since would break the download off half-way. */
  async function stillPlanned(exportId: string, part: number): Promise<PlannedExport> {
    const expired = new Refusal(404, 'export-expired', why('export-expired'))
    const planned = plans.take(exportId)
    if (!planned) throw expired
    plans.put(planned, exportId)
    const conversations = planned.parts[part - 1]
    if (!conversations) throw new Refusal(400, 'invalid-body', `Ask for a part from 1 to ${planned.parts.length}.`)
    for (const path of conversations.flatMap(({ paths }) => paths)) if (!(await exists(path))) throw expired
    return planned
  }

  return {
    'download-check': jsonRoute({
      failureCode,
      input: z.object({ exportId: z.string(), part: z.int() }),
      handle: ({ exportId, part }) => stillPlanned(exportId, part).then(() => ({})),
    }),
    export: jsonRoute({
      failureCode,
      bodyLimit: 8 * 2 ** 20,
      // Strict, since a misspelt field would export everything.
      input: z.strictObject({ sessionIds: z.optional(z.array(idSchema)), workspaceId: z.optional(idSchema) }),
      async handle(request, { signal, progress }): Promise<ExportPlan> {
        const { dsh } = await connectLogFormat(ctx)
        const context = { ctx, host: new Host(ctx), dsh, attachments: new AttachmentStore(ctx), signal, progress }
        const planned = await planExport(request, context, config.exportPartBytes)
        return { exportId: plans.put(planned), ...describe(planned) }
      },
    }),
    download: {
      failureCode,
      async fetch(request) {
        const query = new URL(request.url).searchParams
        const [exportId, part] = [query.get('exportId') ?? '', Number(query.get('part') ?? 1)]
        const planned = await stillPlanned(exportId, part)
        const zip = await streamPart(planned, part, request.signal)
        // Once the request is collected, its signal no longer follows the socket.
        zip.once('close', () => request)
        const disposition = `attachment; filename="${partName(planned, part)}"`
        const body = Readable.toWeb(zip, { strategy: { highWaterMark: 4 } }) as ReadableStream
        return new Response(body, {
          headers: { ...NO_STORE, 'content-type': 'application/zip', 'content-disposition': disposition },
        })
      },
    },
  }
}
