import { createStore, useStore, type ActionDialogProps, type Plugin } from '@dsh-housekeeping/ui'
import { ICON_EXPORT } from '../look.ts'
import { ExportDialog } from './dialog.tsx'
import type { ExportKey } from './locales.ts'

export function addExport(plugin: Plugin<ExportKey>): void {
  const opened = createStore<string | undefined>(undefined)
  const entry = { id: 'export', order: 380, icon: ICON_EXPORT, label: () => plugin.t('export.action') }

  plugin.slot('shell.overlay', { id: 'export' }, function OpenExport() {
    const sessionId = useStore(opened)
    return sessionId === undefined ? null : (
      <ExportDialog sessionIds={[sessionId]} onClose={() => opened.set(undefined)} />
    )
  })
  plugin.rowMenuItem({ ...entry, run: ({ sessionId }) => opened.set(sessionId) })
  plugin.addToPage({
    ...entry,
    kind: 'action',
    on: ['active', 'archived'],
    many: true,
    View: ({ targets, ...props }: ActionDialogProps) => (
      <ExportDialog sessionIds={targets.map(({ sessionId }) => sessionId)} {...props} />
    ),
  })
}
