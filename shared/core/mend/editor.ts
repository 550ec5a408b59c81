import { isRecord } from '../session-log/rows.ts'
import type { Data } from '../verdict/payloads.ts'

/** Makes every change to a row, so that a row which needs none is known to be as it was. */
export class Editor {
  hasChanged = false

  /** Undefined removes the field. */
  set(holder: Data, key: string, value: unknown): void {
    if (holder[key] === value) return
    if (value === undefined) delete holder[key]
    else holder[key] = value
    this.hasChanged = true
  }

  /** The object in a field. One that is missing, or is something else, is replaced by an empty one. */
  record(holder: Data, key: string): Data {
    if (!isRecord(holder[key])) this.set(holder, key, {})
    return holder[key] as Data
  }
}
