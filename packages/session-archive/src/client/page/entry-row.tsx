import { counted, ErrorState, formatBytes, formatDate, MenuButton, Tag, type Translate } from '@dsh-housekeeping/ui'
import type { ReactNode } from 'react'
import type { Hit } from '../../reading/protocol.ts'
import type { Matcher } from '../../reading/matcher.ts'
import { actionsFor, isScheduled, isWorking, sizeOf, type Action, type Entry } from '../entries.ts'
import type { Key } from '../locales.ts'
import type { Problem } from '../model.ts'
import { cx } from './classes.ts'
import { Highlight } from './highlight.tsx'

interface EntryRowProps {
  entry: Entry
  match: Matcher | undefined
  hit: Hit | undefined
  problem: Problem | undefined
  showsShelf: boolean
  /** What other plugins can do with it. */
  more: { label: string; icon: string; run: () => void }[]
  isAvailable: (action: Action) => boolean
  onAct: (action: Action) => void
  onRead: (place?: Hit['places'][number]) => void
  children: ReactNode
}

export const titleOf = (t: Translate, { id, title, state }: Entry): string =>
  title ?? (state === 'stored' ? t('untitled') : id)

/** What the list shows of one conversation. */
export function entryRow(t: Translate<Key>, props: EntryRowProps) {
  const { entry, match, hit, problem, showsShelf, more, isAvailable, onAct, onRead, children } = props
  const { state } = entry
  const title = titleOf(t, entry)
  const actions = actionsFor(entry)
  const time = entry.shelf === 'trash' ? entry.trashedAt : entry.lastActivityAt
  const date =
    time !== null && (entry.shelf === 'trash' ? t('row.trashed', { date: formatDate(time) }) : formatDate(time))
  const workspace = entry.workspaceTitle ?? t('ungrouped')
  const subagents = entry.subagents > 0 && counted(t, 'subagent', entry.subagents)
  const parts = entry.attachmentBytes
    ? t('storage.parts', { logs: formatBytes(entry.bytes), attachments: formatBytes(entry.attachmentBytes) })
    : undefined

  const heading = (
    <div className={cx('line')}>
      <button
        type="button"
        title={title}
        disabled={state !== 'stored'}
        className={cx('title')}
        onClick={() => onRead()}
      >
        <Highlight text={title} match={match} />
      </button>
      {state !== 'stored' && <Tag warning>{t(`state.${state}`)}</Tag>}
      {isWorking(entry) && <Tag warning>{t('state.active')}</Tag>}
      {isScheduled(entry) && <Tag>{t('state.scheduled')}</Tag>}
      {entry.blank && <Tag>{t('state.blank')}</Tag>}
      {entry.shelf !== 'trash' && entry.pinned && <Tag>{t('state.pinned')}</Tag>}
      {showsShelf && <Tag>{t(`tab.${entry.shelf}`)}</Tag>}
      <span title={parts} className={cx('size')}>
        {[subagents, sizeOf(entry) > 0 && formatBytes(sizeOf(entry))].filter(Boolean).join(' · ')}
      </span>
      {more.length > 0 && <MenuButton label={t('row.menu', { title })} entries={more} />}
    </div>
  )
  const below = (
    <>
      {entry.shelf === 'trash' && actions.length === 0 ? (
        <p className={cx('path')}>
          {t(state === 'unreadable' ? 'row.unreadable' : 'row.unknown', { path: entry.path })}
        </p>
      ) : (
        <div className={cx('foot')}>
          <span className={cx('details')}>
            <span title={workspace}>{workspace}</span>
            {date && <time>{` · ${date}`}</time>}
          </span>
          <div className={cx('line')}>
            {actions.map((action) => (
              <button
                key={action}
                type="button"
                data-action={action}
                disabled={!isAvailable(action)}
                className={cx('action')}
                onClick={() => onAct(action)}
              >
                {t(action === 'delete' && state === 'missing' ? 'action.clear' : `action.${action}`)}
              </button>
            ))}
          </div>
        </div>
      )}
      {hit?.snippets.map((snippet, index) => (
        <button key={index} type="button" className={cx('snippet')} onClick={() => onRead(hit.places[index])}>
          <Highlight text={snippet} match={match} />
        </button>
      ))}
      {problem && !children && (
        <ErrorState
          failure={problem.failure}
          onRetry={isAvailable(problem.action) ? () => onAct(problem.action) : undefined}
        />
      )}
      {children}
    </>
  )
  return { title, heading, children: below }
}
