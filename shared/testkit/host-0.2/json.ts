// The lossless-JSON rule that packages/session/session-projection-cache/src/spec.ts @eb0a43c7 applies.
import { isDeepStrictEqual } from 'node:util'

/** A detached copy. Refuses what JSON would change: `undefined`, NaN, dates, class instances. */
export function losslessCopy<Value>(value: Value, subject: string): Value {
  const copy: Value = JSON.parse(JSON.stringify(value) ?? 'null')
  if (!isDeepStrictEqual(copy, value)) throw new TypeError(`${subject} is not lossless JSON data`)
  return copy
}

export function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze)
  return value
}

export const field = (value: unknown, key: string): unknown => Reflect.get(Object(value), key)
