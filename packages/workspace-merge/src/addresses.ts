import type { Addresses } from '@dsh-housekeeping/core/http'

export const ADDRESSES = {
  groups: { method: 'GET' },
  save: { method: 'POST' },
  remove: { method: 'POST' },
  import: { method: 'POST' },
} satisfies Addresses
