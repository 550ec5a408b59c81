import { counted, ErrorState, Hint, TaskDialog, usePlugin, useRequest, WorkspaceChooser } from '@dsh-housekeeping/ui'
import { useEffect, useState } from 'react'
import { ROUTES, type ImportResult, type Preview } from '../../protocol.ts'
import type { Key } from '../locales.ts'
import { own } from '../look.ts'
import { IncomingList, keyOf } from './conversation-list.tsx'
import { FolderMap } from './folder-map.tsx'

interface PreviewDialogProps {
  preview: Preview
  /** The workspace that the user chose or dropped on. It beats any suggestion. */
  workspaceId: string | undefined
  onBusy: (busy: boolean) => void
  onImported: (result: ImportResult) => void
  onBack: () => void
  onClose: () => void
}

export function PreviewDialog({ preview, workspaceId, onBusy, onImported, onBack, onClose }: PreviewDialogProps) {
  const { t } = usePlugin<Key>()
  const { uploadId, conversations, folders, unreadable } = preview
  const [ticked, setTicked] = useState(() => new Set(conversations.filter((item) => !item.alreadyHere).map(keyOf)))
  const [targets, setTargets] = useState(
    () => new Map(folders.map((item) => [item.path, workspaceId ?? item.workspaceId])),
  )
  const request = useRequest()
  const busy = request.running
  useEffect(() => onBusy(busy), [onBusy, busy])

  const chosen = conversations.flatMap(({ key, folder, problem }) => {
    const target = targets.get(folder)
    return problem || !ticked.has(key) || target === undefined ? [] : [{ key, workspaceId: target }]
  })
  const setTarget = (folder: string, id: string | undefined) => setTargets((old) => new Map(old).set(folder, id))

  async function start() {
    if (busy || chosen.length === 0) return
    const result = await request.run(ROUTES.import, { uploadId, conversations: chosen })
    if (result) onImported(result)
  }

  const only = folders.length === 1 ? folders[0] : undefined
  const isMany = conversations.length > 1 && chosen.length > 0
  const label = isMany
    ? t('import.confirmMany', { conversations: counted(t, 'conversation', chosen.length) })
    : t('import.confirm')

  return (
    <TaskDialog
      {...{ title: t('import.title'), width: 560, request, onClose }}
      stages={{ attachments: t('stage.attachments'), sessions: t('stage.finishing'), working: t('stage.writing') }}
      aside={{ label: t('import.back'), run: onBack }}
      confirm={{ label, enabled: chosen.length > 0, focus: true, run: start }}
    >
      {unreadable.length > 0 && (
        <div className={own('scroll')}>
          {unreadable.map((problem, index) => (
            <ErrorState key={index} failure={{ ok: false, ...problem }} />
          ))}
        </div>
      )}
      <IncomingList
        conversations={conversations}
        ticked={ticked}
        unmapped={new Set(only ? [] : [...targets.keys()].filter((folder) => targets.get(folder) === undefined))}
        onTick={setTicked}
        disabled={busy}
      />
      {only ? (
        <>
          <Hint>{only.path ? t('import.from', { folder: only.path }) : t('import.into')}</Hint>
          <WorkspaceChooser
            value={targets.get(only.path)}
            onChange={(id) => setTarget(only.path, id)}
            onSubmit={() => void start()}
            disabled={busy}
          />
        </>
      ) : (
        <FolderMap folders={folders} targets={targets} onChange={setTarget} disabled={busy} />
      )}
    </TaskDialog>
  )
}
