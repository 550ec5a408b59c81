import {
  BusyState,
  Button,
  ConversationList,
  counted,
  EmptyState,
  ErrorState,
  formatBytes,
  formatNumber,
  Notice,
  ProgressBar,
  toggled,
  usePlugin,
  useStore,
} from '@dsh-housekeeping/ui'
import { useDeferredValue, useMemo, useRef, useState } from 'react'
import { createMatcher } from '../../reading/matcher.ts'
import {
  actionsFor,
  groupOf,
  keyOf,
  sorted,
  totalBytes,
  usageOf,
  type Action,
  type ShelvedConversation,
  type Tab,
} from '../entries.ts'
import type { Key } from '../locales.ts'
import type { Model } from '../model.ts'
import { cx } from './classes.ts'
import { ConfirmDelete } from './delete-card.tsx'
import { entryRow } from './entry-row.tsx'
import { ALL, Filters, type View } from './filters.tsx'
import { Reader, type Reading } from './reader.tsx'
import { useSearch } from './use-search.ts'

const ROW_HEIGHT = 60
const BULK_ACTIONS: Record<Tab, Action[]> = { archive: ['restore', 'trash', 'delete'], trash: ['untrash', 'delete'] }

const hasActions = (entry: ShelvedConversation) => actionsFor(entry).length > 0

/** One tab's list, with its filters, selection and confirmations. */
export function Browser({ tab, entries, model }: { tab: Tab; entries: readonly ShelvedConversation[]; model: Model }) {
  const { t, say } = usePlugin<Key>()
  const { working, problems, archive, trash } = useStore(model.store)
  const frame = useRef<HTMLDivElement>(null)
  const [view, setView] = useState<View>({ query: '', group: ALL, order: tab === 'trash' ? 'trashed' : 'activity' })
  const [selection, setSelection] = useState<ReadonlySet<string>>(new Set())
  const [onlyFailed, setOnlyFailed] = useState(false)
  const [reading, setReading] = useState<Reading & { entry: ShelvedConversation }>()
  // The rows as they were when the card opened: what is confirmed is what was shown.
  const [doomed, setDoomed] = useState<{ entries: readonly ShelvedConversation[]; row: string | undefined }>()

  const query = useDeferredValue(view.query.trim())
  const match = useMemo(() => createMatcher(query), [query])
  const search = useSearch(tab, query, entries)
  const usage = useMemo(() => usageOf(entries), [entries])
  const group = usage.some((one) => one.group === view.group) ? view.group : ALL
  const failed = useMemo(() => entries.filter((entry) => problems.has(keyOf(entry))), [entries, problems])
  const showsFailed = onlyFailed && failed.length > 0
  const ordered = useMemo(() => sorted(entries, view.order), [entries, view.order])
  const titled = useMemo(
    () => match && new Set(entries.filter(({ title }) => match(title ?? '', 1)[0])),
    [entries, match],
  )
  const shown = useMemo(() => {
    const isFound = (entry: ShelvedConversation) => !titled || titled.has(entry) || search.hits.has(keyOf(entry))
    return showsFailed
      ? failed
      : ordered.filter((entry) => (group === ALL || groupOf(entry) === group) && isFound(entry))
  }, [ordered, group, titled, search.hits, showsFailed, failed])

  const limit = archive?.limits.reason
  const isAvailable = (action: Action) => !working && !archive?.limits[action === 'restore' ? 'restore' : 'remove']

  function select(ticked: ReadonlySet<string>) {
    setSelection(ticked)
    setDoomed(undefined)
  }

  function changeView(next: View) {
    setView(next)
    setOnlyFailed(false)
    setDoomed(undefined)
  }

  function run(action: Action, chosen: readonly ShelvedConversation[]) {
    setDoomed(undefined)
    setReading(undefined)
    // The button that has the focus is about to be disabled or removed.
    frame.current?.focus()
    setSelection(toggled(selection, chosen.map(keyOf), false))
    void model.run(action, chosen)
  }

  const act = (action: Action, chosen: readonly ShelvedConversation[], row?: string) =>
    action === 'delete' ? setDoomed({ entries: chosen, row }) : run(action, chosen)

  function retryAll() {
    const { action } = problems.get(keyOf(failed.at(-1)!))!
    act(
      action,
      failed.filter((entry) => problems.get(keyOf(entry))?.action === action),
    )
  }

  const back = tab === 'trash' ? 'untrash' : 'restore'
  const card = doomed && (
    <ConfirmDelete
      entries={doomed.entries}
      trashed={trash?.sessions ?? []}
      onConfirm={() => run('delete', doomed.entries)}
      onCancel={() => setDoomed(undefined)}
    />
  )
  const searching = search.percent !== undefined && t('search.running', { percent: search.percent })
  const empty = searching ? (
    <BusyState label={searching} />
  ) : (
    <EmptyState>{t(entries[0] ? 'empty.match' : `empty.${tab}`)}</EmptyState>
  )

  function summary(selected: readonly ShelvedConversation[]) {
    const rows = selected.length > 0 ? selected : shown
    const count =
      selected.length > 0
        ? t('count.selected', { count: formatNumber(rows.length) })
        : counted(t, 'conversation', rows.length)
    return [count, formatBytes(totalBytes(rows)), searching].filter(Boolean).join(' · ')
  }

  const bulkActions = (selected: readonly ShelvedConversation[]) =>
    selected.length > 0 &&
    BULK_ACTIONS[tab].map((action) => (
      <Button
        key={action}
        small
        variant={action === 'delete' ? 'danger' : 'outline'}
        disabled={!isAvailable(action)}
        onClick={() => act(action, selected)}
      >
        {t(`action.${action}`)}
      </Button>
    ))

  return (
    <div ref={frame} tabIndex={-1} className={cx('browser')}>
      {limit && <Notice tone="warning">{t('limited', { detail: say(limit) })}</Notice>}
      {entries.length > 0 && <Filters tab={tab} usage={usage} view={{ ...view, group }} onChange={changeView} />}
      {search.failure && <ErrorState failure={search.failure} onRetry={() => void model.load()} />}
      {!!search.unreadable && <Notice tone="warning">{t('search.unreadable', { count: search.unreadable })}</Notice>}
      {failed.length > 0 && (
        <div role="status" className={cx('bar')}>
          <span className={cx('failed')}>{t('failed.count', { count: formatNumber(failed.length) })}</span>
          <Button small variant="ghost" onClick={() => setOnlyFailed(!showsFailed)}>
            {t(showsFailed ? 'failed.showAll' : 'failed.showOnly')}
          </Button>
          <Button small disabled={!!working} onClick={retryAll}>
            {t('failed.retry')}
          </Button>
        </div>
      )}
      {working && (
        <div className={cx('bar')}>
          <div className={cx('grow')}>
            <ProgressBar label={t(`working.${working.action}`)} percent={working.percent} />
          </div>
          <Button small onClick={working.cancel}>
            {t('cancel')}
          </Button>
        </div>
      )}
      <ConversationList
        view={`${query} ${group} ${view.order} ${showsFailed}`}
        label={t(`tab.${tab}`)}
        items={shown}
        itemKey={keyOf}
        rowHeight={ROW_HEIGHT}
        maxHeight="100vh"
        ticked={selection}
        onTick={select}
        canTick={hasActions}
        summary={summary}
        actions={bulkActions}
        notice={shown.length === 0 ? empty : doomed?.row === undefined && card}
      >
        {(entry) =>
          entryRow(t, {
            entry,
            match,
            hit: search.hits.get(keyOf(entry)),
            problem: problems.get(keyOf(entry)),
            isAvailable,
            onAct: (action) => act(action, [entry], keyOf(entry)),
            onRead: (place) => setReading({ entry, place }),
            children: doomed?.row === keyOf(entry) && card,
          })
        }
      </ConversationList>
      {reading && (
        <Reader
          {...reading}
          match={match}
          action={
            <Button variant="primary" disabled={!isAvailable(back)} onClick={() => run(back, [reading.entry])}>
              {t(`action.${back}`)}
            </Button>
          }
          onClose={() => setReading(undefined)}
        />
      )}
    </div>
  )
}
