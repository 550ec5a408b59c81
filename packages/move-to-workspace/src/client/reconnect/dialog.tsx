import type { Failure } from '@dsh-housekeeping/core/wire'
import {
  BusyState,
  Button,
  counted,
  ErrorState,
  FolderPicker,
  Hint,
  ICON_FOLDER,
  Notice,
  OptionList,
  Results,
  Row,
  shorten,
  TaskDialog,
  usePlugin,
  useReply,
  useRequest,
  useStore,
} from '@dsh-housekeeping/ui'
import { useId, useState } from 'react'
import type { ReactNode } from 'react'
import { ROUTES, type BatchResult, type MissingFolder } from '../../protocol.ts'
import type { Key } from '../locales/index.ts'

interface ReconnectDialogProps {
  folder: MissingFolder
  /** Lets the user turn to another missing folder. */
  switcher?: (disabled: boolean) => ReactNode
  onClose: () => void
}

export function ReconnectDialog({ folder, switcher, onClose }: ReconnectDialogProps) {
  const { t, host, toast } = usePlugin<Key>()
  const listId = useId()
  const request = useRequest()
  const { running } = request
  const failure: (Failure & Partial<BatchResult>) | undefined = request.failure
  const { reply, retry } = useReply(ROUTES.suggest, { from: folder.path }, { paused: running })
  const [picking, setPicking] = useState(false)
  const [picked, setPicked] = useState<string>()
  const [selected, setSelected] = useState<string>()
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
    request.reset()
  }

  async function reconnect() {
    if (to === undefined || running) return
    choose(to)
    const done = await request.run(ROUTES.reconnect, { from: folder.path, to })
    if (!done) return
    onClose()
    toast({ text: t('reconnect.done', { workspace: shorten(done.title), path: done.path }) })
  }

  function status() {
    if (running || failure) return null
    if (reply?.ok === false) return <ErrorState failure={reply} onRetry={retry} />
    if (!found) return null
    return <Notice>{t('reconnect.summary', { conversations: counted(t, 'conversation', found.conversations) })}</Notice>
  }

  return (
    <TaskDialog
      title={t('reconnect.title')}
      description={t(folder.recreated ? 'reconnect.recreated' : 'reconnect.explanation', {
        workspace: shorten(folder.title),
        path: folder.path,
      })}
      request={request}
      confirm={{ label: t('reconnect.confirm'), enabled: to !== undefined, run: reconnect }}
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
        <Results
          results={failure.sessions}
          targets={failure.sessions.map(({ sessionId }) => ({ sessionId, title: rows[sessionId]?.title ?? '' }))}
          tagOf={() => t('batch.moved')}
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
