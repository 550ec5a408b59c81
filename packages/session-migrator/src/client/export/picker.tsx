import {
  allOf,
  Checkbox,
  EmptyState,
  FilterInput,
  formatDate,
  toggled,
  usePlugin,
  useStore,
  VirtualList,
} from '@dsh-housekeeping/ui'
import { useMemo, useState } from 'react'
import { Item, Tag } from '../item.tsx'
import type { Key } from '../locales.ts'
import { own } from '../look.ts'

interface PickerProps {
  chosen: ReadonlySet<string>
  onChange: (chosen: Set<string>) => void
  disabled: boolean
}

const idOf = ({ id }: { id: string }) => id

/** The conversations that the page knows, archived ones too, to tick for an export. */
export function ConversationPicker({ chosen, onChange, disabled }: PickerProps) {
  const { t, host } = usePlugin<Key>()
  const sessions = useStore(host.sessions)
  const workspaces = useStore(host.workspaces)
  const [filter, setFilter] = useState('')
  const [initial] = useState(chosen)

  const all = useMemo(() => {
    const owners = new Map(workspaces.items.flatMap(({ title, sessionIds }) => sessionIds.map((id) => [id, title])))
    const archived = new Set(workspaces.archivedSessionIds)
    return sessions.ids
      .flatMap((id) => sessions.byId[id] ?? [])
      .filter(({ id, origin, blank }) => origin === undefined && (!blank || initial.has(id)))
      .map((row) => ({ ...row, workspace: owners.get(row.id) ?? '', archived: archived.has(row.id) }))
      .sort(
        (left, right) =>
          Number(initial.has(right.id)) - Number(initial.has(left.id)) || right.updatedAt - left.updatedAt,
      )
  }, [sessions, workspaces, initial])
  const words = filter.toLowerCase().split(/\s+/)
  const rows = all.filter((row) =>
    words.every((word) => `${row.displayTitle}\n${row.workspace}`.toLowerCase().includes(word)),
  )

  return (
    <>
      <FilterInput label={t('export.filter')} value={filter} onChange={setFilter} disabled={disabled} />
      <div className={own('fixed')}>
        <div className={own('item')}>
          <Checkbox
            label={t('chosen', { chosen: chosen.size, total: all.length })}
            checked={allOf(rows.filter(({ id }) => chosen.has(id)).length, rows.length)}
            disabled={disabled}
            onChange={(checked) => onChange(toggled(chosen, rows.map(idOf), checked))}
          />
        </div>
        {rows.length === 0 && <EmptyState>{t('export.noMatch')}</EmptyState>}
        <VirtualList label={t('conversations')} items={rows} itemKey={idOf} rowHeight={52} maxHeight="36vh">
          {({ id, displayTitle, workspace, updatedAt, archived }) => (
            <Item
              title={displayTitle}
              detail={[workspace, formatDate(updatedAt)].filter(Boolean).join(' · ')}
              after={archived && <Tag>{t('tag.archived')}</Tag>}
              before={
                <Checkbox
                  hideLabel
                  label={displayTitle}
                  checked={chosen.has(id)}
                  disabled={disabled}
                  onChange={(checked) => onChange(toggled(chosen, [id], checked))}
                />
              }
            />
          )}
        </VirtualList>
      </div>
    </>
  )
}
