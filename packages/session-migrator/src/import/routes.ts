import { Refusal } from '@dsh-housekeeping/core/base'
import { Host, type HostContext } from '@dsh-housekeeping/core/host'
import { acceptsStream, idSchema, jsonRoute, respond, type FailureStyle, type Route } from '@dsh-housekeeping/core/http'
import { operate } from '@dsh-housekeeping/core/operation'
import * as z from '@dsh-housekeeping/core/schema'
import type { Config } from '../config.ts'
import { PLUGIN, type ImportRequest, type Preview } from '../protocol.ts'
import { Shelf } from '../shelf.ts'
import { Allowance } from '../source/allowance.ts'
import { readContents, type Contents } from '../source/contents.ts'
import { spool, type Spool } from '../source/spool.ts'
import { connect } from './context.ts'
import { importEverything } from './direct.ts'
import { importConversations, type Choice } from './import.ts'
import { preview } from './preview.ts'
import { lastImport, undoImport } from './undo.ts'

/** An upload between its preview and its import. */
type Upload = Spool & Contents

const failureCode = 'import-failed'

function scriptRoute(ctx: HostContext, config: Config): Route<Blob, object, never> {
  const style: FailureStyle = { failureCode, errorText: ({ message }) => message }
  return {
    ...style,
    fetch(request) {
      const query = new URL(request.url).searchParams
      const streaming = query.get('progress') === 'true' || acceptsStream(request)
      const workspaceId = query.get('workspaceId')
      if (!workspaceId) throw new Refusal(400, 'invalid-body', 'Name the destination with ?workspaceId=<id>.')
      const refuseMissing =
        query.get('allowMissing') === 'true'
          ? undefined
          : 'Send the whole ZIP, or add &allowMissing=true to go without it.'
      return respond(
        style,
        request,
        async (task) => {
          const context = await connect(ctx, config, task)
          const { path: folder } = await context.host.registry.destination(workspaceId)
          const upload = await spool(request, context.host.home, config)
          try {
            const input = { files: upload.files, allowance: new Allowance(config), folder, refuseMissing }
            const result = await importEverything(input, context)
            return streaming ? result : { result }
          } finally {
            await upload.close()
          }
        },
        streaming,
      )
    },
  }
}

function previewRoute(ctx: HostContext, config: Config, uploads: Shelf<Upload>): Route<Blob, Preview, never> {
  const style = { failureCode }
  return {
    ...style,
    fetch: (request) =>
      respond(style, request, async (task): Promise<Preview> => {
        const context = await connect(ctx, config, task)
        const upload = await spool(request, context.host.home, config)
        try {
          const reading = { allowance: new Allowance(config), hostVersion: context.format.version, signal: task.signal }
          const contents = await readContents(upload.files, reading)
          const described = await preview(contents, context)
          task.signal.throwIfAborted()
          return { uploadId: uploads.put({ ...upload, ...contents }), ...described }
        } catch (error) {
          await upload.close()
          throw error
        }
      }),
  }
}

async function choicesIn(upload: Upload, { conversations }: ImportRequest, { registry }: Host): Promise<Choice[]> {
  const wanted = new Map(conversations.map(({ key, workspaceId }) => [key, workspaceId]))
  const folders = new Map<string, string>()
  for (const id of new Set(wanted.values())) folders.set(id, (await registry.destination(id)).path)
  const choices = upload.conversations
    .filter(({ key }) => wanted.has(key))
    .map((conversation) => ({ conversation, folder: folders.get(wanted.get(conversation.key)!)! }))
  if (choices.length === conversations.length) return choices
  throw new Refusal(400, 'invalid-body', 'Name each conversation once, by its key in the preview.')
}

export function importRoutes(ctx: HostContext, config: Config) {
  const uploads = new Shelf<Upload>((upload) => upload.close())
  ctx.effect(() => () => uploads.clear())
  return {
    'import-file': scriptRoute(ctx, config),
    preview: previewRoute(ctx, config, uploads),
    import: jsonRoute({
      failureCode,
      bodyLimit: 32 * 2 ** 20,
      input: z.object({
        uploadId: idSchema,
        conversations: z.array(z.object({ key: idSchema, workspaceId: idSchema })).check(z.minLength(1)),
      }),
      async handle(request, task) {
        const context = await connect(ctx, config, task)
        const upload = uploads.take(request.uploadId)
        if (!upload) throw new Refusal(404, 'upload-expired', 'The upload is no longer kept. Choose the file again.')
        try {
          const result = await importConversations(await choicesIn(upload, request, context.host), context)
          await upload.close()
          return result
        } catch (error) {
          // Another try, or another choice, needs no second upload.
          uploads.put(upload, request.uploadId)
          throw error
        }
      },
    }),
    discard: jsonRoute({
      failureCode,
      input: z.object({ uploadId: idSchema }),
      handle: ({ uploadId }) => uploads.discard(uploadId).then(() => ({})),
    }),
    'last-import': jsonRoute({
      failureCode,
      input: z.object({}),
      handle: () => lastImport(new Host(ctx)),
    }),
    undo: jsonRoute({
      failureCode: 'undo-failed',
      input: z.object({ importId: idSchema }),
      handle: ({ importId }, { signal }) =>
        operate(new Host(ctx), { plugin: PLUGIN, signal }, (operation) => undoImport(operation, importId)),
    }),
  }
}
