import type { Addresses } from '@dsh-housekeeping/core/http'

export const ADDRESSES = {
  overview: { method: 'GET' },
  preview: { method: 'POST' },
  move: { method: 'POST', scriptPath: '/move-to-workspace' },
  'move-many': { method: 'POST', scriptPath: '/move-to-workspace/many' },
  history: { method: 'GET', scriptPath: '/move-to-workspace/history' },
  undo: { method: 'POST', scriptPath: '/move-to-workspace/undo' },
  cancel: { method: 'POST' },
  organize: { method: 'POST', scriptPath: '/organize' },
  suggest: { method: 'POST', scriptPath: '/move-to-workspace/suggest' },
  reconnect: { method: 'POST', scriptPath: '/move-to-workspace/reconnect' },
  delete: { method: 'POST', scriptPath: '/delete-session' },
  subagents: { method: 'POST' },
  'delete-many': { method: 'POST' },
} satisfies Addresses
