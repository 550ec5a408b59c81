import {
  ConversationList,
  counted,
  EmptyState,
  FilterInput,
  formatBytes,
  formatDate,
  formatNumber,
  ListRow,
  Remark,
  Select,
  Tag,
  usePlugin,
  wordFilter,
} from '@dsh-housekeeping/ui'
import { useCallback, useMemo, useState } from 'react'
import { STATES, type ConversationPreview, type State } from '../../protocol.ts'
import type { Key } from '../locales.ts'
import { own } from '../look.ts'
import {
  bringsLog,
  canTick,
  hasUnknownEvents,
  isCopy,
  isTicked,
  isWaiting,
  type Choices,
  type Mode,
} from './choices.ts'
import { kindsOf, Remarks } from './remarks.tsx'

interface IncomingListProps {
  conversations: readonly ConversationPreview[]
  mode: Mode
  choices: Choices
  onTick: (ticks: Map<string, boolean>) => void
  disabled: boolean
}

type Shown = State | 'all' | 'remarks'

/** A log can claim a time that no calendar has. */
const dateOf = (time: number) => (Number.isNaN(new Date(time).getTime()) ? '?' : formatDate(time))

export const keyOf = ({ key }: { key: string }): string => key

const hasRemarks = (row: ConversationPreview) =>
  !!row.problem || (bringsLog(row) && !isCopy(row) && (hasUnknownEvents(row) || kindsOf(row).length > 0))

const isShown = (row: ConversationPreview, shown: Shown) =>
  shown === 'all' || (shown === 'remarks' ? hasRemarks(row) : !row.problem && row.state === shown)

/** What needs the user's eye comes first. */
const rankOf = ({ problem, wanted, state }: ConversationPreview) =>
  problem ? 0 : wanted ? 1 : state === 'deleted' ? 2 : 3

export function IncomingList({ conversations, mode, choices, onTick, disabled }: IncomingListProps) {
  const { t, explain } = usePlugin<Key>()
  const [shown, setShown] = useState<Shown>('all')
  const [filter, setFilter] = useState('')
  const isAlone = conversations.length === 1
  const items = useMemo(() => {
    const matches = wordFilter(filter)
    return conversations
      .filter(
        (row) =>
          isShown(row, shown) && matches(`${row.title ?? row.id}\n${row.folder}`.normalize('NFKC').toLowerCase()),
      )
      .sort((left, right) => rankOf(left) - rankOf(right))
  }, [conversations, shown, filter])
  const ticked = new Set(conversations.filter((row) => isTicked(row, choices)).map(keyOf))
  const isTickable = useCallback((row: ConversationPreview) => canTick(row, mode), [mode])

  function facts({
    createdAt,
    updatedAt,
    turns,
    bytes,
    subagents,
    attachments,
    fork,
    archived,
    changes,
  }: ConversationPreview) {
    const sameDay = new Date(createdAt).toDateString() === new Date(updatedAt).toDateString()
    return [
      (sameDay ? [updatedAt] : [createdAt, updatedAt]).map((time) => dateOf(time)).join(' – '),
      counted(t, 'turn', turns),
      formatBytes(bytes),
      ...(subagents > 0 ? [counted(t, 'subagent', subagents)] : []),
      ...(attachments > 0 ? [counted(t, 'attachment', attachments)] : []),
      ...(fork ? [t('tag.fork')] : []),
      ...(archived && !changes.includes('archived') ? [t('tag.archived')] : []),
    ].join(' · ')
  }

  function fate(row: ConversationPreview) {
    const { key, state, changes, movedTo } = row
    const isOn = ticked.has(key)
    return [
      ...(state === 'newer' || state === 'diverged' || state === 'older' ? [t(`fate.${state}`)] : []),
      ...changes.map((change) => t(`change.${change}`)),
      ...(movedTo === undefined ? [] : [t('fate.movedTo', { folder: movedTo })]),
      ...(isOn && isCopy(row) && !isAlone ? [t('fate.copy')] : []),
      ...(isOn && isWaiting(row, choices) && !isAlone ? [t('fate.waiting')] : []),
      ...(hasUnknownEvents(row) && !isAlone ? [t('fate.unknown')] : []),
    ].join(' · ')
  }

  function rowOf(row: ConversationPreview) {
    const { id, title, problem, state, deletedOn } = row
    if (problem) return { title: title ?? id, children: <Remark error>{explain({ ok: false, ...problem })}</Remark> }
    const what = fate(row)
    return {
      title: title ?? t('untitled'),
      detail: facts(row),
      after: (
        <Tag warning={state === 'diverged'}>
          {deletedOn ? t('state.deletedOn', { computer: deletedOn }) : t(`state.${state}`)}
        </Tag>
      ),
      children: (
        <>
          {what && <small>{what}</small>}
          {(isAlone || shown === 'remarks') && bringsLog(row) && <Remarks of={row} />}
        </>
      ),
    }
  }

  if (isAlone) return <ListRow {...rowOf(conversations[0]!)} />
  const options = (['all', ...STATES, 'remarks'] as const).flatMap((value) => {
    const { length } = conversations.filter((row) => isShown(row, value))
    const count = formatNumber(length)
    const label =
      value === 'all' || value === 'remarks'
        ? t(`show.${value}`, { count })
        : t('show.state', { state: t(`state.${value}`), count })
    return length > 0 || value === shown ? { value, label } : []
  })
  const tick = (next: Set<string>) => {
    const changed = items.filter(({ key }) => next.has(key) !== ticked.has(key))
    onTick(new Map([...choices.ticks, ...changed.map(({ key }) => [key, next.has(key)] as const)]))
  }

  return (
    <div className={own('fixed')}>
      <div className={own('filters')}>
        <FilterInput label={t('import.filter')} value={filter} onChange={setFilter} />
        <Select label={t('import.show')} options={options} value={shown} onChange={setShown} />
      </div>
      <ConversationList
        {...{ label: t('conversations'), items, itemKey: keyOf, ticked, disabled }}
        onTick={tick}
        canTick={isTickable}
        maxHeight="30vh"
        view={`${shown} ${filter}`}
        notice={items.length === 0 && <EmptyState>{t('import.noMatch')}</EmptyState>}
        summary={() => t('chosen', { chosen: formatNumber(ticked.size), total: formatNumber(conversations.length) })}
      >
        {rowOf}
      </ConversationList>
    </div>
  )
}
