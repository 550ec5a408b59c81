import {
  Button,
  DeleteResults,
  formatNumber,
  ICON_CLOSE,
  IconButton,
  Notice,
  ProgressBar,
  usePlugin,
  useStore,
} from '@dsh-housekeeping/ui'
import { useState } from 'react'
import type { Key } from '../locales.ts'
import type { Model } from '../model.ts'
import { cx } from './classes.ts'

/** The change under way, and what the last permanent delete had to leave. */
export function Status({ model }: { model: Model }) {
  const { t, say } = usePlugin<Key>()
  const { working, remains } = useStore(model.store)
  const [isDetailed, setDetailed] = useState(false)
  if (working) {
    return (
      <div className={cx('bar')}>
        <div className={cx('grow')}>
          <ProgressBar label={t(`working.${working.action}`)} percent={working.percent} />
        </div>
        <Button small onClick={working.cancel}>
          {t('cancel')}
        </Button>
      </div>
    )
  }
  if (!remains) return null
  const [first, second] = remains.results
  const buttons = (
    <>
      {second && (
        <Button small onClick={() => setDetailed(true)}>
          {t('remains.details')}
        </Button>
      )}
      <IconButton icon={ICON_CLOSE} label={t('dismiss')} onClick={model.dismissRemains} />
    </>
  )
  return (
    <>
      <Notice action={buttons}>
        {second
          ? t('remains.many', { count: formatNumber(remains.results.length) })
          : first?.ok && first.left?.map(say).join(' ')}
      </Notice>
      {isDetailed && <DeleteResults {...remains} onClose={() => setDetailed(false)} />}
    </>
  )
}
