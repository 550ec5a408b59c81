import {
  Button,
  counted,
  ErrorState,
  formatBytes,
  Hint,
  Notice,
  RequestProgress,
  usePlugin,
  useRequest,
} from '@dsh-housekeeping/ui'
import { useCallback, useEffect, useState } from 'react'
import { ROUTES, type StorageKind, type StorageReport, type UnusedAttachment } from '../../protocol.ts'
import { keyOf } from '../entries.ts'
import type { Key } from '../locales.ts'
import { cx } from '../page/classes.ts'
import { groupOf, type View } from '../view.ts'
import { FreeDialog, sizeOfAll } from './free-dialog.tsx'

const LARGEST_SHOWN = 10
const KINDS: StorageKind[] = ['logs', 'attachments', 'trash', 'backups', 'caches', 'other']

interface Share {
  key: string
  name: string
  detail: string
  bytes: number
  onClick?: () => void
}

function Shares({ label, shares }: { label: string; shares: Share[] }) {
  const largest = shares.reduce((most, { bytes }) => Math.max(most, bytes), 1)
  return (
    <ul aria-label={label} className={cx('shares')}>
      {shares.map(({ key, name, detail, bytes, onClick }) => (
        <li key={key}>
          <div>
            {onClick ? (
              <button type="button" onClick={onClick}>
                {name}
              </button>
            ) : (
              <span>{name}</span>
            )}
          </div>
          <b>{formatBytes(bytes)}</b>
          <small>{detail}</small>
          <div className={cx('track')}>
            <div style={{ width: `${(100 * bytes) / largest}%` }} />
          </div>
        </li>
      ))}
    </ul>
  )
}

interface StorageProps {
  /** Shows the conversations of all three lists by size. */
  onList: (view: Partial<View>) => void
}

function Report({ report, onList, onReview }: StorageProps & { report: StorageReport; onReview: () => void }) {
  const { t, say } = usePlugin<Key>()
  const { unused, unsure } = report
  const parts = ({ logBytes, attachmentBytes }: { logBytes: number; attachmentBytes: number }) =>
    attachmentBytes > 0 &&
    t('storage.parts', { logs: formatBytes(logBytes), attachments: formatBytes(attachmentBytes) })
  const line = (...pieces: (string | false)[]) => pieces.filter(Boolean).join(' · ')
  const kinds = KINDS.map((key) => ({
    key,
    name: t(`kind.${key}`),
    detail: t(`kind.${key}.hint`),
    bytes: report.kinds[key],
  }))
  const workspaces = report.workspaces.map((use) => ({
    key: groupOf(use),
    name: use.workspaceTitle ?? t('ungrouped'),
    detail: line(counted(t, 'conversation', use.conversations), parts(use)),
    bytes: use.bytes,
    onClick: () => onList({ group: groupOf(use) }),
  }))
  const conversations = report.conversations.map((use) => ({
    key: keyOf(use),
    name: use.title ?? t('untitled'),
    detail: line(use.workspaceTitle ?? t('ungrouped'), t(`tab.${use.in}`), parts(use)),
    bytes: use.bytes,
  }))
  const review = (
    <Button small onClick={onReview}>
      {t('free.review')}
    </Button>
  )
  return (
    <>
      <h3>{t('storage.total', { size: formatBytes(report.bytes) })}</h3>
      <Hint>{report.home}</Hint>
      <Shares label={t('storage.kinds')} shares={kinds} />
      {unsure && <Notice tone="warning">{say(unsure)}</Notice>}
      {!unsure && (
        <Notice action={unused.length > 0 && review}>
          {unused.length > 0
            ? t('free.found', { attachments: counted(t, 'attachment', unused.length), size: sizeOfAll(unused) })
            : t('free.none')}
        </Notice>
      )}
      {workspaces.length > 0 && (
        <>
          <h3>{t('storage.workspaces')}</h3>
          <Shares label={t('storage.workspaces')} shares={workspaces} />
          <div className={cx('bar')}>
            <h3 className={cx('grow')}>{t('storage.largest')}</h3>
            <Button small onClick={() => onList({})}>
              {t('storage.all')}
            </Button>
          </div>
          <Shares label={t('storage.largest')} shares={conversations} />
          <Hint>{t('storage.shared')}</Hint>
        </>
      )}
    </>
  )
}

/** What fills the home, and the attachments that nothing uses. */
export function Storage({ onList }: StorageProps) {
  const { t } = usePlugin<Key>()
  const request = useRequest()
  const { run } = request
  const [report, setReport] = useState<StorageReport>()
  const [reviewed, setReviewed] = useState<UnusedAttachment[]>()
  const measure = useCallback(() => void run(ROUTES.storage, { top: LARGEST_SHOWN }).then(setReport), [run])
  useEffect(measure, [measure])
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard scrolls it
    <div role="group" aria-label={t('tab.storage')} tabIndex={0} className={cx('storage')}>
      <RequestProgress request={request} stages={{ working: t('storage.measuring') }} />
      {request.failure && <ErrorState failure={request.failure} onRetry={measure} />}
      {report && <Report report={report} onList={onList} onReview={() => setReviewed(report.unused)} />}
      {reviewed && <FreeDialog unused={reviewed} onDone={measure} onClose={() => setReviewed(undefined)} />}
    </div>
  )
}
