import {
  BusyState,
  Button,
  Checkbox,
  counted,
  Dialog,
  EmptyState,
  ErrorState,
  FolderPicker,
  formatNumber,
  ListRow,
  Notice,
  Remark,
  Row,
  shorten,
  Tag,
  TaskDialog,
  TextInput,
  usePlugin,
  useReply,
  useRequest,
  VirtualList,
} from '@dsh-housekeeping/ui'
import { useEffect, useState } from 'react'
import { ROUTES, type PlannedFolder, type ReconnectManyResult } from '../../protocol.ts'
import type { Key } from '../locales/index.ts'
import { undoReconnects } from './undo.ts'

const TYPING_MS = 250

type Parents = { from?: string; to?: string }
type Outcomes = ReconnectManyResult['folders']

const folderKey = ({ from }: { from: string }) => from
const unquoted = (text: string | undefined) => text?.trim().replace(/^"(.*)"$/, '$1')
const isUsable = (path: string | undefined) => path === undefined || /^(\/|\\\\|[a-z]:[\\/])/i.test(path)

function Failures({ outcomes, onClose }: { outcomes: Outcomes; onClose: () => void }) {
  const { t, explain } = usePlugin<Key>()
  const done = formatNumber(outcomes.filter(({ ok }) => ok).length)
  const footer = (
    <Button data-autofocus onClick={onClose}>
      {t('close')}
    </Button>
  )
  return (
    <Dialog title={t('many.title')} width={560} onClose={onClose} footer={footer}>
      <Notice tone="warning">{t('results.summary', { done, total: formatNumber(outcomes.length) })}</Notice>
      <VirtualList
        label={t('results')}
        items={outcomes.toSorted((left, right) => Number(left.ok) - Number(right.ok))}
        itemKey={folderKey}
        rowHeight={52}
        maxHeight="45vh"
      >
        {(one) => (
          <ListRow title={one.title} detail={one.to} after={one.ok && <Tag>{t('many.reconnected')}</Tag>}>
            {!one.ok && <Remark error>{one.code === 'cancelled' ? t('results.cancelled') : explain(one)}</Remark>}
          </ListRow>
        )}
      </VirtualList>
    </Dialog>
  )
}

/** One old parent folder and one new reconnect every workspace below them. */
export function ReconnectManyDialog({ onClose }: { onClose: () => void }) {
  const tools = usePlugin<Key>()
  const { t, toast } = tools
  const request = useRequest()
  const { running } = request
  const [typed, setTyped] = useState<Parents>({})
  const [asked, setAsked] = useState<Parents>(typed)
  const [ticks, setTicks] = useState<ReadonlyMap<string, boolean>>(new Map())
  const [picking, setPicking] = useState(false)
  const [outcomes, setOutcomes] = useState<Outcomes>()
  useEffect(() => {
    const timer = setTimeout(() => setAsked(typed), TYPING_MS)
    return () => clearTimeout(timer)
  }, [typed])
  const parents = { from: unquoted(asked.from), to: unquoted(asked.to) }
  const areUsable = isUsable(parents.from) && isUsable(parents.to)
  const { reply, isCurrent, retry } = useReply(ROUTES['reconnect-plan'], parents, {
    paused: running || !areUsable || !!outcomes,
  })
  const plan = reply?.ok ? reply : undefined
  const folders = (areUsable && plan?.folders) || []
  const isTicked = ({ from, state }: PlannedFolder) => state !== 'not-found' && (ticks.get(from) ?? state === 'ready')
  const only = folders.filter(isTicked).map(folderKey)
  const canRun = isCurrent && asked === typed && only.length > 0 && !running

  function change(parent: Parents) {
    setTyped({ ...typed, ...parent })
    setTicks(new Map())
    request.reset()
  }

  async function reconnect() {
    if (!canRun) return
    const done = await request.run(ROUTES['reconnect-many'], { from: plan!.from!, to: plan!.to!, only })
    if (!done) return
    const ids = done.folders.flatMap((one) => (one.ok ? one.reconnectId : []))
    const undo = { label: t('undo'), run: () => undoReconnects(tools, ids) }
    if (ids.length < done.folders.length) return setOutcomes(done.folders)
    onClose()
    toast({ text: t('many.done', { folders: counted(t, 'folder', ids.length) }), actions: [undo] })
  }

  if (outcomes) return <Failures outcomes={outcomes} onClose={onClose} />
  const field = (name: keyof Parents) => (
    <TextInput
      label={t(`many.${name}`)}
      placeholder=""
      value={typed[name] ?? plan?.[name] ?? ''}
      disabled={running}
      onChange={(value) => change({ [name]: value })}
      onEnter={() => void reconnect()}
    />
  )
  return (
    <TaskDialog
      {...{ title: t('many.title'), description: t('many.description'), width: 560, request, onClose }}
      confirm={{
        label:
          only.length > 0 ? t('many.confirm', { folders: counted(t, 'folder', only.length) }) : t('reconnect.confirm'),
        enabled: canRun,
        run: reconnect,
      }}
    >
      <div className="dshhk-move-to-workspace-parents">
        <span>{t('many.from')}</span>
        <Row>{field('from')}</Row>
        <span>{t('many.to')}</span>
        <Row>
          {field('to')}
          <Button small disabled={running} onClick={() => setPicking(true)}>
            {t('many.browse')}
          </Button>
        </Row>
      </div>
      {!reply && <BusyState label={t('reconnect.searching')} />}
      {reply?.ok === false && <ErrorState failure={reply} onRetry={retry} />}
      {plan && folders.length === 0 && (
        <EmptyState>{t(areUsable && plan.to ? 'many.none' : 'many.needBoth')}</EmptyState>
      )}
      {folders.length > 0 && (
        <VirtualList label={t('many.folders')} items={folders} itemKey={folderKey} rowHeight={52} maxHeight="40vh">
          {(folder) => {
            const { from, to, title, state, mergesWith = '' } = folder
            const box = (
              <Checkbox
                hideLabel
                label={title}
                checked={isTicked(folder)}
                disabled={running || state === 'not-found'}
                onChange={(isOn) => setTicks(new Map(ticks).set(from, isOn))}
              />
            )
            return (
              <ListRow title={title} detail={to} before={box}>
                {state !== 'ready' && <Remark>{t(`many.${state}`, { workspace: shorten(mergesWith) })}</Remark>}
              </ListRow>
            )
          }}
        </VirtualList>
      )}
      {picking && (
        <FolderPicker
          title={t('many.to')}
          onPick={(to) => {
            change({ to })
            setPicking(false)
          }}
          onClose={() => setPicking(false)}
        />
      )}
    </TaskDialog>
  )
}
