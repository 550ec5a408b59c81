import type { Addresses } from '@dsh-housekeeping/core/http'

export const ADDRESSES = {
  'import-file': { method: 'POST', scriptPath: '/api/session.import' },
  preview: { method: 'POST' },
  import: { method: 'POST' },
  discard: { method: 'POST' },
  'last-import': { method: 'GET' },
  undo: { method: 'POST' },
  export: { method: 'POST' },
  download: { method: 'GET' },
} satisfies Addresses
