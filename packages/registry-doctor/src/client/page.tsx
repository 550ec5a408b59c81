import {
  Button,
  ErrorState,
  formatNumber,
  Icon,
  ICON_ALERT,
  ICON_CHECK,
  Notice,
  ProgressBar,
  Row,
  SettingsPage,
  usePlugin,
} from '@dsh-housekeeping/ui'
import { useRef } from 'react'
import { isFault, type CheckResult, type Feature, type OnlineFix } from '../protocol.ts'
import { Command } from './command.tsx'
import { Findings } from './findings.tsx'
import type { Key } from './locales.ts'
import { useDoctor } from './use-doctor.ts'

function Verdict({ findings, logs, command, deep }: CheckResult & { deep: boolean }) {
  const { t } = usePlugin<Key>()
  const count = findings.filter(isFault).length
  if (count === 0)
    return <Notice tone="success">{t(deep ? 'sound.deep' : 'sound.quick', { logs: formatNumber(logs) })}</Notice>
  return (
    <Notice tone="warning">
      <div className="dshhk-registry-doctor-verdict">
        <strong>{t('faults', { count })}</strong>
        {command && <Command key={command} t={t} command={command} />}
      </div>
    </Notice>
  )
}

function Features({ features }: { features: readonly Feature[] }) {
  const { t } = usePlugin<Key>()
  return (
    <section className="dshhk-registry-doctor-features">
      <h3>{t('features')}</h3>
      <ul>
        {features.map(({ name, reason }) => (
          <li key={name} data-supported={!reason}>
            <Icon path={reason ? ICON_ALERT : ICON_CHECK} />
            <span>
              {t(`feature.${name}`)}
              {reason && <small>{reason}</small>}
            </span>
            <small>{t(reason ? 'feature.no' : 'feature.yes')}</small>
          </li>
        ))}
      </ul>
    </section>
  )
}

export function DoctorPage() {
  const { t } = usePlugin<Key>()
  const { report, busy, failure, check, apply, cancel } = useDoctor()
  const toolbar = useRef<HTMLDivElement>(null)
  function applyFix(fix: OnlineFix) {
    // The button that was pressed goes with its findings.
    toolbar.current?.querySelector('button')?.focus()
    void apply(fix)
  }
  // One button checks and cancels in turn, so that the keyboard's focus stays where it is.
  const actions = (
    <Row>
      <Button small aria-disabled={!!busy} onClick={() => !busy && void check(false)}>
        {t('check.again')}
      </Button>
      <Button small onClick={() => (busy ? cancel() : void check(true))}>
        {t(busy ? 'cancel' : 'check.deep')}
      </Button>
    </Row>
  )
  return (
    <SettingsPage title={t('title')} intro={t('intro')}>
      <div ref={toolbar}>{actions}</div>
      {busy && <ProgressBar label={t(busy.label)} percent={busy.progress?.percent} />}
      {failure && <ErrorState failure={failure} onRetry={() => void check(report?.deep ?? false)} />}
      {report && <Verdict {...report} />}
      {!!report?.findings.length && <Findings findings={report.findings} busy={!!busy} onApply={applyFix} />}
      {report && <Features features={report.features} />}
    </SettingsPage>
  )
}
