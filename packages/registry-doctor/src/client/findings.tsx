import { Button, Select, usePlugin } from '@dsh-housekeeping/ui'
import { useState } from 'react'
import {
  ONLINE_FIXES,
  type CheckResult,
  type Finding,
  type Fix,
  type OnlineFix,
  type RepairRequest,
} from '../protocol.ts'
import { hasNextStep } from '../wording.ts'
import { Command } from './command.tsx'
import type { Key } from './locales.ts'
import { KeptLine } from './repair.tsx'

const FIRST_ROWS = 3
const MORE_ROWS = 100

/** What a button says for each fix that replaces a log. */
const REPAIRS: Partial<Record<Fix, 'repair' | 'repair.skip' | 'repair.text' | 'repair.switch'>> = {
  'mend-rows': 'repair',
  'mend-header': 'repair',
  'rebuild-header': 'repair',
  reencode: 'repair',
  'keep-loadable': 'repair',
  'keep-both': 'repair',
  'on-request-ignore': 'repair.skip',
  'on-request-text': 'repair.text',
  'on-request-preset': 'repair.switch',
}

interface Props {
  report: CheckResult
  busy: boolean
  onApply: (fix: OnlineFix) => void
  onRepair: (request: RepairRequest) => void
}

function Group({ findings, report, busy, onApply, onRepair }: Props & { findings: readonly Finding[] }) {
  const { t, say } = usePlugin<Key>()
  const [shown, setShown] = useState(FIRST_ROWS)
  const [preset, setPreset] = useState('')
  const { code, severity, fix } = findings[0]!
  const online = ONLINE_FIXES.find((name) => name === fix)
  const ids = new Set(report.repairable)
  const repairable = REPAIRS[fix] ? findings.filter(({ sessionId }) => ids.has(sessionId!)) : []
  const label = repairable.length > 0 ? REPAIRS[fix] : undefined
  const command = report.requestCommands[fix]
  const isWaiting = busy || (label === 'repair.switch' && preset === '')

  function repair(chosen: readonly Finding[]) {
    if (isWaiting) return
    onRepair({
      sessionIds: [...new Set(chosen.map(({ sessionId }) => sessionId!))],
      ...(label === 'repair.skip' && { markIgnorable: [...new Set(chosen.map(({ eventType }) => eventType!))] }),
      ...(label === 'repair.text' && { mendText: true }),
      ...(label === 'repair.switch' && { switchPreset: preset }),
    })
  }

  return (
    <li className="dshhk-registry-doctor-group">
      <header>
        <span data-severity={severity}>{t(`severity.${severity}`)}</span>
        <h4>{t(`finding.${code}`)}</h4>
        {online && (
          <Button small aria-disabled={busy} onClick={() => !busy && onApply(online)}>
            {t(`apply.${online}`, { count: findings.length })}
          </Button>
        )}
        {label && repairable.length > 1 && (
          <Button small aria-disabled={isWaiting} onClick={() => repair(repairable)}>
            {t(`${label}.all`, { count: repairable.length })}
          </Button>
        )}
      </header>
      {label && label !== 'repair' ? (
        <p>{t(`${label}.about`)}</p>
      ) : (
        !online &&
        fix !== 'none' && <p>{t('remedy', { fix: t(hasNextStep(code, fix) ? `next.${code}` : `fix.${fix}`) })}</p>
      )}
      {label === 'repair.switch' && (
        <Select
          label={t('repair.preset')}
          value={preset}
          options={['', ...(report.presets ?? [])].map((value) => ({ value, label: value || t('repair.preset') }))}
          onChange={setPreset}
        />
      )}
      <ul>
        {findings.slice(0, shown).map((finding, index) => {
          const { title, sessionId, file, line, eventType, detail, reason, seq, kept } = finding
          const particulars = [reason ? say(reason) : detail, seq !== undefined && t('event', { seq })]
          const isHere = label && ids.has(sessionId!)
          const isTypeSaid = reason?.values?.type !== undefined
          return (
            <li key={index}>
              <div>
                {(title ?? sessionId) && <span title={file}>{title ?? sessionId}</span>}
                {kept && <KeptLine kept={kept} label="kept.before" />}
                <small>{[!isTypeSaid && eventType, ...particulars].filter(Boolean).join(' · ')}</small>
                {!isHere && (severity !== 'notice' || !detail) && (
                  <small>{line ? t('line', { file, line }) : file}</small>
                )}
              </div>
              {isHere && (
                <Button small aria-disabled={isWaiting} onClick={() => repair([finding])}>
                  {t(label)}
                </Button>
              )}
            </li>
          )
        })}
      </ul>
      {command && (
        <details open={!label}>
          <summary>{t('command.instead')}</summary>
          <Command key={command} t={t} command={command} isPowerShell={report.isPowerShell} />
        </details>
      )}
      <footer>
        <code>{code}</code>
        {findings.length > shown && (
          <Button small variant="ghost" onClick={() => setShown(shown + MORE_ROWS)}>
            {t('more', { count: findings.length - shown })}
          </Button>
        )}
      </footer>
    </li>
  )
}

/** Findings of one kind share a card. */
export function Findings(props: Props) {
  const { t } = usePlugin<Key>()
  const groups = new Map<string, Finding[]>()
  for (const finding of props.report.findings) {
    const key = `${finding.severity} ${finding.code} ${finding.fix}`
    if (!groups.has(key)) groups.set(key, [])
    groups.get(key)!.push(finding)
  }
  return (
    <ul className="dshhk-registry-doctor-list" aria-label={t('findings')}>
      {[...groups].map(([key, alike]) => (
        <Group key={key} findings={alike} {...props} />
      ))}
    </ul>
  )
}
