// DSH 0.2 validates a log only as a whole and in memory. As it streams past, it can say which event types it knows.
import type { Header } from '../../session-log/header.ts'
import { isCount, isRecord, type Row } from '../../session-log/rows.ts'
import { isPacked, withListedSources } from '../../session-log/sequence.ts'
import { because, type Reason } from '../../wording/index.ts'
import { ENVELOPE_KEYS } from '../dsh-0.1/rules.ts'
import { KNOWN_EVENT_TYPES } from '../event-types.ts'
import { hasMessageForm, isEarlyShape } from '../row.ts'
import type { Rules, SessionModule } from '../session-module.ts'
import { Lifecycle } from './lifecycle.ts'

/** Types of older formats that the host's migration renames or folds away. */
const MIGRATED_TYPE = /^(assistant\/chunk|steering\/message|compact\/.*|tool\/code-dispatch(-start)?)$/

export function rulesOf02(dsh: SessionModule | undefined, header: Header): Rules {
  const { version } = header
  const known = dsh?.KNOWN_SESSION_EVENT_TYPES
  const isOlder = dsh !== undefined && version < dsh.SESSION_FORMAT_VERSION
  const lifecycle = version === 4 ? new Lifecycle() : undefined

  function knows(type: string): boolean {
    if (!dsh) return KNOWN_EVENT_TYPES.has(type)
    return !known || known.has(type) || type.startsWith('plugin:') || (isOlder && MIGRATED_TYPE.test(type))
  }

  function alone(row: Row): Reason | undefined {
    if (isPacked(row) || isEarlyShape(row, header)) return undefined
    for (const key in row) if (!ENVELOPE_KEYS.has(key)) return because('event-field', { field: key.slice(0, 100) })
    const { sourceEventSeqs: sources = [] } = withListedSources(row)
    if (!Array.isArray(sources) || !sources.every(isCount)) return because('sources-invalid')
    const isSound = (row.ignorable === true || isRecord(row.data)) && hasMessageForm(row, version)
    return isSound ? undefined : because('event-malformed', { type: row.type.slice(0, 300) })
  }

  const add = (row: Row) =>
    lifecycle?.admits(row) === false ? because('event-misplaced', { type: row.type }) : undefined
  return { knows, alone, add }
}
