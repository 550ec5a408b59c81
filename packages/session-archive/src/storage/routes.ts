import { BATCH_BODY_LIMIT } from '@dsh-housekeeping/core/operation'
import * as z from '@dsh-housekeeping/core/schema'
import { route } from '../route.ts'
import type { Runtime } from '../runtime.ts'
import { attachmentSizes, storageReport } from './report.ts'
import { freeAttachments, previewImage } from './unused.ts'

const attachmentId = z.string().check(z.regex(/^sha256:[\da-f]{64}$/, 'expected sha256: and 64 hexadecimal digits'))

export const storageRoutes = (runtime: Runtime) => ({
  sizes: route({ input: z.object({}), handle: (_, task) => attachmentSizes(runtime.connect(), task) }),
  storage: route({
    input: z.object({ top: z.optional(z.coerce.number().check(z.int(), z.gte(0))) }),
    async handle({ top }, task) {
      await runtime.settled()
      const report = await storageReport(runtime.connect(), runtime.lister, task)
      return { ...report, conversations: report.conversations.slice(0, top) }
    },
  }),
  'image-preview': route({
    input: z.object({ attachmentId }),
    handle: (query) => previewImage(runtime.connect(), query.attachmentId),
  }),
  free: route({
    input: z.object({ attachmentIds: z.array(attachmentId) }),
    bodyLimit: BATCH_BODY_LIMIT,
    handle: ({ attachmentIds }, task) => runtime.change(task, (job) => freeAttachments(job, attachmentIds)),
  }),
})
