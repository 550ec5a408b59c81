import type { Failure } from '@dsh-housekeeping/core/wire'
import {
  BusyState,
  Button,
  counted,
  ErrorState,
  FolderPicker,
  Hint,
  ICON_ALERT,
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
import { checkFolder, nameOf } from '../move/destination.ts'
import { undoReconnects } from './undo.ts'

interface ReconnectDialogProps {
  folder: MissingFolder
  /** Nothing says that the folder has gone. */
  isPresent?: boolean
  onMany: () => void
  /** Stops reporting it as missing. */
  onDismiss?: () => void
  /** Lets the user turn to another folder. */
  switcher?: (disabled: boolean) => ReactNode
  onClose: () => void
}

export function ReconnectDialog({ folder, isPresent, switcher, onMany, onDismiss, onClose }: ReconnectDialogProps) {
  const tools = usePlugin<Key>()
  const { t, host, toast } = tools
  const listId = useId()
  const request = useRequest()
  const { running } = request
  const failure: (Failure & Partial<BatchResult>) | undefined = request.failure
  const { reply, retry } = useReply(ROUTES.suggest, { from: folder.path }, { paused: running })
  const [picking, setPicking] = useState(false)
  const [picked, setPicked] = useState<string>()
  const [selected, setSelected] = useState<string>()
  const rows = useStore(host.sessions, (list) => list.byId)
  const workspaces = useStore(host.workspaces, (list) => list.items)
  const found = reply?.ok ? reply : undefined
  const suggestions = found?.suggestions ?? []
  const to = selected ?? suggestions.find(({ likely }) => likely)?.path

  // While it runs, and after a failure, the workspace there may be the one that this very Reconnect has made.
  const [known] = useState(workspaces)
  function ownerOf(path: string | undefined) {
    const suggested = suggestions.find((one) => one.path === path)
    return (suggested ? suggested.workspace : known.find((one) => one.path === path && path !== folder.path))?.title
  }
  const mergesWith = ownerOf(to)

  const offered =
    picked === undefined || suggestions.some(({ path }) => path === picked)
      ? suggestions
      : [{ path: picked, matches: 0 }, ...suggestions]
  const options = offered.map(({ path, matches }) => {
    const owner = ownerOf(path)
    const parts = [
      nameOf(path),
      owner !== undefined && t('reconnect.taken', { workspace: shorten(owner, 24) }),
      matches > 0 && t('reconnect.matches', { matches, files: found?.files ?? 0 }),
    ]
    return {
      value: path,
      label: parts.filter(Boolean).join(' · '),
      detail: path,
      icon: owner === undefined ? ICON_FOLDER : ICON_ALERT,
    }
  })

  function choose(path: string) {
    setSelected(path)
    request.reset()
  }

  async function reconnect() {
    if (to === undefined || running) return
    choose(to)
    const done = await request.run(ROUTES.reconnect, { from: folder.path, to, evenIfPresent: true })
    if (!done) return
    onClose()
    const names = { workspace: shorten(folder.title), other: shorten(done.title), path: done.path }
    toast({
      text: t(done.merges ? 'reconnect.merged' : 'reconnect.done', names),
      actions: [{ label: t('undo'), run: () => undoReconnects(tools, [done.reconnectId]) }],
    })
  }

  function status() {
    if (running || failure) return null
    if (reply?.ok === false) return <ErrorState failure={reply} onRetry={retry} />
    if (!found) return null
    const conversations = counted(t, 'conversation', found.conversations)
    if (mergesWith === undefined) return <Notice>{t('reconnect.summary', { conversations })}</Notice>
    const names = { workspace: shorten(folder.title), other: shorten(mergesWith) }
    return <Notice tone="warning">{t('reconnect.mergeWarning', { conversations, ...names })}</Notice>
  }

  return (
    <TaskDialog
      title={t(isPresent ? 'folder.title' : 'reconnect.title')}
      description={t(
        isPresent ? 'folder.description' : folder.recreated ? 'reconnect.recreated' : 'reconnect.explanation',
        {
          workspace: shorten(folder.title),
          path: folder.path,
        },
      )}
      request={request}
      confirm={{
        label: t(mergesWith !== undefined ? 'reconnect.merge' : isPresent ? 'folder.title' : 'reconnect.confirm'),
        enabled: to !== undefined,
        run: reconnect,
      }}
      aside={onDismiss && { label: t('reconnect.dismiss'), run: onDismiss }}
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
        <Button small variant="ghost" disabled={running} onClick={onMany}>
          {t('many.action')}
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
          onPick={async (given) => {
            const path = await checkFolder(tools, given)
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
