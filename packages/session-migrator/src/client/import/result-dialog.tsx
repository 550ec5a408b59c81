import {
  Button,
  counted,
  Dialog,
  ListRow,
  Notice,
  Remark,
  Tag,
  usePlugin,
  useStore,
  VirtualList,
} from '@dsh-housekeeping/ui'
import { useMemo, useState } from 'react'
import type { ConversationPreview, ImportedConversation, ImportResult, Problem } from '../../protocol.ts'
import type { Key } from '../locales.ts'
import { own } from '../look.ts'
import { isCopy, type Mode } from './choices.ts'
import { keyOf } from './conversation-list.tsx'
import { kindsOf, Remarks, RemarkSummary, useNames } from './remarks.tsx'
import { undoAsked, UndoDialog } from './undo-dialog.tsx'

export interface Finished {
  mode: Mode
  result: ImportResult
  /** None for the command, which has no preview. */
  previewed?: readonly ConversationPreview[]
  /** The keys of those that were ticked and had no folder. */
  waiting?: ReadonlySet<string>
}

type Line = { key: string } & (
  | { item: ImportedConversation }
  | { item?: undefined; row: ConversationPreview; problem: Problem | undefined }
)

/** What did not come first. A restore does not list all that it left as it was. */
function linesOf({ mode, result, previewed = [], waiting }: Finished): Line[] {
  const arrived = new Set(result.conversations.map(keyOf))
  const failed = new Map(result.failed.map((problem) => [problem.key, problem]))
  const left = previewed
    .filter(({ key }) => !arrived.has(key))
    .map((row) => ({ key: row.key, row, problem: failed.get(row.key) ?? row.problem }))
  const isAmiss = ({ key, problem }: (typeof left)[number]) => !!problem || !!waiting?.has(key)
  return [
    ...left.filter(isAmiss),
    ...result.conversations.map((item) => ({ key: item.key, item })),
    ...left.filter((line) => !isAmiss(line) && (mode === 'import' || line.row.wanted)),
  ]
}

/** Empty when nothing changed. */
export function useOutcome({ mode, result }: Finished): string {
  const [{ t }, names] = [usePlugin<Key>(), useNames()]
  const updated = result.conversations.filter((item) => item.updated).length
  const added = result.conversations.length - updated
  const renamed = result.renamedWorkspaces.map(({ to }) => to)
  const sentences = [
    added > 0 && t(`${mode}.done`, { conversations: counted(t, 'conversation', added) }),
    updated > 0 && t('result.updated', { conversations: counted(t, 'conversation', updated) }),
    result.workspaces.length > 0 && t('result.workspaces', { names: names(result.workspaces) }),
    renamed.length > 0 && t('result.renamed', { names: names(renamed) }),
    result.groups.length > 0 && t('result.groups', { names: names(result.groups) }),
  ]
  return sentences.filter(Boolean).join(' ')
}

/** Says what became of each conversation. */
export function ResultDialog({ finished, onClose }: { finished: Finished; onClose: () => void }) {
  const { t, host, toast, explain, say } = usePlugin<Key>()
  const { mode, result, waiting } = finished
  const { importId, conversations } = result
  const workspaces = useStore(host.workspaces, (list) => list.items)
  const lines = useMemo(() => linesOf(finished), [finished])
  const [undoing, setUndoing] = useState(false)
  const first = mode === 'import' ? conversations.find(({ archived }) => !archived) : undefined
  const done = useOutcome(finished)
  const failures = lines.filter((line) => !line.item && line.problem).length
  const isFew = conversations.length === 1
  const warnings = [
    ...(failures > 0 ? [t('result.failed', { conversations: counted(t, 'conversation', failures) })] : []),
    ...(waiting?.size ? [t('result.waiting', { conversations: counted(t, 'conversation', waiting.size) })] : []),
    ...result.remarks.map(say),
  ]

  async function open(sessionId: string) {
    onClose()
    await host.ensureListed(sessionId)
    await host.openSession(sessionId)
    toast({ text: done, actions: importId ? [{ label: t('undo'), run: () => undoAsked.set(importId) }] : [] })
  }

  function rowOf(line: Line) {
    if (!line.item) {
      const { row, problem } = line
      const passed = waiting?.has(row.key)
        ? 'tag.waiting'
        : isCopy(row) || row.state === 'deleted'
          ? (`state.${row.state}` as const)
          : 'tag.skipped'
      const tag = t(row.problem ? 'tag.unreadable' : problem ? 'tag.failed' : passed)
      return (
        <ListRow
          title={row.title ?? (problem ? row.id : t('untitled'))}
          detail={t('result.notImported')}
          after={<Tag>{tag}</Tag>}
        >
          {problem && <Remark error>{explain({ ok: false, ...problem })}</Remark>}
        </ListRow>
      )
    }
    const { item } = line
    const workspace = workspaces.find(({ workspaceId }) => workspaceId === item.workspaceId)?.title ?? t('ungrouped')
    const detail = [
      t('result.in', { workspace }),
      ...(item.cloned ? [t('result.cloned')] : []),
      ...item.changes.filter((change) => change !== 'archived').map((change) => t(`change.${change}`)),
      ...(item.archived ? [t('tag.archived')] : []),
    ]
    const tag = t(item.updated ? 'tag.updated' : mode === 'import' ? 'tag.imported' : 'tag.restored')
    return (
      <ListRow title={item.title ?? t('untitled')} detail={detail.join(' · ')} after={<Tag>{tag}</Tag>}>
        <Remarks of={isFew ? item : { ...item, adjustments: [] }} />
      </ListRow>
    )
  }

  const skipped = conversations.flatMap(({ unknownEvents }) =>
    unknownEvents.length > 0 ? ('remark.skipped' as const) : [],
  )
  return (
    <Dialog
      width={600}
      title={t(`${mode}.title`)}
      onClose={onClose}
      footer={
        <>
          {importId && (
            <span className={own('aside')}>
              <Button variant="ghost" onClick={() => setUndoing(true)}>
                {t('undo')}
              </Button>
            </span>
          )}
          <Button data-autofocus={first ? undefined : ''} onClick={onClose}>
            {t('done')}
          </Button>
          {first && (
            <Button variant="primary" data-autofocus onClick={() => void open(first.sessionId)}>
              {t('import.open')}
            </Button>
          )}
        </>
      }
    >
      {(done || warnings.length === 0) && <Notice tone="success">{done || t('result.nothing')}</Notice>}
      {warnings.length > 0 && (
        <Notice tone="warning">
          {warnings.map((text) => (
            <div key={text}>{text}</div>
          ))}
        </Notice>
      )}
      <VirtualList label={t('conversations')} items={lines} itemKey={keyOf} rowHeight={52} maxHeight="40vh">
        {rowOf}
      </VirtualList>
      <RemarkSummary kinds={[...(isFew ? [] : conversations.flatMap(kindsOf)), ...skipped]} />
      {undoing && importId && <UndoDialog importId={importId} onUndone={onClose} onClose={() => setUndoing(false)} />}
    </Dialog>
  )
}
