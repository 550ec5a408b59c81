import {
  Button,
  Dialog,
  EmptyState,
  FilterInput,
  FolderPicker,
  ICON_FOLDER,
  OptionList,
  usePlugin,
  useStore,
} from '@dsh-housekeeping/ui'
import { useId, useState } from 'react'
import type { Key } from '../locales.ts'

interface AddFolderDialogProps {
  /** The folders that the group has already. */
  taken: readonly string[]
  onPick: (path: string) => void
  onClose: () => void
}

/** Offers the workspaces first. The kit's chooser would make a workspace of any other folder, which a root need not be. */
export function AddFolderDialog({ taken, onPick, onClose }: AddFolderDialogProps) {
  const { t, host } = usePlugin<Key>()
  const id = useId()
  const offered = useStore(host.workspaces, (list) => list.items).filter(({ path }) => !taken.includes(path))
  const [browsing, setBrowsing] = useState(offered.length === 0)
  const [filter, setFilter] = useState('')
  const [chosen, setChosen] = useState<string>()
  if (browsing) return <FolderPicker title={t('root.pick')} onPick={onPick} onClose={onClose} />

  const options = offered
    .filter(({ title, path }) => `${title}\n${path}`.toLowerCase().includes(filter.trim().toLowerCase()))
    .map(({ title, path }) => ({ value: path, label: title, detail: path, icon: ICON_FOLDER }))
  const value = (options.find((option) => option.value === chosen) ?? options[0])?.value
  const add = () => value !== undefined && onPick(value)
  const footer = (
    <>
      <Button onClick={() => setBrowsing(true)}>{t('pick.other')}</Button>
      <Button variant="primary" disabled={value === undefined} onClick={add}>
        {t('pick.add')}
      </Button>
    </>
  )
  return (
    <Dialog title={t('root.pick')} onClose={onClose} footer={footer}>
      <FilterInput label={t('workspaces.filter')} value={filter} onChange={setFilter} onEnter={add} />
      {options.length > 0 ? (
        <OptionList
          id={id}
          label={t('workspaces.label')}
          {...{ options, value }}
          onChange={setChosen}
          onActivate={onPick}
          activateOnClick
        />
      ) : (
        <EmptyState>{t('workspaces.noMatch')}</EmptyState>
      )}
    </Dialog>
  )
}
