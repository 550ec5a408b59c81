import { ErrorState, formatList, Hint, Notice, shorten, usePlugin, VirtualList } from '@dsh-housekeeping/ui'
import type { RowTarget } from '@dsh-housekeeping/ui'
import { useState } from 'react'
import type { Failure } from '@dsh-housekeeping/core/wire'
import type { BatchResult, Outcome, Overview, SubagentSummary } from '../protocol.ts'
import { Outcomes } from './batch/outcomes.tsx'
import { Line, sessionKey } from './line.tsx'
import { countConversations, type Key } from './locales/index.ts'
import { TaskDialog, TaskProgress } from './task-dialog.tsx'
import { useReply } from './use-reply.ts'
import { useTask } from './use-task.ts'

function SubagentsHint({ targets }: { targets: RowTarget[] }) {
  const { t } = usePlugin<Key>()
  const { reply } = useReply<SubagentSummary>('subagents', { body: { sessionIds: targets.map(sessionKey) } })
  if (!reply?.ok || reply.count === 0) return null
  const { count, titles } = reply
  const names = titles.map((title) => `“${shorten(title)}”`)
  if (count > names.length)
    names.push(t(names.length > 0 ? 'delete.others' : 'delete.unnamed', { count: count - names.length }))
  return <Hint>{t('delete.subagents', { names: formatList(names) })}</Hint>
}

export function DeleteDialog({ targets, onClose }: { targets: RowTarget[]; onClose: () => void }) {
  const { t, toast } = usePlugin<Key>()
  const task = useTask()
  const [outcomes, setOutcomes] = useState<Outcome[]>()
  const [failure, setFailure] = useState<Failure>()
  const { reply: overview } = useReply<Overview>('overview')
  const limit = overview?.ok ? overview.limits.remove : undefined
  const only = targets.length === 1 ? shorten(targets[0]!.title) : undefined

  async function remove() {
    setFailure(undefined)
    const reply = await task.run<BatchResult>('delete-many', { sessionIds: targets.map(sessionKey) })
    if (!reply.ok) return setFailure(reply)
    if (only === undefined) return setOutcomes(reply.sessions)
    const outcome = reply.sessions[0]!
    if (!outcome.ok) return setFailure({ ...outcome, message: outcome.error })
    onClose()
    toast({ text: t('delete.done', { title: only }) })
  }

  if (outcomes) {
    return (
      <TaskDialog title={t('batch.results')} task={task} onClose={onClose}>
        <Outcomes outcomes={outcomes} targets={targets} done="batch.deleted" />
      </TaskDialog>
    )
  }
  const title = t(only === undefined ? 'delete.titleMany' : 'delete.title', {
    conversations: countConversations(t, targets.length),
  })
  return (
    <TaskDialog
      title={title}
      description={only === undefined ? t('delete.many') : t('delete.one', { title: only })}
      task={task}
      confirm={{ label: t('delete.confirm'), danger: true, enabled: limit === undefined, run: () => void remove() }}
      onClose={onClose}
    >
      {only === undefined && (
        <VirtualList label={title} items={targets} itemKey={sessionKey} rowHeight={34} maxHeight="30vh">
          {(target) => <Line title={target.title} />}
        </VirtualList>
      )}
      <SubagentsHint targets={targets} />
      <Notice tone="warning">{t('delete.warning')}</Notice>
      {limit !== undefined && <ErrorState failure={{ ok: false, code: 'host-unsupported', message: limit }} />}
      {failure && <ErrorState failure={failure} />}
      <TaskProgress task={task} />
    </TaskDialog>
  )
}
