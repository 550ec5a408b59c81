import { Refusal } from '@dsh-housekeeping/core/base'
import type { HostContext } from '@dsh-housekeeping/core/host'
import { idSchema, jsonRoute, type Routes, type Task } from '@dsh-housekeeping/core/http'
import { BATCH_BODY_LIMIT } from '@dsh-housekeeping/core/operation'
import * as z from '@dsh-housekeeping/core/schema'
import { MAX_BATCH, NDJSON } from '@dsh-housekeeping/core/wire'
import { MAX_WORD_LENGTH, MAX_WORDS, type SHARE_ROUTES } from './protocol.ts'

const flag = z.boolean()

// Strict, since a misspelt field could let through what was to stay out.
const requestSchema = z.strictObject({
  sessionIds: z.array(idSchema).check(z.minLength(1), z.maxLength(MAX_BATCH)),
  format: z.enum(['html', 'md']),
  language: z.enum(['en', 'zh']),
  include: z.strictObject({ tools: flag, reasoning: flag, subagents: flag, images: flag, context: flag }),
  turns: z.optional(z.readonly(z.array(z.readonly(z.tuple([z.int(), z.int()]))))),
  removeSecrets: flag,
  words: z.readonly(z.array(z.string().check(z.maxLength(MAX_WORD_LENGTH))).check(z.maxLength(MAX_WORDS))),
  keep: z.readonly(z.array(idSchema)),
})

export function shareRoutes(ctx: HostContext): Omit<Routes<typeof SHARE_ROUTES>, 'cancel' | 'outcome'> {
  return {
    share: jsonRoute({
      failureCode: 'share-failed',
      bodyLimit: BATCH_BODY_LIMIT,
      input: requestSchema,
      async handle(request, task: Task<string>) {
        if (!task.streaming) throw new Refusal(406, 'invalid-body', `The file is streamed. Send Accept: ${NDJSON}.`)
        // Markdown, highlighting and the rules for secrets load with the first share.
        return (await import('./from-host.ts')).shareFromHost(ctx, request, task)
      },
    }),
  }
}
