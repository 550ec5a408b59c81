import { Button, counted, formatDate, usePlugin, useStore } from '@dsh-housekeeping/ui'
import { useState } from 'react'
import type { IdleRule } from '../../protocol.ts'
import type { Key } from '../locales.ts'
import type { Model } from '../model.ts'
import { cx } from '../page/classes.ts'
import { RuleDialog } from './dialog.tsx'

function Run({ model, run: { at, sessionIds } }: { model: Model; run: IdleRule['runs'][number] }) {
  const { t } = usePlugin<Key>()
  const isBusy = useStore(model.store, ({ working }) => !!working)
  const text = t('rule.run', { conversations: counted(t, 'conversation', sessionIds.length), date: formatDate(at) })
  return (
    <div role="group" aria-label={text} className={cx('bar')}>
      <span className={cx('grow')}>{text}</span>
      <Button small disabled={isBusy} onClick={() => void model.runOn('restore', sessionIds)}>
        {t('undo')}
      </Button>
    </div>
  )
}

export function LastRun({ model }: { model: Model }) {
  const run = useStore(model.lists.store, ({ rule }) => rule?.runs[0])
  return run && <Run model={model} run={run} />
}

export function RuleButton({ model }: { model: Model }) {
  const { t } = usePlugin<Key>()
  const rule = useStore(model.lists.store, (state) => state.rule)
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <Button small disabled={!rule} onClick={() => setOpen(true)}>
        {rule?.afterDays ? t('rule.button.on', { days: counted(t, 'day', rule.afterDays) }) : t('rule.button')}
      </Button>
      {isOpen && rule && (
        <RuleDialog model={model} afterDays={rule.afterDays} onClose={() => setOpen(false)}>
          {rule.runs.map((run) => (
            <Run key={run.at} model={model} run={run} />
          ))}
        </RuleDialog>
      )}
    </>
  )
}
