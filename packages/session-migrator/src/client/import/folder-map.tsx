import { FolderPicker, Hint, Notice, Select, usePlugin, useStore } from '@dsh-housekeeping/ui'
import { useState } from 'react'
import type { FolderPreview } from '../../protocol.ts'
import type { Key } from '../locales.ts'
import { own } from '../look.ts'

interface FolderMapProps {
  folders: readonly FolderPreview[]
  /** A workspace id for each source folder. */
  targets: ReadonlyMap<string, string | undefined>
  onChange: (folder: string, workspaceId: string | undefined) => void
  disabled: boolean
}

const [NEW, SAME_FOLDER] = [':new', ':same']

/** A workspace for each of several source folders. */
export function FolderMap({ folders, targets, onChange, disabled }: FolderMapProps) {
  const { t, host } = usePlugin<Key>()
  const workspaces = useStore(host.workspaces, (list) => list.items)
  const [picking, setPicking] = useState<string>()
  const [fault, setFault] = useState<string>()
  const titles = workspaces.map(({ title }) => title)
  const offered = workspaces.map(({ workspaceId, title, path }) => ({
    value: workspaceId,
    label: titles.indexOf(title) === titles.lastIndexOf(title) ? title : `${title} (${path})`,
  }))

  async function create(folder: string, path: string) {
    onChange(folder, (await host.createWorkspace(path)).workspaceId)
    setPicking(undefined)
  }

  function choose(folder: string, value: string) {
    setFault(undefined)
    if (value === NEW) setPicking(folder)
    else if (value !== SAME_FOLDER) onChange(folder, value || undefined)
    else
      create(folder, folder).catch((error: Error) =>
        setFault(t('folder.failed', { path: folder, detail: error.message })),
      )
  }

  return (
    <>
      <Hint>{t('import.mapFolders')}</Hint>
      <div className={own('scroll')}>
        {folders.map(({ path, existsHere }) => (
          <div key={path} className={own('folder')}>
            <span className={own('line')} title={path}>
              <bdi dir="ltr">{path || t('import.noFolder')}</bdi>
            </span>
            <Select
              label={t('import.workspaceFor', { folder: path || t('import.noFolder') })}
              value={targets.get(path) ?? ''}
              disabled={disabled}
              onChange={(value) => choose(path, value)}
              options={[
                { value: '', label: t('import.leaveOut') },
                ...offered,
                ...(existsHere ? [{ value: SAME_FOLDER, label: t('import.sameFolder') }] : []),
                { value: NEW, label: t('workspaces.new') },
              ]}
            />
          </div>
        ))}
      </div>
      {fault && <Notice tone="error">{fault}</Notice>}
      {picking !== undefined && (
        <FolderPicker
          title={t('workspaces.newTitle')}
          onPick={(path) => create(picking, path)}
          onClose={() => setPicking(undefined)}
        />
      )}
    </>
  )
}
