import { HEADER_FIELDS, invalidField, isOptionalText } from '../session-log/header.ts'
import { isCount } from '../session-log/rows.ts'
import { because, type Reason } from '../wording/index.ts'

type Fields = Record<string, unknown>

const SHARED = {
  ...HEADER_FIELDS,
  version: isCount,
  createdAt: isCount,
  delegationDepth: isCount,
  agentPreset: isOptionalText,
}
const BEFORE_V2 = { ...SHARED, seedLength: (value: unknown) => value === undefined || isCount(value) }
const FROM_V2 = { ...SHARED, isSeeded: (value: unknown) => typeof value === 'boolean' }

const ORIGINS: unknown[] = [undefined, 'subagent', 'side']
/** One of these in a stored header stops DSH 0.1 from listing any conversation. */
const RETIRED = ['sandboxMode', 'approvalPolicy']

const isStrict = ({ version }: Fields) => Number(version) >= 2

/** The fields for which DSH leaves a log out of its list, without a word. A later DSH may have added them. */
export const unknownHeaderFields = (fields: Fields): string[] =>
  Object.keys(fields).filter((name) => {
    if (name === 'origin') return !ORIGINS.includes(fields.origin)
    return isStrict(fields) ? !Object.hasOwn(FROM_V2, name) : RETIRED.includes(name)
  })

/** Why DSH refuses a header, given without its `type`. A damaged field comes before an unknown one. */
export function headerFault(fields: Fields): Reason | undefined {
  const field = invalidField(fields, isStrict(fields) ? FROM_V2 : BEFORE_V2)
  if (field !== undefined) return because('header-invalid', { field })
  const [unknown] = unknownHeaderFields(fields)
  return unknown === undefined ? undefined : because('header-unknown', { field: unknown.slice(0, 100) })
}
