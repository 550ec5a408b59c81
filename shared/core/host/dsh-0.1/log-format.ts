import type { Row } from '../../session-log/rows.ts'
import type { SessionModule } from '../../verdict/index.ts'
import type { LogFormat } from '../log-format.ts'

export function logFormatOf01(dsh: SessionModule): LogFormat {
  const codec = dsh as SessionModule & { decodeStorageRecord(row: Row): Row[] }
  return {
    dsh,
    version: 0,
    inheritsQueue: false,
    decode: async ({ header, rows }) => ({ header, events: rows.flatMap((row) => codec.decodeStorageRecord(row)) }),
  }
}
