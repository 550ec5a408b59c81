import {
  BusyState,
  Button,
  ConversationList,
  counted,
  DeleteCard,
  EmptyState,
  ErrorState,
  formatBytes,
  formatNumber,
  Notice,
  toggled,
  usePlugin,
  useStore,
} from '@dsh-housekeeping/ui'
import { useDeferredValue, useMemo, useRef, useState } from 'react'
import type { Shelf } from '../../protocol.ts'
import { createMatcher } from '../../reading/matcher.ts'
import { actionsFor, actionsForAll, keyOf, sizeOf, type Action, type Entry } from '../entries.ts'
import type { Key } from '../locales.ts'
import type { Model } from '../model.ts'
import { ANY, groupsOf, passes, sorted, type View } from '../view.ts'
import { cx } from './classes.ts'
import { useContributed } from './contributed.ts'
import { entryRow, titleOf } from './entry-row.tsx'
import { Filters } from './filters.tsx'
import { Reader, type Reading } from './reader.tsx'
import { useSearch } from './use-search.ts'

/** Exact for a plain row: any other height has the list place every row below it again. */
const ROW_HEIGHT = 58

const hasActions = (entry: Entry) => actionsFor(entry).length > 0

interface BrowserProps {
  shelf: Shelf
  entries: readonly Entry[]
  model: Model
  view: View
  onView: (view: View) => void
  /** Shows a conversation in DSH. */
  onOpen: (id: string) => void
}

/** The rows that the view lets through, and what the search has found in them. */
function useShown({ shelf, entries, view }: BrowserProps) {
  const { age, size, blank, order, everywhere } = view
  const query = useDeferredValue(view.query.trim())
  const match = useMemo(() => createMatcher(query), [query])
  const search = useSearch(everywhere ? 'all' : shelf, query, entries)
  const groups = useMemo(() => groupsOf(entries), [entries])
  const group = groups.has(view.group) ? view.group : ANY
  const ordered = useMemo(() => sorted(entries, order), [entries, order])
  const titled = useMemo(
    () => match && new Set(entries.filter(({ title }) => match(title ?? '', 1)[0])),
    [entries, match],
  )
  const found = useMemo(() => {
    const isFound = (entry: Entry) => !titled || titled.has(entry) || search.hits.has(keyOf(entry))
    return ordered.filter((entry) => passes(entry, { group, age, size, blank }) && isFound(entry))
  }, [ordered, group, age, size, blank, titled, search.hits])
  return { found, match, search, groups, group, name: JSON.stringify({ ...view, query, group }) }
}

/** One tab's list, with its filters, selection and confirmations. */
export function Browser(props: BrowserProps) {
  const { shelf, entries, model, view, onView, onOpen } = props
  const { t, say } = usePlugin<Key>()
  const isBusy = useStore(model.store, ({ working }) => !!working)
  const problems = useStore(model.store, (state) => state.problems)
  const limits = useStore(model.lists.store, (state) => state.limits)
  const frame = useRef<HTMLDivElement>(null)
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set())
  const [onlyFailed, setOnlyFailed] = useState(false)
  const [reading, setReading] = useState<Reading & { entry: Entry }>()
  // The rows as they were when the card opened: what is confirmed is what was shown.
  const [doomed, setDoomed] = useState<{ entries: readonly Entry[]; row: string | undefined }>()
  const untick = (chosen: readonly Entry[]) => setTicked((old) => toggled(old, chosen.map(keyOf), false))
  const contributed = useContributed((entry) => titleOf(t, entry), untick)

  const { found, match, search, groups, group, name } = useShown(props)
  const failed = useMemo(() => entries.filter((entry) => problems.has(keyOf(entry))), [entries, problems])
  const showsFailed = onlyFailed && failed.length > 0
  const shown = showsFailed ? failed : found
  const selected = useMemo(
    () => shown.filter((entry) => ticked.has(keyOf(entry)) && hasActions(entry)),
    [shown, ticked],
  )

  const isAvailable = (action: Action) =>
    !isBusy && (action === 'archive' || !limits?.[action === 'restore' ? 'restore' : 'remove'])

  function run(action: Action, chosen: readonly Entry[], withOriginals?: string[]) {
    setDoomed(undefined)
    setReading(undefined)
    // The button that has the focus is about to be disabled or removed.
    frame.current?.focus()
    untick(chosen)
    void model.run(action, chosen, { withOriginals })
  }

  const act = (action: Action, chosen: readonly Entry[], row?: string) =>
    action === 'delete' ? setDoomed({ entries: chosen, row }) : run(action, chosen)

  function retryAll() {
    const sortOf = (entry: Entry) => entry.shelf + problems.get(keyOf(entry))!.action
    const last = failed.at(-1)!
    act(
      problems.get(keyOf(last))!.action,
      failed.filter((entry) => sortOf(entry) === sortOf(last)),
    )
  }

  const card = doomed && (
    <DeleteCard
      key={doomed.row}
      conversations={doomed.entries}
      onConfirm={(withOriginals) => run('delete', doomed.entries, withOriginals)}
      onCancel={() => setDoomed(undefined)}
    />
  )
  const searching = search.percent !== undefined && t('search.running', { percent: search.percent })
  const empty = searching ? (
    <BusyState label={searching} />
  ) : (
    <EmptyState>{t(entries[0] ? 'empty.match' : `empty.${shelf}`)}</EmptyState>
  )

  function summary() {
    const rows = selected.length > 0 ? selected : shown
    const count =
      selected.length > 0
        ? t('count.selected', { count: formatNumber(rows.length) })
        : counted(t, 'conversation', rows.length)
    const bytes = rows.reduce((sum, entry) => sum + sizeOf(entry), 0)
    return [count, formatBytes(bytes), searching].filter(Boolean).join(' · ')
  }

  function selectionActions() {
    const actions = actionsForAll([...new Set(selected.map((entry) => entry.shelf))])
    return (
      <div role="group" aria-label={t('select.actions')} className={cx('selection')}>
        {contributed.offeredFor(selected).map(({ label, run: open }) => (
          <Button key={label} small disabled={isBusy} onClick={open}>
            {label}
          </Button>
        ))}
        {actions.length === 0 && <span>{t('select.mixed')}</span>}
        {actions.map((action) => (
          <Button
            key={action}
            small
            variant={action === 'delete' ? 'danger' : 'outline'}
            disabled={!isAvailable(action)}
            onClick={() => act(action, selected)}
          >
            {t(`action.${action}`)}
          </Button>
        ))}
      </div>
    )
  }

  function readerAction(entry: Entry) {
    const back = entry.shelf === 'trash' ? 'untrash' : 'restore'
    return entry.shelf === 'active' ? (
      <Button variant="primary" onClick={() => (setReading(undefined), onOpen(entry.id))}>
        {t('action.open')}
      </Button>
    ) : (
      <Button variant="primary" disabled={!isAvailable(back)} onClick={() => run(back, [entry])}>
        {t(`action.${back}`)}
      </Button>
    )
  }

  return (
    <div ref={frame} tabIndex={-1} className={cx('browser')}>
      {limits?.reason && <Notice tone="warning">{t('limited', { detail: say(limits.reason) })}</Notice>}
      <Filters
        shelf={shelf}
        groups={groups}
        view={{ ...view, group }}
        onChange={(next) => {
          onView(next)
          setOnlyFailed(false)
          setDoomed(undefined)
        }}
      />
      {search.failure && <ErrorState failure={search.failure} onRetry={() => void model.lists.load()} />}
      {!!search.unreadable && <Notice tone="warning">{t('search.unreadable', { count: search.unreadable })}</Notice>}
      {failed.length > 0 && (
        <div role="status" className={cx('bar')}>
          <span className={cx('failed')}>{t('failed.count', { count: formatNumber(failed.length) })}</span>
          <Button small variant="ghost" onClick={() => setOnlyFailed(!showsFailed)}>
            {t(showsFailed ? 'failed.showAll' : 'failed.showOnly')}
          </Button>
          <Button small disabled={isBusy} onClick={retryAll}>
            {t('failed.retry')}
          </Button>
        </div>
      )}
      <ConversationList
        view={`${name} ${showsFailed}`}
        label={t(view.everywhere ? 'search.everywhere' : `tab.${shelf}`)}
        items={shown}
        itemKey={keyOf}
        rowHeight={ROW_HEIGHT}
        maxHeight="100vh"
        ticked={ticked}
        onTick={(next) => {
          setTicked(next)
          setDoomed(undefined)
        }}
        canTick={hasActions}
        summary={summary}
        notice={shown.length === 0 && empty}
      >
        {(entry) =>
          entryRow(t, {
            entry,
            match,
            hit: search.hits.get(keyOf(entry)),
            problem: problems.get(keyOf(entry)),
            showsShelf: view.everywhere,
            more: contributed.offeredFor([entry]),
            isAvailable,
            onAct: (action) => act(action, [entry], keyOf(entry)),
            onRead: (place) => setReading({ entry, place }),
            children: doomed?.row === keyOf(entry) && card,
          })
        }
      </ConversationList>
      {/* Below the rows, so that the first tick moves none of them. */}
      {selected.length > 0 && selectionActions()}
      {doomed?.row === undefined && card}
      {reading && (
        <Reader {...reading} match={match} action={readerAction(reading.entry)} onClose={() => setReading(undefined)} />
      )}
      {contributed.dialog}
    </div>
  )
}
