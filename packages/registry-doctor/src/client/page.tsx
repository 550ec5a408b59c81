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
import {
  isFault,
  ROUTES,
  type Backup,
  type CheckResult,
  type Feature,
  type OnlineFix,
  type RepairRequest,
  type RepairResult,
} from '../protocol.ts'
import { Backups } from './backups.tsx'
import { Command } from './command.tsx'
import { Findings } from './findings.tsx'
import type { Key } from './locales.ts'
import { RepairOutcome } from './repair.tsx'
import { SelfTestSection } from './self-test/section.tsx'

type Depth = 'quick' | 'deep' | 'full'
type Report = CheckResult & { depth: Depth }

function Verdict({ report, onFull }: { report: Report; onFull: () => void }) {
  const { t, say } = usePlugin<Key>()
  const { findings, logs, command, isPowerShell, unchecked, canReadWhole, depth } = report
  const count = findings.filter(isFault).length
  const action = depth === 'deep' && canReadWhole && (
    <Button small onClick={onFull}>
      {t('check.full')}
    </Button>
  )
  const sound = unchecked ? 'sound.partly' : depth === 'quick' ? 'sound.quick' : 'sound.deep'
  return (
    <Notice tone={count > 0 ? 'warning' : unchecked ? 'info' : 'success'} action={action}>
      <div className="dshhk-registry-doctor-verdict">
        {count > 0 ? <strong>{t('faults', { count })}</strong> : t(sound, { logs: formatNumber(logs) })}
        {unchecked && <p>{say(unchecked)}</p>}
        {count > 0 && report.needsTerminal && command && (
          <Command key={command} t={t} command={command} isPowerShell={isPowerShell} />
        )}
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
  const { t, api, host, toast, explain } = usePlugin<Key>()
  const request = useRequest()
  const { run, cancel, failure, running: busy } = request
  const [doing, setDoing] = useState<Key>('busy.check')
  const [report, setReport] = useState<Report>()
  const [backups, setBackups] = useState<Backup[]>()
  const [outcome, setOutcome] = useState<RepairResult>()
  const toolbar = useRef<HTMLDivElement>(null)

  const listBackups = useCallback(
    () => api.call(ROUTES.backups, {}).then((reply) => reply.ok && setBackups(reply.backups)),
    [api],
  )
  const look = useCallback(
    (depth: Depth) =>
      Promise.all([run(ROUTES.check, { deep: depth !== 'quick', full: depth === 'full' }), listBackups()]).then(
        ([result]) => result && setReport({ ...result, depth }),
      ),
    [run, listBackups],
  )
  useEffect(() => void look('quick'), [look])

  function check(depth = report?.depth ?? 'quick') {
    setDoing(depth === 'quick' ? 'busy.check' : 'busy.deep')
    return look(depth)
  }

  /** The button that was pressed goes with its findings. */
  function leaveButton(next: Key = 'busy.apply') {
    toolbar.current?.querySelector('button')?.focus()
    setDoing(next)
  }

  const refresh = () => Promise.all([host.refreshSessions(), check()])

  async function apply(fix: OnlineFix) {
    leaveButton()
    const { applied, failed } = (await run(ROUTES.apply, { fix })) ?? {}
    if (!failed) return
    const detail = failed[0] && explain({ ok: false, code: 'repair-failed', ...failed[0] })
    if (detail) toast({ tone: 'error', text: t('apply.failed', { count: failed.length, detail }) })
    if (applied) toast({ tone: 'success', text: t(`applied.${fix}`, { count: applied }) })
    await refresh()
  }

  async function repair(wanted: RepairRequest) {
    leaveButton()
    const result = await run(ROUTES.repair, wanted)
    setOutcome(result)
    if (result) await refresh()
  }

  async function undo(backup: string) {
    leaveButton('busy.undo')
    if (!(await run(ROUTES.undo, { backup }))) return
    setOutcome((last) => last && { ...last, repaired: last.repaired.filter((one) => one.backup !== backup) })
    toast({ tone: 'success', text: t('repair.undone') })
    await refresh()
  }

  // One button checks and cancels in turn, so that the keyboard's focus stays where it is.
  const actions = (
    <Row>
      <Button small aria-disabled={busy} onClick={() => !busy && void check()}>
        {t('check.again')}
      </Button>
      <Button small onClick={() => (busy ? cancel() : void check('deep'))}>
        {t(busy ? 'cancel' : 'check.deep')}
      </Button>
    </Row>
  )
  const undoable = new Set(backups?.flatMap(({ name, canUndo }) => (canUndo ? name : [])))
  const onUndo = (backup: string) => void undo(backup)
  const onFull = () => {
    leaveButton()
    if (!busy) void check('full')
  }
  return (
    <SettingsPage title={t('title')} intro={t('intro')}>
      <div ref={toolbar}>{actions}</div>
      <RequestProgress request={request} stages={{ working: t(doing) }} />
      {failure && <ErrorState failure={failure} onRetry={() => void check()} />}
      {outcome && <RepairOutcome {...outcome} busy={busy} undoable={undoable} onUndo={onUndo} />}
      {report && <Verdict report={report} onFull={onFull} />}
      {!!report?.findings.length && (
        <Findings
          report={report}
          busy={busy}
          onApply={(fix) => void apply(fix)}
          onRepair={(wanted) => void repair(wanted)}
        />
      )}
      {backups && <Backups backups={backups} busy={busy} onUndo={onUndo} onChanged={listBackups} />}
      {report && <Features features={report.features} />}
      <SelfTestSection />
    </SettingsPage>
  )
}
