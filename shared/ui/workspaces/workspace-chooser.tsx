import { useId, useState } from 'react'
import { usePlugin } from '../context.ts'
import { FilterInput } from '../controls/fields.tsx'
import { Icon, ICON_FOLDER, ICON_PLUS } from '../controls/icons.tsx'
import { OptionList, selectedOptionId, stepOption } from '../controls/option-list.tsx'
import { EmptyState } from '../controls/states.tsx'
import type { Workspace } from '../host/services.ts'
import { useStore } from '../store.ts'
import { cx } from '../styles.ts'
import { fold, wordFilter } from '../text/filter.ts'
import { FolderPicker } from './folder-picker.tsx'

export interface WorkspaceChooserProps {
  /** A workspace id, or the path of `newFolder`. */
  value: string | undefined
  /** "New workspace…" can give the excluded workspace, when the user picks its folder. */
  onChange: (workspaceId: string | undefined) => void
  /** Enter in the filter or the list. */
  onSubmit?: () => void
  /** The id of a workspace to leave out. */
  exclude?: string | null
  disabled?: boolean
  /** "New workspace…" then makes none yet. `path` is offered as an option whose value is that path. */
  newFolder?: { path: string | undefined; onPick: (path: string) => Promise<void> }
}

function matching(workspaces: Workspace[], filter: string): Workspace[] {
  const matches = wordFilter(filter)
  return workspaces.filter(({ title, path }) => matches(fold(`${title}\n${path}`)))
}

const plannedAt = (path: string): Workspace => ({
  workspaceId: path,
  title: path.split(/[\\/]/).findLast(Boolean) ?? path,
  path,
  sessionIds: [],
})

export function WorkspaceChooser({ value, onChange, onSubmit, exclude, disabled, newFolder }: WorkspaceChooserProps) {
  const { t, host } = usePlugin()
  const listId = useId()
  const [filter, setFilter] = useState('')
  const [picking, setPicking] = useState(false)
  const workspaces = useStore(host.workspaces, (list) => list.items)
  const planned = newFolder?.path === undefined ? [] : [plannedAt(newFolder.path)]
  const offered = [...planned, ...workspaces.filter(({ workspaceId }) => workspaceId !== exclude)]
  const options = matching(offered, filter).map(({ workspaceId, title, path }) => ({
    value: workspaceId,
    label: title,
    detail: path,
    icon: workspaceId === path ? ICON_PLUS : ICON_FOLDER,
  }))
  const choice = { options, value, onChange }

  // Enter must never act on a workspace that the filter hides.
  function changeFilter(text: string) {
    setFilter(text)
    const ids = matching(offered, text).map(({ workspaceId }) => workspaceId)
    onChange(ids.length === 1 && text.trim() ? ids[0] : ids.find((id) => id === value))
  }

  async function addWorkspace(path: string) {
    if (newFolder) await newFolder.onPick(path)
    else onChange((await host.createWorkspace(path)).workspaceId)
    setPicking(false)
    setFilter('')
  }

  return (
    <div className={cx('stack', 'chooser')}>
      <FilterInput
        label={t('workspaces.filter')}
        role="combobox"
        aria-expanded={options.length > 0}
        aria-controls={listId}
        aria-activedescendant={selectedOptionId(listId, choice)}
        value={filter}
        disabled={disabled}
        onChange={changeFilter}
        onEnter={onSubmit}
        onKeyDown={(event) => event.key.startsWith('Arrow') && stepOption(event, choice)}
      />
      {options.length > 0 ? (
        <OptionList id={listId} label={t('workspaces.label')} {...choice} onActivate={onSubmit} disabled={disabled} />
      ) : (
        <EmptyState>{t(offered.length > 0 ? 'workspaces.noMatch' : 'workspaces.none')}</EmptyState>
      )}
      <div className={cx('rule')} />
      <button
        type="button"
        className={cx('button', 'ghost', 'add')}
        disabled={disabled}
        onClick={() => setPicking(true)}
      >
        <Icon path={ICON_PLUS} />
        {t('workspaces.new')}
      </button>
      {picking && (
        <FolderPicker title={t('workspaces.newTitle')} onPick={addWorkspace} onClose={() => setPicking(false)} />
      )}
    </div>
  )
}
