import { DELETE_ROUTES, type Doomed, type ItemResult } from '@dsh-housekeeping/core/wire'
import { useState } from 'react'
import { usePlugin } from '../context.ts'
import { ConfirmCard } from '../controls/confirm-card.tsx'
import { BusyState, ErrorState, Notice } from '../controls/states.tsx'
import { TaskDialog } from '../controls/task-dialog.tsx'
import type { RowTarget } from '../host/row-menu-dom.ts'
import { useReply, useRequest } from '../requests/use-request.ts'
import { cx } from '../styles.ts'
import { formatBytes, formatNumber, shorten } from '../text/format.ts'
import type { Translate } from '../text/messages.ts'
import { someOf } from '../text/phrases.ts'
import { ResultsDialog } from './results.tsx'
import { sessionKey } from './use-conversations.ts'

const PATHS_SHOWN = 50

export interface DoomedProps {
  conversations: readonly Doomed[]
  subagentNames: readonly string[]
  /** Their earlier copies in the trash. */
  trashed: number
}

const nameOf = (t: Translate, { id, title, state }: Doomed) => title ?? (state === 'stored' ? t('untitled') : id)

function questionFor(t: Translate, conversations: readonly Doomed[]): string {
  const [only, ...others] = conversations
  if (!only || others.length > 0) return t('delete.many', { count: formatNumber(conversations.length) })
  return t(only.state === 'missing' ? 'delete.clear' : 'delete.one', { title: shorten(nameOf(t, only)) })
}

/** All that a permanent delete takes, and what it leaves. */
function WhatGoes({ conversations, subagentNames, trashed, named }: DoomedProps & { named: boolean }) {
  const { t } = usePlugin()
  const quoted = (names: readonly string[], total?: number) =>
    someOf(
      t,
      names.slice(0, 5).map((name) => t('quoted', { name: shorten(name, 40) })),
      total ?? names.length,
    )
  const sum = (field: 'bytes' | 'subagents') => conversations.reduce((total, one) => total + one[field], 0)
  const paths = conversations.flatMap((one) => one.paths)
  return (
    <div className={cx('what-goes')}>
      {!named && <p>{quoted(conversations.map((one) => nameOf(t, one)))}</p>}
      {sum('subagents') > 0 && (
        <p>
          {t('delete.subagents', {
            names: subagentNames.length > 0 ? quoted(subagentNames, sum('subagents')) : formatNumber(sum('subagents')),
          })}
        </p>
      )}
      {trashed > 0 && <p>{t('delete.trashed', { count: formatNumber(trashed) })}</p>}
      <p>{paths.length > 0 ? t('delete.logs', { size: formatBytes(sum('bytes')) }) : t('delete.noLogs')}</p>
      {paths.length > 0 && (
        <ul>
          {paths.slice(0, PATHS_SHOWN).map((path) => (
            <li key={path}>{path}</li>
          ))}
          {paths.length > PATHS_SHOWN && <li>{t('more', { count: formatNumber(paths.length - PATHS_SHOWN) })}</li>}
        </ul>
      )}
      <p>{t('delete.final')}</p>
    </div>
  )
}

/** The confirmation inside a list, which already has the rows. */
export function DeleteCard(
  props: DoomedProps & { question?: string | undefined; onConfirm: () => void; onCancel: () => void },
) {
  const { question, onConfirm, onCancel, ...doomed } = props
  const { t } = usePlugin()
  const asked = question ?? questionFor(t, doomed.conversations)
  return (
    <ConfirmCard question={asked} confirm={t('delete.confirm')} onConfirm={onConfirm} onCancel={onCancel}>
      <WhatGoes {...doomed} named={!question && doomed.conversations.length === 1} />
    </ConfirmCard>
  )
}

export interface DeleteDialogProps {
  targets: readonly RowTarget[]
  /** Called once the request has been answered. */
  onDone?: () => void
  onClose: () => void
}

/** The same from a menu. It deletes only what it has shown: a conversation that changes meanwhile is kept. */
export function DeleteDialog({ targets, onDone, onClose }: DeleteDialogProps) {
  const { t, toast, say } = usePlugin()
  const request = useRequest()
  const sessionIds = targets.map(sessionKey)
  const { reply, isCurrent, retry, refresh } = useReply(DELETE_ROUTES['delete-plan'], { sessionIds })
  const [results, setResults] = useState<ItemResult[]>()
  const plan = reply?.ok ? reply : undefined
  const only = targets.length === 1 ? targets[0] : undefined
  const refusal = only && results?.find((result) => !result.ok)

  async function remove() {
    const revisions = Object.fromEntries(plan!.conversations.map(({ id, revision }) => [id, revision]))
    const done = await request.run(DELETE_ROUTES['delete-many'], { sessionIds, revisions })
    if (!done) return
    setResults(done.sessions)
    onDone?.()
    if (!only) return
    if (!done.sessions[0]!.ok) return refresh()
    onClose()
    toast({ text: t('delete.done', { title: shorten(only.title) }) })
  }

  if (results && !only) {
    return <ResultsDialog title={t('results')} {...{ results, targets, onClose }} tagOf={() => t('delete.tag')} />
  }
  return (
    <TaskDialog
      title={
        only
          ? t('delete.one', { title: shorten(only.title) })
          : t('delete.many', { count: formatNumber(targets.length) })
      }
      width={520}
      request={request}
      confirm={{ label: t('delete.confirm'), danger: true, enabled: isCurrent && !!plan && !plan.limit, run: remove }}
      onClose={onClose}
    >
      {!reply && <BusyState />}
      {reply?.ok === false && <ErrorState failure={reply} onRetry={retry} />}
      {plan && <WhatGoes {...plan} named={!!only} />}
      {plan?.limit && <Notice tone="error">{say(plan.limit)}</Notice>}
      {refusal && !request.running && !request.failure && <ErrorState failure={refusal} />}
    </TaskDialog>
  )
}
