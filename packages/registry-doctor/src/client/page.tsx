import {
  Button,
  ErrorState,
  formatNumber,
  Icon,
  ICON_ALERT,
  ICON_CHECK,
  Notice,
  RequestProgress,
  Row,
  SettingsPage,
  usePlugin,
  useRequest,
} from '@dsh-housekeeping/ui'
import { useCallback, useEffect, useRef, useState } from 'react'
import { isFault, ROUTES, type CheckResult, type Feature, type OnlineFix } from '../protocol.ts'
import { Command } from './command.tsx'
import { Findings } from './findings.tsx'
import type { Key } from './locales.ts'
import { SelfTestSection } from './self-test/section.tsx'

function Verdict({ findings, logs, command, unchecked, deep }: CheckResult & { deep: boolean }) {
  const { t, say } = usePlugin<Key>()
  const count = findings.filter(isFault).length
  if (count === 0)
    return (
      <Notice tone="success">
        {t(deep ? 'sound.deep' : 'sound.quick', { logs: formatNumber(logs) })}
        {unchecked && ` ${say(unchecked)}`}
      </Notice>
    )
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
  const { t, say } = usePlugin<Key>()
  return (
    <section className="dshhk-registry-doctor-features">
      <h3>{t('features')}</h3>
      <ul>
        {features.map(({ name, reason }) => (
          <li key={name} data-supported={!reason}>
            <Icon path={reason ? ICON_ALERT : ICON_CHECK} />
            <span>
              {t(`feature.${name}`)}
              {reason && <small>{say(reason)}</small>}
            </span>
            <small>{t(reason ? 'feature.no' : 'feature.yes')}</small>
          </li>
        ))}
      </ul>
    </section>
  )
}

/** Checks when it opens, and again after each repair. */
export function DoctorPage() {
  const { t, host, toast, explain } = usePlugin<Key>()
  const request = useRequest()
  const { run, cancel, failure, running: busy } = request
  const [doing, setDoing] = useState<Key>('busy.check')
  const [report, setReport] = useState<CheckResult & { deep: boolean }>()
  const toolbar = useRef<HTMLDivElement>(null)

  const look = useCallback(
    (deep: boolean) => run(ROUTES.check, { deep }).then((result) => result && setReport({ ...result, deep })),
    [run],
  )
  useEffect(() => void look(false), [look])

  function check(deep: boolean) {
    setDoing(deep ? 'busy.deep' : 'busy.check')
    return look(deep)
  }

  async function apply(fix: OnlineFix) {
    // The button that was pressed goes with its findings.
    toolbar.current?.querySelector('button')?.focus()
    setDoing('busy.apply')
    const { applied, failed } = (await run(ROUTES.apply, { fix })) ?? {}
    if (!failed) return
    const detail = failed[0] && explain({ ok: false, code: 'repair-failed', ...failed[0] })
    if (detail) toast({ tone: 'error', text: t('apply.failed', { count: failed.length, detail }) })
    if (applied) toast({ tone: 'success', text: t(`applied.${fix}`, { count: applied }) })
    await Promise.all([host.refreshSessions(), check(report?.deep ?? false)])
  }

  // One button checks and cancels in turn, so that the keyboard's focus stays where it is.
  const actions = (
    <Row>
      <Button small aria-disabled={busy} onClick={() => !busy && void check(false)}>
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
      <RequestProgress request={request} stages={{ working: t(doing) }} />
      {failure && <ErrorState failure={failure} onRetry={() => void check(report?.deep ?? false)} />}
      {report && <Verdict {...report} />}
      {!!report?.findings.length && (
        <Findings findings={report.findings} busy={busy} onApply={(fix) => void apply(fix)} />
      )}
      {report && <Features features={report.features} />}
      <SelfTestSection />
    </SettingsPage>
  )
}
