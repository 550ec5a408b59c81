// What the export's routes take and give. The browser half imports this file, so it imports nothing of the host's.
import { declareRoutes, get, post } from '@dsh-housekeeping/core/wire'
import type { Problem } from '../protocol.ts'

export const EXPORT_ROUTES = declareRoutes({
  export: post<ExportRequest, ExportPlan>(),
  download: get<{ exportId: string; part: number }, object>(),
  /** Fails as `download` would. A page never learns how a download went. */
  'download-check': post<{ exportId: string; part: number }, object>(),
})

/** Everything, when both are absent. */
export interface ExportRequest {
  sessionIds?: string[] | undefined
  workspaceId?: string | undefined
}

export interface ExportPlan {
  exportId: string
  /** `bytes` is the size before compression. */
  parts: { name: string; conversations: number; bytes: number }[]
  leftOut: (Problem & { sessionId: string })[]
  /** Exported as they are, though the import would refuse them. */
  flawed: ExportPlan['leftOut']
  /** Attachments that this DSH no longer has. */
  missingAttachments: number
  /** Conversations that started more subagents than this DSH still has logs of. */
  missingSubagents: { sessionId: string; count: number }[]
}
