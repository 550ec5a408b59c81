import { Select, usePlugin, useReply, useStore, type Workspace } from '@dsh-housekeeping/ui'
import { useState } from 'react'
import { ROUTES } from '../../protocol.ts'
import type { Key } from '../locales/index.ts'
import { ReconnectDialog } from './dialog.tsx'
import { ReconnectManyDialog } from './many-dialog.tsx'

interface ChangeFolderProps {
  workspaceId: string | undefined
  /** Lets the user turn to another workspace. */
  canSwitch?: boolean
  onClose: () => void
}

/** For any workspace, whatever is known of its folder. */
export function ChangeFolderDialog({ workspaceId, canSwitch, onClose }: ChangeFolderProps) {
  const { t, host } = usePlugin<Key>()
  const workspaces = useStore(host.workspaces, (list) => list.items)
  const { reply } = useReply(ROUTES.overview, {})
  const [folder, setFolder] = useState<Workspace | undefined>(
    workspaces.find((one) => one.workspaceId === workspaceId) ?? workspaces[0],
  )
  const [isMany, setMany] = useState(false)
  if (isMany || !folder) return <ReconnectManyDialog onClose={onClose} />

  const missing = reply?.ok ? reply.missing.find(({ path }) => path === folder.path) : undefined
  const switcher = (disabled: boolean) =>
    canSwitch && (
      <Select
        label={t('reconnect.which')}
        options={workspaces.map(({ path, title }) => ({ value: path, label: title }))}
        value={folder.path}
        onChange={(value) => setFolder(workspaces.find(({ path }) => path === value))}
        disabled={disabled}
      />
    )
  return (
    <ReconnectDialog
      key={folder.path}
      folder={missing ?? folder}
      isPresent={!missing}
      {...{ switcher, onClose }}
      onMany={() => setMany(true)}
    />
  )
}
