import { Button, FolderPicker, formatNumber, Hint, Notice, Select, usePlugin, useStore } from '@dsh-housekeeping/ui'
import { useState } from 'react'
import type { FolderPreview } from '../../protocol.ts'
import type { Key } from '../locales.ts'
import { own } from '../look.ts'
import { commonParent, type Choices } from './choices.ts'

/** Maps a folder, or a parent of several. Rejects, and changes nothing, unless one of `expected` is then found. */
export type Remap = (from: string, to: string | null, expected: readonly string[]) => Promise<void>

interface FolderTargetsProps {
  folders: readonly FolderPreview[]
  choices: Choices
  onRemap: Remap
  disabled: boolean
}

const OTHER = ':other'

/** Where each of several folders is here. No workspace is made before the import. */
export function FolderTargets({ folders, choices: { picked, map }, onRemap, disabled }: FolderTargetsProps) {
  const { t, host } = usePlugin<Key>()
  const workspaces = useStore(host.workspaces, (list) => list.items)
  const [picking, setPicking] = useState<{ parent: string; inside: string[] }>()
  const titles = workspaces.map(({ title }) => title)
  const offered = workspaces.map(({ title, path }) => ({
    value: path,
    label: titles.indexOf(title) === titles.lastIndexOf(title) ? title : `${title} (${path})`,
  }))
  const targetOf = ({ path, target }: FolderPreview) =>
    picked.has(path) ? workspaces.find(({ workspaceId }) => workspaceId === picked.get(path))?.path : target
  const lost = commonParent(
    folders.filter((folder) => !targetOf(folder) && map[folder.path] !== null).map(({ path }) => path),
  )

  function choose(path: string, value: string) {
    if (value === OTHER) setPicking({ parent: path, inside: [path] })
    else void onRemap(path, value || null, [])
  }

  function row(folder: FolderPreview) {
    const [{ path }, target] = [folder, targetOf(folder)]
    const name = path || t('import.noFolder')
    const isNew = target !== undefined && !offered.some(({ value }) => value === target)
    return (
      <div key={path} className={own('folder')}>
        <span className={own('line')} title={path}>
          <bdi dir="ltr">{name}</bdi>
        </span>
        <span title={target}>
          <Select
            label={t('import.workspaceFor', { folder: name })}
            value={target ?? ''}
            disabled={disabled}
            onChange={(value) => choose(path, value)}
            options={[
              { value: '', label: t(target || map[path] === null ? 'import.leaveOut' : 'import.notFound') },
              ...(isNew ? [{ value: target, label: t('import.newIn', { path: endOf(target) }) }] : []),
              ...offered,
              { value: OTHER, label: t('import.otherFolder') },
            ]}
          />
        </span>
      </div>
    )
  }

  const locate = (
    <Button small disabled={disabled} onClick={() => setPicking(lost)}>
      {t('import.locate')}
    </Button>
  )
  return (
    <>
      {lost ? (
        <Notice action={locate}>
          {t('import.parentMissing', { parent: lost.parent, count: formatNumber(lost.inside.length) })}
        </Notice>
      ) : (
        <Hint>{t('import.mapFolders')}</Hint>
      )}
      <div className={own('scroll')}>{folders.map(row)}</div>
      {picking && (
        <FolderPicker
          title={t('import.whereIs', { folder: picking.parent || t('import.noFolder') })}
          onPick={(path) => onRemap(picking.parent, path, picking.inside).then(() => setPicking(undefined))}
          onClose={() => setPicking(undefined)}
        />
      )}
    </>
  )
}

/** A path's end tells folders apart, and a select cuts that off. */
const endOf = (path: string) => path.replace(/^.+(?=([/\\][^/\\]+){2}$)/, '…')
