import type { HostContext } from '@dsh-housekeeping/core/host'
import type { Routes } from '@dsh-housekeeping/core/http'
import type { SHARE_ROUTES } from './protocol.ts'

export function shareRoutes(_ctx: HostContext): Omit<Routes<typeof SHARE_ROUTES>, 'cancel' | 'outcome'> {
  return {}
}
