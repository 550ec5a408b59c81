import {
  Checkbox,
  counted,
  ErrorState,
  formatList,
  Hint,
  Notice,
  TaskDialog,
  usePlugin,
  useRequest,
  WorkspaceChooser,
} from '@dsh-housekeeping/ui'
import { useEffect, useState } from 'react'
import { ROUTES, type ConversationPreview, type Extras, type FolderMap, type Preview } from '../../protocol.ts'
import type { Key } from '../locales.ts'
import { own } from '../look.ts'
import {
  bringsLog,
  canTick,
  chosenOf,
  foldersInUse,
  hasUnknownEvents,
  isCopy,
  isTicked,
  isWaiting,
  requestOf,
  type Choices,
  type Mode,
} from './choices.ts'
import { IncomingList } from './conversation-list.tsx'
import { FolderTargets, type Remap } from './folder-map.tsx'
import { kindsOf, RemarkSummary, useNames } from './remarks.tsx'
import type { Finished } from './result-dialog.tsx'

interface PreviewDialogProps {
  preview: Preview
  mode: Mode
  /** The workspace that the user chose or dropped on. It beats any suggestion. */
  workspaceId?: string | undefined
  /** What the preview was made with. */
  map?: FolderMap
  onBusy?: (busy: boolean) => void
  onImported: (finished: Finished) => void
  onBack: () => void
  onClose: () => void
}

/** One conversation has no box to tick: the button says what pressing it does. */
function firstChoices({ preview, mode, workspaceId, map = {} }: PreviewDialogProps): Choices {
  const { conversations, folders } = preview
  const [only] = conversations.length === 1 ? conversations : []
  return {
    ticks: new Map(only && canTick(only, mode) ? [[only.key, true]] : []),
    picked: new Map(workspaceId === undefined ? [] : folders.map(({ path }) => [path, workspaceId])),
    map,
    skipUnknown: false,
    extras: workspaceId === undefined,
  }
}

function useExtras({ emptyWorkspaces, renamedWorkspaces, groups }: Extras): string {
  const [{ t }, names] = [usePlugin<Key>(), useNames()]
  const lists = [
    ['workspaces', emptyWorkspaces.map((path) => path.split(/[/\\]/).at(-1)!)],
    ['renamed', renamedWorkspaces.map(({ from, to }) => `${from} → ${to}`)],
    ['groups', groups],
  ] as const
  return formatList(
    lists.flatMap(([kind, list]) => (list.length > 0 ? t(`extras.${kind}`, { names: names(list) }) : [])),
  )
}

function UnknownEvents(props: {
  rows: ConversationPreview[]
  checked: boolean
  disabled: boolean
  onChange: (on: boolean) => void
}) {
  const [{ t }, names] = [usePlugin<Key>(), useNames()]
  const { rows, ...box } = props
  const types = names([...new Set(rows.flatMap(({ unknownEvents }) => unknownEvents))])
  return (
    <Notice tone={box.checked ? 'info' : 'warning'}>
      <Checkbox label={t('import.skipUnknown', { types })} {...box} />
      <div>{t('import.unknownHint', { conversations: names(rows.map(({ title, id }) => title ?? id)) })}</div>
    </Notice>
  )
}

export function PreviewDialog(props: PreviewDialogProps) {
  const { mode, onBusy, onImported, onBack, onClose } = props
  const { t } = usePlugin<Key>()
  const [preview, setPreview] = useState(props.preview)
  const [choices, setChoices] = useState(() => firstChoices(props))
  const choose = (change: Partial<Choices>) => setChoices((old) => ({ ...old, ...change }))
  const [request, remapping] = [useRequest(), useRequest()]
  const busy = request.running
  useEffect(() => onBusy?.(busy), [onBusy, busy])

  const { uploadId, conversations, unreadable } = preview
  const ticked = conversations.filter((row) => isTicked(row, choices))
  const chosen = chosenOf(preview, choices)
  const folders = foldersInUse(preview, choices)
  const extras = useExtras(preview.extras)
  const unknown = ticked.filter(hasUnknownEvents)
  const canStart = !remapping.running && (chosen.length > 0 || (choices.extras && extras !== ''))

  const remap: Remap = async (from, to, expected) => {
    const map = { ...choices.map, [from]: to }
    const next = await remapping.run(ROUTES.remap, { uploadId, map })
    if (!next) return
    const before = new Map(preview.folders.map(({ path, target }) => [path, target]))
    const isFound = next.folders.some(
      ({ path, target }) =>
        expected.includes(path) && target !== undefined && (target !== before.get(path) || target === to),
    )
    // The picker has words of its own for a folder that is missing.
    if (expected.length > 0 && !isFound) throw new Error(expected.length > 1 ? t('import.noneInside') : 'ENOENT')
    setPreview(next)
    choose({ map, picked: new Map([...choices.picked].filter(([path]) => path !== from && !expected.includes(path))) })
  }

  async function start() {
    if (busy || !canStart) return
    const result = await request.run(ROUTES.import, requestOf(preview, choices))
    const waiting = new Set(ticked.filter((row) => isWaiting(row, choices)).map(({ key }) => key))
    if (result) onImported({ mode, result, previewed: conversations, waiting })
  }

  function confirmLabel(): string {
    const [only] = conversations.length === 1 ? conversations : []
    if (only && isCopy(only) && mode === 'import') return t('import.confirmCopy')
    if (only?.wanted && (only.state === 'newer' || only.changes.length > 0)) return t('import.confirmUpdate')
    if (only || chosen.length === 0) return t(`${mode}.confirm`)
    return t(`${mode}.confirmMany`, { conversations: counted(t, 'conversation', chosen.length) })
  }

  const isOneWorkspace =
    mode === 'import' && preview.folders.length === 1 && conversations.every(({ grouped }) => grouped)
  const [only] = isOneWorkspace ? folders : []
  const newPath = only?.workspaceId === undefined ? only?.target : undefined
  const pick = (path: string, id: string | undefined) =>
    choose({ picked: new Map(id !== undefined && id === newPath ? [] : [[path, id]]) })

  return (
    <TaskDialog
      {...{ title: t(`${mode}.title`), width: 600, request, onClose }}
      stages={{ attachments: t('stage.attachments'), sessions: t('stage.finishing'), working: t('stage.writing') }}
      aside={{ label: t(`${mode}.back`), run: onBack }}
      confirm={{
        label: confirmLabel(),
        enabled: canStart,
        focus: conversations.some(({ wanted }) => wanted),
        run: start,
      }}
    >
      {unreadable.length > 0 && (
        <div className={own('scroll')}>
          {unreadable.map((problem, index) => (
            <ErrorState key={index} failure={{ ok: false, ...problem }} />
          ))}
        </div>
      )}
      {mode === 'restore' &&
        extras === '' &&
        unreadable.length === 0 &&
        conversations.every((row) => isCopy(row) && !row.problem && !row.movedTo) && (
          <Notice tone="success">{t('import.upToDate')}</Notice>
        )}
      {conversations.length > 0 && (
        <IncomingList {...{ conversations, mode, choices }} onTick={(ticks) => choose({ ticks })} disabled={busy} />
      )}
      {conversations.length > 1 && (
        <RemarkSummary
          kinds={ticked.flatMap((row) =>
            isWaiting(row, choices) ? ['remark.waiting' as const] : bringsLog(row) ? kindsOf(row) : [],
          )}
        />
      )}
      {unknown.length > 0 && (
        <UnknownEvents
          rows={unknown}
          checked={choices.skipUnknown}
          disabled={busy}
          onChange={(skipUnknown) => choose({ skipUnknown })}
        />
      )}
      {only ? (
        <>
          <Hint>{only.path ? t('import.from', { folder: only.path }) : t('import.into')}</Hint>
          <WorkspaceChooser
            value={choices.picked.has(only.path) ? choices.picked.get(only.path) : (only.workspaceId ?? newPath)}
            newFolder={{ path: newPath, onPick: (path) => remap(only.path, path, [only.path]) }}
            onChange={(id) => pick(only.path, id)}
            onSubmit={() => void start()}
            disabled={busy}
          />
        </>
      ) : (
        folders.length > 0 && <FolderTargets folders={folders} choices={choices} onRemap={remap} disabled={busy} />
      )}
      {extras !== '' && (
        <div className={own('option')}>
          <Checkbox
            label={t('import.extras', { things: extras })}
            checked={choices.extras}
            disabled={busy}
            onChange={(isOn) => choose({ extras: isOn })}
          />
        </div>
      )}
      {remapping.failure && <ErrorState failure={remapping.failure} />}
    </TaskDialog>
  )
}
