import { createStore, Icon, usePlugin, useStore, type Plugin } from '@dsh-housekeeping/ui'
import { useEffect } from 'react'
import { ExportDialog } from './export/dialog.tsx'
import { ImportDialog } from './import/dialog.tsx'
import { DropInbox, watchDrops } from './import/drops.ts'
import type { Key } from './locales.ts'
import { ICON_EXPORT, ICON_IMPORT, own } from './look.ts'

type Opened = { dialog: 'import' } | { dialog: 'export'; sessionId?: string }

export function addEntries(plugin: Plugin<Key>): void {
  const opened = createStore<Opened | undefined>(undefined)
  const drops = new DropInbox()
  const close = () => opened.set(undefined)

  plugin.slot('shell.overlay', { id: 'dialog' }, function OpenDialog() {
    const shown = useStore(opened)
    useEffect(
      () =>
        watchDrops({
          isDialogOpen: () => opened.getSnapshot()?.dialog === 'import',
          onDrop(drop) {
            drops.put(drop)
            opened.set({ dialog: 'import' })
          },
        }),
      [],
    )
    if (!shown) return null
    return shown.dialog === 'export' ? (
      <ExportDialog sessionId={shown.sessionId} onClose={close} />
    ) : (
      <ImportDialog drops={drops} onClose={close} onExport={() => opened.set({ dialog: 'export' })} />
    )
  })

  plugin.slot('sidebar.footer.action', { id: 'import', order: 50 }, function ImportButton({ wide }: { wide: boolean }) {
    const { t } = usePlugin<Key>()
    return (
      <button
        type="button"
        className={own('entry')}
        data-narrow={wide ? undefined : ''}
        aria-label={t('import.title')}
        title={wide ? undefined : t('import.title')}
        onClick={() => opened.set({ dialog: 'import' })}
      >
        <Icon path={ICON_IMPORT} size={wide ? 16 : 18} />
        {wide && <span className={own('line')}>{t('import.title')}</span>}
      </button>
    )
  })

  plugin.rowMenuItem({
    id: 'export',
    order: 380,
    icon: ICON_EXPORT,
    label: () => plugin.t('export.action'),
    run: ({ sessionId }) => opened.set({ dialog: 'export', sessionId }),
  })
}
