import type { Toast, Tools } from '@dsh-housekeeping/ui'
import { ROUTES } from '../../protocol.ts'
import type { Key } from '../locales.ts'

/** Announces its own outcome, and resolves to whether the import is gone. */
export async function undoImport({ t, api, host, toast, explain }: Tools<Key>, importId: string): Promise<boolean> {
  const reply = await api.call(ROUTES.undo, { importId })
  if (reply.ok) await host.refreshSessions()
  toast(reply.ok ? { text: t('undo.done') } : { tone: 'error', text: explain(reply) })
  return reply.ok
}

export const undoAction = (tools: Tools<Key>, importId: string | undefined): Toast['actions'] =>
  importId === undefined ? [] : [{ label: tools.t('undo'), run: () => undoImport(tools, importId) }]
