import { DELETE_ROUTES, type Aftermath, type Doomed, type ItemResult } from '@dsh-housekeeping/core/wire'
import { useMemo, useState } from 'react'
import { usePlugin } from '../context.ts'
import { Button } from '../controls/buttons.tsx'
import { ConfirmCard } from '../controls/confirm-card.tsx'
import { Dialog } from '../controls/dialog.tsx'
import { ErrorState, Hint, Notice } from '../controls/states.tsx'
import { TaskDialog } from '../controls/task-dialog.tsx'
import type { RowTarget } from '../host/row-menu-dom.ts'
import { useRequest } from '../requests/use-request.ts'
import { useStore } from '../store.ts'
import { cx } from '../styles.ts'
import { formatNumber, shorten } from '../text/format.ts'
import type { Translate } from '../text/messages.ts'
import { ResultsDialog } from './results.tsx'
import { conversationsPage } from './shared-page.ts'
import { sessionKey } from './use-conversations.ts'
import { nameOf, useDeletionPlan, WhatGoes } from './what-goes.tsx'

function questionFor(t: Translate, conversations: readonly Doomed[]): string {
  const [only, ...others] = conversations
  if (!only || others.length > 0) return t('delete.many', { count: formatNumber(conversations.length) })
  return t(only.state === 'missing' ? 'delete.clear' : 'delete.one', { title: shorten(nameOf(t, only)) })
}

export interface DeleteCardProps {
  /** All stored, or all with the `itemId` that they have in the trash. */
  conversations: readonly (Doomed & { itemId?: string | undefined })[]
  question?: string | undefined
  expiring?: boolean | undefined
  onConfirm: (withOriginals: string[]) => void
  onCancel: () => void
}

/** The confirmation inside a list, which already has the rows. */
export function DeleteCard({ conversations, question, expiring, onConfirm, onCancel }: DeleteCardProps) {
  const { t } = usePlugin()
  const request = useMemo(() => {
    const itemIds = conversations.flatMap(({ itemId }) => itemId ?? [])
    return { sessionIds: conversations.map(({ id }) => id), ...(itemIds.length > 0 && { itemIds }) }
  }, [conversations])
  const planning = useDeletionPlan(request)
  return (
    <ConfirmCard
      question={question ?? questionFor(t, conversations)}
      confirm={t('delete.confirm')}
      disabled={!planning.isReady}
      onConfirm={() => onConfirm(planning.withOriginals)}
      onCancel={onCancel}
    >
      <WhatGoes {...{ planning, conversations, expiring }} named={!question && conversations.length === 1} />
    </ConfirmCard>
  )
}

interface DeleteResultsProps {
  results: readonly ItemResult<Aftermath>[]
  targets: readonly RowTarget[]
  onClose: () => void
}

/** What became of each, and what stays of it. */
export function DeleteResults(props: DeleteResultsProps) {
  const { t, say } = usePlugin()
  return (
    <ResultsDialog<Aftermath>
      {...props}
      title={t('results')}
      tagOf={() => t('delete.tag')}
      remarksOf={({ left = [] }) => left.map(say)}
    />
  )
}

export interface DeleteDialogProps {
  targets: readonly RowTarget[]
  /** Called once the request has been answered. */
  onDone?: (() => void) | undefined
  onClose: () => void
}

const titled = (t: Translate, key: 'delete' | 'delete.choose', [only, ...others]: readonly RowTarget[]) =>
  only && others.length === 0
    ? t(`${key}.one`, { title: shorten(only.title) })
    : t(`${key}.many`, { count: formatNumber(others.length + 1) })

/** It deletes only what it has shown: a conversation that changes meanwhile is kept. */
function PermanentDelete({ targets, onDone, onClose }: DeleteDialogProps) {
  const { t, toast, say } = usePlugin()
  const request = useRequest()
  const sessionIds = targets.map(sessionKey)
  const planning = useDeletionPlan({ sessionIds })
  const { plan, withOriginals } = planning
  const [results, setResults] = useState<ItemResult<Aftermath>[]>()
  const only = targets.length === 1 ? targets[0] : undefined
  const refusal = only && results?.find((result) => !result.ok)

  async function remove() {
    const revisions = Object.fromEntries(plan!.conversations.map(({ id, revision }) => [id, revision]))
    const done = await request.run(DELETE_ROUTES['delete-many'], { sessionIds, revisions, withOriginals })
    if (!done) return
    setResults(done.sessions)
    onDone?.()
    if (!only) return
    const result = done.sessions[0]!
    if (!result.ok) return planning.refresh()
    if (result.left) return
    onClose()
    toast({ text: t('delete.done', { title: shorten(only.title) }) })
  }

  if (results && !refusal) return <DeleteResults {...{ results, targets, onClose }} />
  return (
    <TaskDialog
      title={titled(t, 'delete', targets)}
      width={520}
      request={request}
      confirm={{ label: t('delete.confirm'), danger: true, enabled: planning.isReady, run: remove }}
      onClose={onClose}
    >
      <WhatGoes planning={planning} conversations={plan?.conversations ?? []} named={!!only} />
      {plan?.limit && <Notice tone="error">{say(plan.limit)}</Notice>}
      {refusal && !request.running && !request.failure && <ErrorState failure={refusal} />}
    </TaskDialog>
  )
}

/** The same from a menu. Where there is a trash, it offers that first. */
export function DeleteDialog(props: DeleteDialogProps) {
  const { targets, onDone, onClose } = props
  const { t } = usePlugin()
  const page = useStore(conversationsPage)
  const [isForGood, setForGood] = useState(false)
  if (!page || isForGood) return <PermanentDelete {...props} />

  function moveToTrash() {
    onClose()
    void page!.moveToTrash(targets).then(onDone)
  }
  const footer = (
    <>
      <span className={cx('aside')}>
        <Button variant="ghost" onClick={() => setForGood(true)}>
          {t('delete.choose.forGood')}
        </Button>
      </span>
      <Button onClick={onClose}>{t('cancel')}</Button>
      <Button variant="primary" data-autofocus onClick={moveToTrash}>
        {t('delete.choose.trash')}
      </Button>
    </>
  )
  return (
    <Dialog title={titled(t, 'delete.choose', targets)} width={520} footer={footer} onClose={onClose}>
      <Hint>{t('delete.choose.hint')}</Hint>
    </Dialog>
  )
}
