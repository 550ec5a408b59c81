import {
  ConversationList,
  EmptyState,
  FilterInput,
  formatDate,
  sessionKey,
  Tag,
  useConversations,
  usePlugin,
  wordFilter,
} from '@dsh-housekeeping/ui'
import { useMemo, useState } from 'react'
import type { ExportKey } from './locales.ts'

interface PickerProps {
  chosen: ReadonlySet<string>
  onChange: (chosen: Set<string>) => void
  disabled: boolean
}

/** The conversations that the page knows, archived ones too, to tick for an export. */
export function ConversationPicker({ chosen, onChange, disabled }: PickerProps) {
  const { t } = usePlugin<ExportKey>()
  const { conversations } = useConversations()
  const [filter, setFilter] = useState('')
  const [initial] = useState(chosen)
  const shown = useMemo(() => {
    const matches = wordFilter(filter)
    return conversations
      .filter(({ text }) => matches(text))
      .sort((left, right) => Number(initial.has(right.sessionId)) - Number(initial.has(left.sessionId)))
  }, [conversations, filter, initial])

  return (
    <>
      <FilterInput label={t('export.filter')} value={filter} onChange={setFilter} disabled={disabled} />
      <ConversationList
        label={t('export.list')}
        items={shown}
        itemKey={sessionKey}
        maxHeight="36vh"
        ticked={chosen}
        onTick={onChange}
        disabled={disabled}
        summary={() => t('export.count', { chosen: chosen.size, total: conversations.length })}
        notice={shown.length === 0 && <EmptyState>{t('export.noMatch')}</EmptyState>}
      >
        {({ title, workspace, updatedAt, archived }) => ({
          title,
          detail: `${workspace?.title ?? t('ungrouped')} · ${formatDate(updatedAt)}`,
          after: archived && <Tag>{t('export.archived')}</Tag>,
        })}
      </ConversationList>
    </>
  )
}
