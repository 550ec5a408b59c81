import type { ItemResult } from '@dsh-housekeeping/core/wire'
import { useMemo } from 'react'
import { usePlugin } from '../context.ts'
import { Button } from '../controls/buttons.tsx'
import { Dialog } from '../controls/dialog.tsx'
import { Notice } from '../controls/states.tsx'
import { VirtualList } from '../controls/virtual-list.tsx'
import type { RowTarget } from '../host/row-menu-dom.ts'
import { formatNumber } from '../text/format.ts'
import { ListRow, Remark, Tag } from './row.tsx'
import { sessionKey } from './use-conversations.ts'

export interface ResultsProps<Done> {
  results: readonly ItemResult<Done>[]
  /** For their titles, as they were before. */
  targets: readonly RowTarget[]
  /** The word for what was done. */
  tagOf: (done: Done) => string
  /** What else there is to say of it. */
  remarksOf?: (done: Done) => string[]
}

/** What became of each conversation, failures first. */
export function Results<Done>({ results, targets, tagOf, remarksOf }: ResultsProps<Done>) {
  const { t, explain } = usePlugin()
  const titles = useMemo(() => new Map(targets.map(({ sessionId, title }) => [sessionId, title])), [targets])
  const sorted = useMemo(() => results.toSorted((left, right) => Number(left.ok) - Number(right.ok)), [results])
  const succeeded = results.filter(({ ok }) => ok).length
  return (
    <>
      <Notice tone={succeeded === results.length ? 'success' : 'warning'}>
        {t('results.summary', { done: formatNumber(succeeded), total: formatNumber(results.length) })}
      </Notice>
      <VirtualList label={t('results')} items={sorted} itemKey={sessionKey} rowHeight={34} maxHeight="45vh">
        {(result) => (
          <ListRow
            title={titles.get(result.sessionId) || t('untitled')}
            after={result.ok && <Tag>{tagOf(result)}</Tag>}
          >
            {result.ok && remarksOf?.(result).map((remark) => <Remark key={remark}>{remark}</Remark>)}
            {!result.ok && (
              <Remark error>{result.code === 'cancelled' ? t('results.cancelled') : explain(result)}</Remark>
            )}
          </ListRow>
        )}
      </VirtualList>
    </>
  )
}

export function ResultsDialog<Done>({
  title,
  onClose,
  ...results
}: ResultsProps<Done> & { title: string; onClose: () => void }) {
  const { t } = usePlugin()
  const footer = (
    <Button data-autofocus onClick={onClose}>
      {t('close')}
    </Button>
  )
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      <Results {...results} />
    </Dialog>
  )
}
