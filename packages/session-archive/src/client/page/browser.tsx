import {
  BusyState,
  Button,
  EmptyState,
  ErrorState,
  formatNumber,
  Notice,
  ProgressBar,
  toggled,
  usePlugin,
  useStore,
  VirtualList,
} from '@dsh-housekeeping/ui'
import { useDeferredValue, useMemo, useRef, useState } from 'react'
import { createMatcher } from '../../reading/matcher.ts'
import {
  actionsFor,
  groupOf,
  keyOf,
  sorted,
  usageOf,
  type Action,
  type ShelvedConversation,
  type Tab,
} from '../entries.ts'
import type { Key } from '../locales.ts'
import type { Model } from '../model.ts'
import { cx } from './classes.ts'
import { DeleteCard } from './delete-card.tsx'
import { EntryRow } from './entry-row.tsx'
import { ALL, Filters, type View } from './filters.tsx'
import { Reader, type Reading } from './reader.tsx'
import { SelectionBar } from './selection-bar.tsx'
import { useSearch } from './use-search.ts'

const ROW_HEIGHT = 63

/** One tab's list, with its filters, selection and confirmations. */
export function Browser({ tab, entries, model }: { tab: Tab; entries: readonly ShelvedConversation[]; model: Model }) {
  const { t } = usePlugin<Key>()
  const { working, problems, archive, trash } = useStore(model.store)
  const frame = useRef<HTMLDivElement>(null)
  const [view, setView] = useState<View>({ query: '', group: ALL, order: tab === 'trash' ? 'trashed' : 'activity' })
  const [selection, setSelection] = useState<ReadonlySet<string>>(new Set())
  const [onlyFailed, setOnlyFailed] = useState(false)
  const [reading, setReading] = useState<Reading>()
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
  const selectable = useMemo(() => shown.filter((entry) => actionsFor(entry).length > 0), [shown])
  // A row that a filter hides is never acted on.
  const selected = useMemo(() => selectable.filter((entry) => selection.has(keyOf(entry))), [selectable, selection])

  const limit = archive?.limits.remove ?? archive?.limits.restore
  const isAvailable = (action: Action) => !working && !archive?.limits[action === 'restore' ? 'restore' : 'remove']

  function select(chosen: readonly ShelvedConversation[], isOn: boolean) {
    setSelection(toggled(selection, chosen.map(keyOf), isOn))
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
    void model.run(action, chosen).then(() => {
      const { problems: left } = model.store.getSnapshot()
      const finished = new Set(chosen.map(keyOf).filter((key) => !left.has(key)))
      setSelection((keys) => new Set([...keys].filter((key) => !finished.has(key))))
    })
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

  const card = doomed && (
    <DeleteCard
      entries={doomed.entries}
      trashed={trash?.sessions ?? []}
      onConfirm={() => run('delete', doomed.entries)}
      onCancel={() => setDoomed(undefined)}
    />
  )
  const isSearching = search.percent !== undefined

  return (
    <div ref={frame} tabIndex={-1} className={cx('browser')}>
      {limit && <Notice tone="warning">{t('limited', { detail: limit })}</Notice>}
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
      {working ? (
        <div className={cx('bar')}>
          <div className={cx('grow')}>
            <ProgressBar label={t(`working.${working.action}`)} percent={working.percent} />
          </div>
          <Button small onClick={working.cancel}>
            {t('cancel')}
          </Button>
        </div>
      ) : (
        shown.length > 0 && (
          <SelectionBar
            tab={tab}
            shown={shown}
            selectable={selectable}
            selected={selected}
            searchPercent={search.percent}
            isAvailable={isAvailable}
            onSelectAll={(isOn) => select(selectable, isOn)}
            onAct={(action) => act(action, selected)}
          />
        )
      )}
      {doomed?.row === undefined && card}
      {shown.length === 0 && isSearching && <BusyState label={t('search.running', { percent: search.percent! })} />}
      {shown.length === 0 && !isSearching && <EmptyState>{t(entries[0] ? 'empty.match' : `empty.${tab}`)}</EmptyState>}
      {shown.length > 0 && (
        <VirtualList
          key={`${query} ${group} ${view.order} ${showsFailed}`}
          label={t(`tab.${tab}`)}
          items={shown}
          itemKey={keyOf}
          rowHeight={ROW_HEIGHT}
          maxHeight="100vh"
        >
          {(entry) => (
            <EntryRow
              entry={entry}
              match={match}
              hit={search.hits.get(keyOf(entry))}
              problem={problems.get(keyOf(entry))}
              selected={selection.has(keyOf(entry))}
              isAvailable={isAvailable}
              onSelect={(isOn) => select([entry], isOn)}
              onAct={(action) => act(action, [entry], keyOf(entry))}
              onRead={(place) => setReading({ entry, place })}
            >
              {doomed?.row === keyOf(entry) && card}
            </EntryRow>
          )}
        </VirtualList>
      )}
      {reading && (
        <Reader
          {...reading}
          match={match}
          isAvailable={isAvailable}
          onRestore={(action) => run(action, [reading.entry])}
          onClose={() => setReading(undefined)}
        />
      )}
    </div>
  )
}
