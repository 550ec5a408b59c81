import { Button, usePlugin } from '@dsh-housekeeping/ui'
import { useState } from 'react'
import { ONLINE_FIXES, type Finding, type OnlineFix } from '../protocol.ts'
import type { Key } from './locales.ts'

const FIRST_ROWS = 3
const MORE_ROWS = 100

interface Props {
  findings: readonly Finding[]
  busy: boolean
  onApply: (fix: OnlineFix) => void
}

function Group({ findings, busy, onApply }: Props) {
  const { t, say } = usePlugin<Key>()
  const [shown, setShown] = useState(FIRST_ROWS)
  const { code, severity, fix } = findings[0]!
  const online = ONLINE_FIXES.find((name) => name === fix)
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
      </header>
      {!online && fix !== 'none' && <p>{t('remedy', { fix: t(`fix.${fix}`) })}</p>}
      <ul>
        {findings.slice(0, shown).map(({ title, sessionId, file, eventType, detail, reason, seq }, index) => (
          <li key={index}>
            {(title ?? sessionId) && <span>{title ?? sessionId}</span>}
            <small>
              {[eventType, reason ? say(reason) : detail, seq !== undefined && t('event', { seq })]
                .filter(Boolean)
                .join(' · ')}
            </small>
            {(severity !== 'notice' || !detail) && <small>{file}</small>}
          </li>
        ))}
      </ul>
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
export function Findings({ findings, ...actions }: Props) {
  const { t } = usePlugin<Key>()
  const groups = new Map<string, Finding[]>()
  for (const finding of findings) {
    const key = `${finding.severity} ${finding.code} ${finding.fix}`
    if (!groups.has(key)) groups.set(key, [])
    groups.get(key)!.push(finding)
  }
  return (
    <ul className="dshhk-registry-doctor-list" aria-label={t('findings')}>
      {[...groups].map(([key, alike]) => (
        <Group key={key} findings={alike} {...actions} />
      ))}
    </ul>
  )
}
