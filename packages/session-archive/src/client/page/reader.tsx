import type { Reply } from '@dsh-housekeeping/core/wire'
import {
  BusyState,
  Button,
  Dialog,
  EmptyState,
  ErrorState,
  formatDate,
  formatList,
  formatNumber,
  Notice,
  Select,
  shorten,
  usePlugin,
} from '@dsh-housekeeping/ui'
import { useEffect, useRef, useState } from 'react'
import { MESSAGES_PER_PAGE, type Hit, type Message, type TranscriptResult } from '../../protocol.ts'
import type { Matcher } from '../../reading/matcher.ts'
import { isTrashed, queryFor, type Action, type ShelvedConversation } from '../entries.ts'
import type { Key } from '../locales.ts'
import { cx } from './classes.ts'
import { Highlight } from './highlight.tsx'
import { useSubagents } from './use-subagents.ts'

export interface Reading {
  entry: ShelvedConversation
  /** The message to open at. */
  place: Hit['places'][number] | undefined
}

interface ReaderProps extends Reading {
  match: Matcher | undefined
  isAvailable: (action: Action) => boolean
  onRestore: (action: Action) => void
  onClose: () => void
}

function MessageView({ message, match }: { message: Message; match: Matcher | undefined }) {
  const { t } = usePlugin<Key>()
  const { role, time, text, omitted, attachments, tools } = message
  const notes = [
    omitted && t('reader.omitted', { count: formatNumber(omitted) }),
    attachments > 0 && t('reader.attachments', { count: attachments }),
    tools.length > 0 && t('reader.tools', { names: formatList([...new Set(tools)]) }),
  ].filter(Boolean)
  return (
    <article data-role={role} className={cx('message')}>
      {text !== '' || role === 'user' ? (
        <header>{[t(`reader.${role}`), time !== null && formatDate(time)].filter(Boolean).join(' · ')}</header>
      ) : null}
      {text !== '' && (
        <p dir="auto">
          <Highlight text={text} match={match} />
        </p>
      )}
      {notes.length > 0 && <footer>{notes.join(' · ')}</footer>}
    </article>
  )
}

/** A conversation's messages, a page at a time, without restoring it. */
export function Reader({ entry, place, match, isAvailable, onRestore, onClose }: ReaderProps) {
  const { t, api } = usePlugin<Key>()
  const subagents = useSubagents(entry)
  const scroller = useRef<HTMLDivElement>(null)
  const [wanted, setWanted] = useState(place ?? { sessionId: entry.id, index: 0 })
  const [loaded, setLoaded] = useState<{ asked: typeof wanted; reply: Reply<TranscriptResult> }>()
  const { sessionId, index } = wanted
  const page = Math.floor(index / MESSAGES_PER_PAGE)
  const reply = loaded?.asked === wanted ? loaded.reply : undefined
  // Known from the last page shown, so that the paging buttons keep the focus while the next one loads.
  const pages = loaded?.reply.ok ? Math.ceil(loaded.reply.total / MESSAGES_PER_PAGE) : 0
  const restoring = isTrashed(entry) ? 'untrash' : 'restore'
  const turnTo = (to: number) => setWanted({ sessionId, index: to * MESSAGES_PER_PAGE })

  useEffect(() => {
    const left = new AbortController()
    const query = { ...queryFor(entry), sessionId, page: String(page) }
    void api.get<TranscriptResult>('transcript', { query, signal: left.signal }).then((answer) => {
      if (!left.signal.aborted) setLoaded({ asked: wanted, reply: answer })
    })
    return () => left.abort()
  }, [api, entry, wanted, sessionId, page])

  useEffect(() => {
    const message = scroller.current?.querySelectorAll('article')[index % MESSAGES_PER_PAGE]
    if (reply && wanted === place) (message?.querySelector('mark') ?? message)?.scrollIntoView({ block: 'center' })
  }, [reply, wanted, place, index])

  const footer = (
    <>
      {pages > 1 && (
        <nav aria-label={t('reader.pages')} className={cx('pager')}>
          <Button small disabled={page === 0} onClick={() => turnTo(page - 1)}>
            {t('reader.previous')}
          </Button>
          <Select
            label={t('reader.pages')}
            options={Array.from({ length: pages }, (_, at) => ({
              value: String(at),
              label: t('reader.page', { page: at + 1, pages }),
            }))}
            value={String(page)}
            onChange={(value) => turnTo(Number(value))}
          />
          <Button small disabled={page >= pages - 1} onClick={() => turnTo(page + 1)}>
            {t('reader.next')}
          </Button>
        </nav>
      )}
      <Button variant="primary" disabled={!isAvailable(restoring)} onClick={() => onRestore(restoring)}>
        {t(`action.${restoring}`)}
      </Button>
    </>
  )

  return (
    <Dialog title={shorten(entry.title ?? t('untitled'))} width={760} footer={footer} onClose={onClose}>
      {subagents.length > 0 && (
        <Select
          label={t('reader.session')}
          options={[
            { value: entry.id, label: t('reader.main') },
            ...subagents.map(({ id, title }) => ({ value: id, label: t('reader.subagent', { name: title ?? id }) })),
          ]}
          value={sessionId}
          onChange={(id) => setWanted({ sessionId: id, index: 0 })}
        />
      )}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard scrolls it */}
      <div ref={scroller} role="group" aria-label={t('reader.label')} tabIndex={0} className={cx('transcript')}>
        {!reply && <BusyState />}
        {reply?.ok === false && <ErrorState failure={reply} onRetry={() => setWanted({ ...wanted })} />}
        {reply?.ok && reply.total === 0 && <EmptyState>{t('reader.empty')}</EmptyState>}
        {reply?.ok && reply.messages.map((message, at) => <MessageView key={at} message={message} match={match} />)}
        {reply?.ok && reply.damaged && page >= pages - 1 && <Notice tone="warning">{t('reader.damaged')}</Notice>}
      </div>
    </Dialog>
  )
}
