import {
  BusyState,
  counted,
  ErrorState,
  formatDate,
  Hint,
  ListRow,
  Notice,
  Tag,
  TaskDialog,
  TextInput,
  usePlugin,
  useReply,
  useRequest,
  useStore,
  VirtualList,
} from '@dsh-housekeeping/ui'
import { useMemo, useState, type ReactNode } from 'react'
import { MAX_DAYS, ROUTES, type IdlePreview, type Spared, type StoredRow } from '../../protocol.ts'
import { keyOf } from '../entries.ts'
import type { Key } from '../locales.ts'
import type { Model } from '../model.ts'
import { cx } from '../page/classes.ts'

const SUGGESTED_DAYS = 30

function Preview({ sessions, spared }: IdlePreview) {
  const { t } = usePlugin<Key>()
  const rows = useMemo<(StoredRow & { spared?: Spared })[]>(() => [...sessions, ...spared], [sessions, spared])
  const conversations = counted(t, 'conversation', sessions.length)
  return (
    <>
      <Notice>{sessions[0] ? t('rule.takes', { conversations }) : t('rule.takesNone')}</Notice>
      {rows.length > 0 && (
        <VirtualList label={t('rule.preview')} items={rows} itemKey={keyOf} rowHeight={52} maxHeight="30vh">
          {(row) => (
            <ListRow
              title={row.title ?? t('untitled')}
              detail={`${row.workspaceTitle ?? t('ungrouped')} · ${formatDate(row.lastActivityAt ?? 0)}`}
              after={row.spared && <Tag>{t(`rule.spared.${row.spared}`)}</Tag>}
            />
          )}
        </VirtualList>
      )}
    </>
  )
}

interface RuleDialogProps {
  model: Model
  afterDays: number | null
  onClose: () => void
  /** Earlier runs. */
  children: ReactNode
}

/** Sets the rule, and shows beforehand what it would take. */
export function RuleDialog({ model, afterDays, onClose, children }: RuleDialogProps) {
  const { t, toast, explain } = usePlugin<Key>()
  const request = useRequest()
  const [typed, setTyped] = useState(String(afterDays ?? SUGGESTED_DAYS))
  const days = Number(typed.normalize('NFKC'))
  const isValid = Number.isInteger(days) && days >= 1 && days <= MAX_DAYS
  const revision = useStore(model.lists.store, ({ rule }) => rule)
  const { reply, isCurrent, retry } = useReply(
    ROUTES.idle,
    { days: isValid ? days : 0 },
    { paused: !isValid, revision },
  )
  const isReady = isValid && isCurrent && !!reply?.ok

  async function save(setting: number | null) {
    const done = await request.run(ROUTES['auto-archive'], { afterDays: setting })
    if (!done) return
    onClose()
    const taken = done.results.flatMap(({ ok, sessionId }) => (ok ? sessionId : []))
    const failure = done.results.find((result) => !result.ok)
    if (taken.length > 0) model.announceArchived(taken)
    else toast({ text: setting === null ? t('rule.isOff') : t('rule.isOn', { days: counted(t, 'day', setting) }) })
    if (failure) toast({ tone: 'error', text: explain(failure) })
    await model.lists.load()
  }

  return (
    <TaskDialog
      title={t('rule.title')}
      description={t('rule.description')}
      width={560}
      request={request}
      confirm={{ label: t(afterDays === null ? 'rule.turnOn' : 'rule.save'), enabled: isReady, run: () => save(days) }}
      aside={afterDays === null ? undefined : { label: t('rule.turnOff'), run: () => save(null) }}
      onClose={onClose}
    >
      <div className={cx('days')}>
        <span aria-hidden>{t('rule.days')}</span>
        <TextInput label={t('rule.days')} placeholder="" inputMode="numeric" value={typed} onChange={setTyped} />
      </div>
      {!isValid && <Hint>{t('rule.invalid', { max: MAX_DAYS })}</Hint>}
      {isValid && !reply && <BusyState />}
      {isValid && reply && (reply.ok ? <Preview {...reply} /> : <ErrorState failure={reply} onRetry={retry} />)}
      <div className={cx('runs')}>{children}</div>
    </TaskDialog>
  )
}
