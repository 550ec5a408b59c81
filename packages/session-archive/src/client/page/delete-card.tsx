import { formatBytes, formatList, formatNumber, shorten, usePlugin } from '@dsh-housekeeping/ui'
import type { TrashRow } from '../../protocol.ts'
import { isTrashed, logPathsOf, totalBytes, type ShelvedConversation } from '../entries.ts'
import type { Key } from '../locales.ts'
import { cx } from './classes.ts'
import { ConfirmCard } from './confirm-card.tsx'
import { useSubagents } from './use-subagents.ts'

const NAMES_SHOWN = 5
const PATHS_SHOWN = 50

interface DeleteCardProps {
  entries: readonly ShelvedConversation[]
  /** Deleting a stored conversation takes its earlier copies in the trash too. */
  trashed?: readonly TrashRow[]
  question?: string
  onConfirm: () => void
  onCancel: () => void
}

export function DeleteCard({ entries, trashed = [], question, onConfirm, onCancel }: DeleteCardProps) {
  const { t } = usePlugin<Key>()
  const only = entries.length === 1 ? entries[0] : undefined
  const labels = useSubagents(only).map(({ id, title }) => title ?? id)
  const nameOf = ({ id, title, state }: ShelvedConversation) => title ?? (state === 'stored' ? t('untitled') : id)
  const some = (names: string[]) => {
    const first = names.slice(0, NAMES_SHOWN).map((name) => t('quoted', { name: shorten(name, 40) }))
    const count = names.length - first.length
    return formatList(count > 0 ? [...first, t('activity.more', { count: formatNumber(count) })] : first)
  }
  const subagents = entries.reduce((sum, entry) => sum + entry.subagents, 0)
  const storedIds = new Set(entries.filter((entry) => !isTrashed(entry)).map(({ id }) => id))
  const copies = trashed.filter(({ id }) => storedIds.has(id))
  const paths = [...entries, ...copies].flatMap(logPathsOf)
  const asked = only
    ? t(only.state === 'missing' ? 'confirm.clear' : 'confirm.one', { title: shorten(nameOf(only)) })
    : t('confirm.many', { count: formatNumber(entries.length) })

  return (
    <ConfirmCard question={question ?? asked} confirm={t('action.delete')} onConfirm={onConfirm} onCancel={onCancel}>
      {(!only || question) && <p>{some(entries.map(nameOf))}</p>}
      {subagents > 0 && (
        <p>
          {labels.length > 0
            ? t('confirm.subagentNames', { names: some(labels) })
            : t('confirm.subagents', { count: formatNumber(subagents) })}
        </p>
      )}
      {copies.length > 0 && <p>{t('confirm.copies', { count: copies.length })}</p>}
      <p>
        {paths.length > 0
          ? t('confirm.logs', { size: formatBytes(totalBytes([...entries, ...copies])) })
          : t('confirm.noLogs')}
      </p>
      {paths.length > 0 && (
        <ul className={cx('path')}>
          {paths.slice(0, PATHS_SHOWN).map((path) => (
            <li key={path}>{path}</li>
          ))}
          {paths.length > PATHS_SHOWN && (
            <li>{t('activity.more', { count: formatNumber(paths.length - PATHS_SHOWN) })}</li>
          )}
        </ul>
      )}
      <p>{t('confirm.final')}</p>
    </ConfirmCard>
  )
}
