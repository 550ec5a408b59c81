import type { Failure } from '@dsh-housekeeping/core/wire'
import {
  BusyState,
  Button,
  ErrorState,
  FolderPicker,
  Hint,
  ICON_FOLDER,
  Notice,
  OptionList,
  Row,
  shorten,
  usePlugin,
  useStore,
} from '@dsh-housekeeping/ui'
import { useId, useState } from 'react'
import type { ReactNode } from 'react'
import type { BatchResult, MissingFolder, ReconnectRequest, ReconnectResult, SuggestResult } from '../../protocol.ts'
import { Outcomes } from '../batch/outcomes.tsx'
import { countConversations, type Key } from '../locales/index.ts'
import { TaskDialog, TaskProgress } from '../task-dialog.tsx'
import { useReply } from '../use-reply.ts'
import { useTask } from '../use-task.ts'

interface ReconnectDialogProps {
  folder: MissingFolder
  /** Lets the user turn to another missing folder. */
  switcher?: (disabled: boolean) => ReactNode
  onClose: () => void
}

export function ReconnectDialog({ folder, switcher, onClose }: ReconnectDialogProps) {
  const { t, host, toast } = usePlugin<Key>()
  const listId = useId()
  const task = useTask()
  const running = task.progress !== undefined
  const { reply, retry } = useReply<SuggestResult>('suggest', { body: { from: folder.path }, paused: running })
  const [picking, setPicking] = useState(false)
  const [picked, setPicked] = useState<string>()
  const [selected, setSelected] = useState<string>()
  const [failure, setFailure] = useState<Failure & Partial<BatchResult>>()
  const rows = useStore(host.sessions, (list) => list.byId)
  const found = reply?.ok ? reply : undefined
  const suggestions = found?.suggestions ?? []
  const to = selected ?? suggestions.find(({ likely }) => likely)?.path

  const offered =
    picked === undefined || suggestions.some(({ path }) => path === picked)
      ? suggestions
      : [{ path: picked, matches: 0 }, ...suggestions]
  const options = offered.map(({ path, matches }) => {
    const name = path.split(/[\\/]/).findLast(Boolean) ?? path
    const label = matches > 0 ? t('reconnect.matches', { name, matches, files: found?.files ?? 0 }) : name
    return { value: path, label, detail: path, icon: ICON_FOLDER }
  })

  function choose(path: string) {
    setSelected(path)
    setFailure(undefined)
  }

  async function reconnect() {
    if (to === undefined || running) return
    choose(to)
    const done = await task.run<ReconnectResult>('reconnect', { from: folder.path, to } satisfies ReconnectRequest)
    if (!done.ok) return setFailure(done)
    onClose()
    toast({ text: t('reconnect.done', { workspace: shorten(done.title), path: done.path }) })
  }

  function status() {
    if (running) return <TaskProgress task={task} />
    if (failure) return <ErrorState failure={failure} />
    if (reply?.ok === false) return <ErrorState failure={reply} onRetry={retry} />
    if (!found) return null
    return <Notice>{t('reconnect.summary', { conversations: countConversations(t, found.conversations) })}</Notice>
  }

  return (
    <TaskDialog
      title={t('reconnect.title')}
      description={t(folder.recreated ? 'reconnect.recreated' : 'reconnect.explanation', {
        workspace: shorten(folder.title),
        path: folder.path,
      })}
      task={task}
      confirm={{ label: t('reconnect.confirm'), enabled: to !== undefined, run: () => void reconnect() }}
      onClose={onClose}
      width={500}
    >
      {switcher?.(running)}
      {!reply && <BusyState label={t('reconnect.searching')} />}
      {found && options.length === 0 && <Hint>{t('reconnect.none')}</Hint>}
      {options.length > 0 && (
        <OptionList
          id={listId}
          label={t('reconnect.suggestions')}
          options={options}
          value={to}
          onChange={choose}
          onActivate={() => void reconnect()}
          disabled={running}
        />
      )}
      <Row>
        <Button small disabled={running} onClick={() => setPicking(true)}>
          {t('reconnect.other')}
        </Button>
      </Row>
      {status()}
      {failure?.sessions && (
        <Outcomes
          outcomes={failure.sessions}
          targets={failure.sessions.map(({ sessionId }) => ({ sessionId, title: rows[sessionId]?.title ?? '' }))}
          done="batch.moved"
        />
      )}
      {picking && (
        <FolderPicker
          title={t('reconnect.pick')}
          onPick={(path) => {
            setPicked(path)
            choose(path)
            setPicking(false)
          }}
          onClose={() => setPicking(false)}
        />
      )}
    </TaskDialog>
  )
}
