import { Refusal } from '@dsh-housekeeping/core/base'
import { homeOf, Host, type HostContext } from '@dsh-housekeeping/core/host'
import { acceptsStream, idSchema, jsonRoute, respond, type FailureStyle, type Route } from '@dsh-housekeeping/core/http'
import { operate } from '@dsh-housekeeping/core/operation'
import { keepErasing } from '@dsh-housekeeping/core/operation/erasure'
import * as z from '@dsh-housekeeping/core/schema'
import type { Config } from '../config.ts'
import { PLUGIN, type FolderMap, type ImportRequest, type Preview } from '../protocol.ts'
import { Ledger } from '../restore/marks.ts'
import { restore } from '../restore/restore.ts'
import { readFrom } from '../restore/source.ts'
import { Shelf } from '../shelf.ts'
import { Allowance } from '../source/allowance.ts'
import { readContents, type ReadContext } from '../source/contents.ts'
import { spool } from '../source/spool.ts'
import { why } from '../wording.ts'
import type { Choice } from './arrivals.ts'
import { commandOutcome } from './command.ts'
import { connect, type ImportContext } from './context.ts'
import { importEverything } from './direct.ts'
import { Readings } from './examine.ts'
import { importChosen } from './import.ts'
import { preview } from './preview.ts'
import { lastImport, planUndo, undoImport } from './undo.ts'

/** An upload or a backup between its preview and its import. */
interface Input {
  readings: Readings
  close(): Promise<void>
}

const BODY_LIMIT = 32 * 2 ** 20
const pathSchema = z.string().check(z.minLength(1), z.maxLength(32_768))
const mapSchema = z.record(z.string(), z.nullable(pathSchema))
const flagSchema = z.optional(z.boolean())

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
      const refuseMissing = query.get('allowMissing') === 'true' ? undefined : why('allow-missing-query')
      return respond(
        style,
        request,
        async (task) => {
          const context = await connect(ctx, config, task, query.get('skipUnknown') === 'true')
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

const readingWith = (config: Config, { format, signal }: ImportContext): ReadContext => ({
  allowance: new Allowance(config),
  hostVersion: format.version,
  signal,
})

/** A backup is the user's own, and as large as their home. */
const UNLIMITED = { maxUnpackedBytes: Infinity, maxEntries: Infinity }

async function openBackup(from: string, config: Config, context: ImportContext): Promise<Readings> {
  return new Readings(await readFrom(from, readingWith(config, context), new Allowance(UNLIMITED)))
}

async function shown(
  { readings }: Input,
  context: ImportContext,
  map: FolderMap = {},
): Promise<Omit<Preview, 'uploadId'>> {
  const { plan: _, ...described } = await preview(readings, context, { map, guess: !readings.contents.isBackup })
  context.signal.throwIfAborted()
  return described
}

function previewRoute(ctx: HostContext, config: Config, inputs: Shelf<Input>): Route<Blob, Preview, never> {
  const style = { failureCode }
  return {
    ...style,
    fetch: (request) =>
      respond(style, request, async (task): Promise<Preview> => {
        const context = await connect(ctx, config, task)
        const { files, close } = await spool(request, context.host.home, config)
        try {
          const input = { readings: new Readings(await readContents(files, readingWith(config, context))), close }
          const described = await shown(input, context)
          return { uploadId: inputs.put(input), ...described }
        } catch (error) {
          await close()
          throw error
        }
      }),
  }
}

async function choicesIn(
  { contents }: Readings,
  { conversations }: ImportRequest,
  { registry }: Host,
): Promise<Choice[]> {
  const wanted = new Map(conversations.map((wish) => [wish.key, wish]))
  const folders = new Map<string | undefined, string>()
  for (const id of new Set(conversations.map(({ workspaceId }) => workspaceId)))
    if (id !== undefined) folders.set(id, (await registry.destination(id)).path)
  const choices = contents.conversations.flatMap((conversation) => {
    const wish = wanted.get(conversation.key)
    return wish ? { conversation, folder: folders.get(wish.workspaceId), copy: wish.copy } : []
  })
  if (choices.length === conversations.length) return choices
  throw new Refusal(400, 'invalid-body', 'Name each conversation once, by its key in the preview.')
}

export function importRoutes(ctx: HostContext, config: Config) {
  const uploads = new Shelf<Input>((input) => input.close())
  ctx.effect(() => () => uploads.clear())
  keepErasing(ctx, PLUGIN)
  void Ledger.tidy(homeOf(ctx))

  function held(input: Input | undefined): Input {
    if (input) return input
    throw new Refusal(404, 'upload-expired', why('upload-expired'))
  }

  return {
    'import-file': scriptRoute(ctx, config),
    preview: previewRoute(ctx, config, uploads),
    'restore-preview': jsonRoute({
      failureCode,
      input: z.object({ from: pathSchema }),
      async handle({ from }, task) {
        const context = await connect(ctx, config, task)
        const input = { readings: await openBackup(from, config, context), async close() {} }
        const described = await shown(input, context)
        return { uploadId: uploads.put(input), ...described }
      },
    }),
    remap: jsonRoute({
      failureCode,
      bodyLimit: BODY_LIMIT,
      input: z.object({ uploadId: idSchema, map: mapSchema }),
      handle: async ({ uploadId, map }, task) => ({
        uploadId,
        ...(await shown(held(uploads.peek(uploadId)), await connect(ctx, config, task), map)),
      }),
    }),
    import: jsonRoute({
      failureCode,
      bodyLimit: BODY_LIMIT,
      input: z.object({
        uploadId: idSchema,
        conversations: z.array(z.object({ key: idSchema, workspaceId: z.optional(idSchema), copy: flagSchema })),
        map: z.optional(mapSchema),
        skipUnknown: flagSchema,
        extras: flagSchema,
      }),
      async handle(request, task) {
        const context = await connect(ctx, config, task, request.skipUnknown)
        const input = held(uploads.take(request.uploadId))
        const { readings } = input
        try {
          const choices = await choicesIn(readings, request, context.host)
          const options = { map: request.map, extras: request.extras, guess: !readings.contents.isBackup }
          const { result, faults } = await importChosen(readings, () => choices, context, options)
          const { conversations, workspaces, renamedWorkspaces, groups } = result
          const isUnchanged = [conversations, workspaces, renamedWorkspaces, groups].every(({ length }) => length === 0)
          if (faults[0] && isUnchanged) throw faults[0]
          await input.close()
          return result
        } catch (error) {
          // Another try, or another choice, needs no second upload.
          uploads.put(input, request.uploadId)
          throw error
        }
      },
    }),
    restore: jsonRoute({
      failureCode,
      bodyLimit: BODY_LIMIT,
      input: z.strictObject({
        from: pathSchema,
        map: z.optional(z.record(z.string(), pathSchema)),
        sessionIds: z.optional(z.array(idSchema)),
        dryRun: flagSchema,
        skipUnknown: flagSchema,
      }),
      async handle(request, task) {
        const context = await connect(ctx, config, task, request.skipUnknown)
        return restore(await openBackup(request.from, config, context), request, context)
      },
    }),
    'command-outcome': jsonRoute({
      failureCode,
      bodyLimit: 2 ** 20,
      input: z.object({ text: z.string() }),
      handle: async ({ text }) => ({ ...commandOutcome(text), hostStartedAt: performance.timeOrigin }),
    }),
    'undo-plan': jsonRoute({
      failureCode: 'undo-failed',
      input: z.object({ importId: idSchema }),
      handle: ({ importId }, { signal }) =>
        operate(new Host(ctx), { plugin: PLUGIN, signal }, (operation) => planUndo(operation, importId)),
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
