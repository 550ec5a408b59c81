// What Share's routes take and give. The browser half imports this file, so it imports nothing of the host's.
import { declareRoutes, post, type Failure } from '@dsh-housekeeping/core/wire'
import type { Wording } from '@dsh-housekeeping/core/wording'
import type { Included, ShareOptions, ShareReport } from '@dsh-housekeeping/transcript/share'

export const SHARE_ROUTES = declareRoutes({
  /** The file comes ahead of the result, in pieces. The host keeps nothing of it. */
  share: post<ShareRequest, ShareResult, string>(),
})

export const MAX_WORDS = 200
export const MAX_WORD_LENGTH = 500

export const INCLUDED_BY_DEFAULT: Included = {
  tools: true,
  reasoning: true,
  subagents: true,
  images: true,
  context: false,
}

export interface ShareRequest extends ShareOptions {
  sessionIds: string[]
}

export interface ShareResult extends ShareReport {
  /** Those of several that could not be opened. */
  leftOut: (Failure & { sessionId: string })[]
}

export const SHARE_WORDING = {} as const satisfies Wording
