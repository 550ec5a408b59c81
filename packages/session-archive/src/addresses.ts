import type { Addresses } from '@dsh-housekeeping/core/http'

export const ADDRESSES = {
  archived: { method: 'GET', scriptPath: '/dsh-session-archive/archived' },
  trashed: { method: 'GET', scriptPath: '/dsh-session-archive/trashed' },
  search: { method: 'GET', scriptPath: '/dsh-session-archive/search' },
  transcript: { method: 'GET', scriptPath: '/dsh-session-archive/transcript' },
  subagents: { method: 'GET', scriptPath: '/dsh-session-archive/subagents' },
  showing: { method: 'GET' },
  delete: { method: 'POST', scriptPath: '/dsh-session-archive/delete' },
  restore: { method: 'POST', scriptPath: '/dsh-session-archive/restore' },
  trash: { method: 'POST', scriptPath: '/dsh-session-archive/trash' },
  untrash: { method: 'POST', scriptPath: '/dsh-session-archive/untrash' },
  purge: { method: 'POST', scriptPath: '/dsh-session-archive/purge' },
  retention: { method: 'POST', scriptPath: '/dsh-session-archive/retention' },
} satisfies Addresses
