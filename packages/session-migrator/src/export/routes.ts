import { Readable } from 'node:stream'
import { Refusal } from '@dsh-housekeeping/core/base'
import { AttachmentStore, connectLogFormat, Host, type HostContext } from '@dsh-housekeeping/core/host'
import { idSchema, jsonRoute, NO_STORE, type Routes } from '@dsh-housekeeping/core/http'
import * as z from '@dsh-housekeeping/core/schema'
import type { Config } from '../config.ts'
import type { ExportPlan, ROUTES } from '../protocol.ts'
import { Shelf } from '../shelf.ts'
import { partName, streamPart } from './bundle.ts'
import { planExport, type PlannedExport } from './plan.ts'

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
})

export function exportRoutes(ctx: HostContext, config: Config): Pick<Routes<typeof ROUTES>, 'export' | 'download'> {
  const plans = new Shelf<PlannedExport>()
  ctx.effect(() => () => plans.clear())
  return {
    export: jsonRoute({
      failureCode,
      bodyLimit: 8 * 2 ** 20,
      // Strict, since a misspelt field would export everything.
      input: z.strictObject({ sessionIds: z.optional(z.array(idSchema)), workspaceId: z.optional(idSchema) }),
      async handle(request, { signal, progress }): Promise<ExportPlan> {
        const { dsh } = await connectLogFormat(ctx)
        const context = { host: new Host(ctx), dsh, attachments: new AttachmentStore(ctx), signal, progress }
        const planned = await planExport(request, context, config.exportPartBytes)
        return { exportId: plans.put(planned), ...describe(planned) }
      },
    }),
    download: {
      failureCode,
      async fetch(request) {
        const query = new URL(request.url).searchParams
        const [exportId, part] = [query.get('exportId') ?? '', Number(query.get('part') ?? 1)]
        const planned = plans.take(exportId)
        if (!planned) throw new Refusal(404, 'export-expired', 'This export is no longer kept. Start it again.')
        plans.put(planned, exportId)
        if (!planned.parts[part - 1])
          throw new Refusal(400, 'invalid-body', `Ask for a part from 1 to ${planned.parts.length}.`)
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
