// What Share's routes take and give. The browser half imports this file, so it imports nothing of the host's.
import { declareRoutes } from '@dsh-housekeeping/core/wire'
import type { Wording } from '@dsh-housekeeping/core/wording'

export const SHARE_ROUTES = declareRoutes({})

export const SHARE_WORDING = {} as const satisfies Wording
