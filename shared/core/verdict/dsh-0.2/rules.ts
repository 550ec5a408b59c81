// DSH 0.2 validates a log only as a whole and in memory. As it streams past, it can say which event types it knows.
import type { Header } from '../../session-log/header.ts'
import type { Rules, SessionModule } from '../session-module.ts'

/** Types of older formats that the host's migration renames or folds away. */
const MIGRATED_TYPE = /^(assistant\/chunk|steering\/message|compact\/.*|tool\/code-dispatch(-start)?)$/

export function rulesOf02(dsh: SessionModule, { version }: Header): Rules {
  const known = dsh.KNOWN_SESSION_EVENT_TYPES
  const isOlder = version < dsh.SESSION_FORMAT_VERSION
  return {
    knows: (type) => !known || known.has(type) || type.startsWith('plugin:') || (isOlder && MIGRATED_TYPE.test(type)),
  }
}
