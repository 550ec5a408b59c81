import type { Addresses } from '@dsh-housekeeping/core/http'

export const ADDRESSES = {
  check: { method: 'POST' },
  apply: { method: 'POST' },
  start: { method: 'GET' },
} satisfies Addresses
