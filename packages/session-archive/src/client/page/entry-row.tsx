import { counted, ErrorState, formatBytes, formatDate, Tag, type Translate } from '@dsh-housekeeping/ui'
import type { ReactNode } from 'react'
import type { Hit } from '../../reading/protocol.ts'
import type { Matcher } from '../../reading/matcher.ts'
import { actionsFor, isTrashed, type Action, type ShelvedConversation } from '../entries.ts'
import type { Key } from '../locales.ts'
import type { Problem } from '../model.ts'
import { cx } from './classes.ts'
import { Highlight } from './highlight.tsx'

interface EntryRowProps {
  entry: ShelvedConversation
  match: Matcher | undefined
  hit: Hit | undefined
  problem: Problem | undefined
  isAvailable: (action: Action) => boolean
  onAct: (action: Action) => void
  onRead: (place?: Hit['places'][number]) => void
  children: ReactNode
}

/** What the list shows of one conversation. */
export function entryRow(t: Translate<Key>, props: EntryRowProps) {
  const { entry, match, hit, problem, isAvailable, onAct, onRead, children } = props
  const { state } = entry
  const title = entry.title ?? (state === 'stored' ? t('untitled') : entry.id)
  const actions = actionsFor(entry)
  const time = isTrashed(entry) ? entry.trashedAt : entry.lastActivityAt
  const date = time !== null && (isTrashed(entry) ? t('row.trashed', { date: formatDate(time) }) : formatDate(time))
  const details = [entry.workspaceTitle ?? t('ungrouped'), date].filter(Boolean).join(' · ')
  const subagents = entry.subagents > 0 && counted(t, 'subagent', entry.subagents)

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
      {!isTrashed(entry) && !!entry.activity?.length && <Tag warning>{t('state.active')}</Tag>}
      <span className={cx('size')}>
        {[subagents, entry.bytes > 0 && formatBytes(entry.bytes)].filter(Boolean).join(' · ')}
      </span>
    </div>
  )
  const below = (
    <>
      {isTrashed(entry) && actions.length === 0 ? (
        <p className={cx('path')}>
          {t(state === 'unreadable' ? 'row.unreadable' : 'row.unknown', { path: entry.path })}
        </p>
      ) : (
        <div className={cx('line')}>
          <span title={details} className={cx('details')}>
            {details}
          </span>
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
