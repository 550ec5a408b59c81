import {
  BusyState,
  Button,
  Dialog,
  EmptyState,
  ErrorState,
  Notice,
  Select,
  shorten,
  usePlugin,
  useReply,
} from '@dsh-housekeeping/ui'
import { useState, type ReactNode } from 'react'
import { ROUTES } from '../../protocol.ts'
import { MESSAGES_PER_PAGE, type Hit, type SourceQuery } from '../../reading/protocol.ts'
import type { Matcher } from '../../reading/matcher.ts'
import { queryFor } from '../entries.ts'
import type { Key } from '../locales.ts'
import { Messages } from '../reader/messages.tsx'
import { cx } from './classes.ts'

export interface Reading {
  entry: SourceQuery & { title: string | null; subagents: number }
  /** The message to open at. */
  place: Hit['places'][number] | undefined
}

interface ReaderProps extends Reading {
  match: Matcher | undefined
  /** The footer's main button: what can be done with the conversation. */
  action: ReactNode
  onClose: () => void
}

/** A conversation's messages, a page at a time, without opening or restoring it. */
export function Reader({ entry, place, match, action, onClose }: ReaderProps) {
  const { t } = usePlugin<Key>()
  const { reply: family } = useReply(ROUTES.subagents, queryFor(entry), { paused: entry.subagents === 0 })
  const subagents = family?.ok ? family.subagents : []
  const [wanted, setWanted] = useState(place ?? { sessionId: entry.id, index: 0 })
  const { sessionId, index } = wanted
  const page = Math.floor(index / MESSAGES_PER_PAGE)
  const language = t('reader.language') as 'en' | 'zh'
  const asked = { ...queryFor(entry), sessionId, page, language }
  const { reply: last, isCurrent, retry } = useReply(ROUTES.transcript, asked)
  const reply = isCurrent ? last : undefined
  // Known from the last page shown, so that the paging buttons keep the focus while the next one loads.
  const pages = last?.ok ? Math.ceil(last.total / MESSAGES_PER_PAGE) : 0
  const turnTo = (to: number) => setWanted({ sessionId, index: to * MESSAGES_PER_PAGE })

  const footer = (
    <>
      {pages > 1 && (
        <nav aria-label={t('reader.pages')} className={cx('pager')}>
          <Button small data-repeats disabled={page === 0} onClick={() => turnTo(page - 1)}>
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
          <Button small data-repeats disabled={page >= pages - 1} onClick={() => turnTo(page + 1)}>
            {t('reader.next')}
          </Button>
        </nav>
      )}
      {action}
    </>
  )

  return (
    <Dialog title={shorten(entry.title ?? t('untitled'))} width={820} footer={footer} onClose={onClose}>
      {subagents.length > 0 && (
        <Select
          label={t('reader.session')}
          options={[
            { value: entry.id, label: t('reader.main') },
            ...subagents.map(({ id, title, side }) => ({
              value: id,
              label: side ? t('reader.side') : t('reader.subagent', { name: title ?? id }),
            })),
          ]}
          value={sessionId}
          onChange={(id) => setWanted({ sessionId: id, index: 0 })}
        />
      )}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard scrolls it */}
      <div role="group" aria-label={t('reader.label')} tabIndex={0} className={cx('transcript')}>
        {!reply && <BusyState />}
        {reply?.ok === false && <ErrorState failure={reply} onRetry={retry} />}
        {reply?.ok && reply.total === 0 && <EmptyState>{t('reader.empty')}</EmptyState>}
        {reply?.ok && <Messages html={reply.html} query={match?.query} openAt={wanted === place ? index : undefined} />}
        {reply?.ok && reply.damaged && page >= pages - 1 && <Notice tone="warning">{t('reader.damaged')}</Notice>}
      </div>
    </Dialog>
  )
}
