import { createStore, Icon, usePlugin, useStore, type Plugin } from '@dsh-housekeeping/ui'
import { useEffect } from 'react'
import { addCommand } from './import/command.tsx'
import { ImportDialog } from './import/dialog.tsx'
import { DropInbox, watchDrops } from './import/drops.ts'
import { undoAsked, UndoDialog } from './import/undo-dialog.tsx'
import type { Key } from './locales.ts'
import { ICON_IMPORT, own } from './look.ts'

export function addEntries(plugin: Plugin<Key>): void {
  const opened = createStore(false)
  const drops = new DropInbox()
  const close = () => opened.set(false)

  plugin.slot('shell.overlay', { id: 'dialog' }, function OpenDialog() {
    const shown = useStore(opened)
    useEffect(
      () =>
        watchDrops({
          isDialogOpen: () => opened.getSnapshot(),
          onDrop(drop) {
            drops.put(drop)
            opened.set(true)
          },
        }),
      [],
    )
    return shown ? <ImportDialog drops={drops} onClose={close} /> : null
  })

  plugin.slot('shell.overlay', { id: 'undo' }, function AskedUndo() {
    const importId = useStore(undoAsked)
    const done = () => undoAsked.set(undefined)
    return importId === undefined ? null : <UndoDialog importId={importId} onUndone={done} onClose={done} />
  })

  addCommand(plugin)

  plugin.slot('sidebar.footer.action', { id: 'import', order: 50 }, function ImportButton({ wide }: { wide: boolean }) {
    const { t } = usePlugin<Key>()
    return (
      <button
        type="button"
        className={own('entry')}
        data-narrow={wide ? undefined : ''}
        aria-label={t('import.title')}
        title={wide ? undefined : t('import.title')}
        onClick={() => opened.set(true)}
      >
        <Icon path={ICON_IMPORT} size={wide ? 16 : 18} />
        {wide && <span className={own('line')}>{t('import.title')}</span>}
      </button>
    )
  })
}
