import { Button, Hint, Row, usePlugin } from '@dsh-housekeeping/ui'
import { useRef, useState } from 'react'
import type { SelfTestReport } from '../../self-test/protocol.ts'
import type { SelfTestKey } from './messages.ts'

export function Report({ report }: { report: SelfTestReport }) {
  const { t } = usePlugin<SelfTestKey>()
  const details = useRef<HTMLDetailsElement>(null)
  const [label, setLabel] = useState<SelfTestKey>('self-test.copy')
  const text = JSON.stringify(report, undefined, 2)

  async function copy() {
    try {
      await navigator.clipboard.writeText(text)
      setLabel('self-test.copied')
    } catch {
      // A page served over plain HTTP from another computer has no clipboard.
      details.current!.open = true
      getSelection()?.selectAllChildren(details.current!.querySelector('pre')!)
      setLabel('self-test.selected')
    }
  }

  return (
    <>
      <Row>
        <Button small aria-live="polite" onClick={() => void copy()}>
          {t(label)}
        </Button>
        <Hint>{t('self-test.public')}</Hint>
      </Row>
      <details ref={details}>
        <summary>{t('self-test.report')}</summary>
        <pre>{text}</pre>
      </details>
    </>
  )
}
