import type { Addresses } from '@dsh-housekeeping/core/http/route'

export const ADDRESSES = {
  check: { method: 'POST' },
  apply: { method: 'POST' },
  start: { method: 'GET' },
} satisfies Addresses
