import { Button } from '@dsh-housekeeping/ui'
import type { Translate } from '@dsh-housekeeping/ui'
import { useRef, useState } from 'react'
import type { Key } from './locales.ts'

export function Command({ t, command, isPowerShell }: { t: Translate<Key>; command: string; isPowerShell: boolean }) {
  const text = useRef<HTMLElement>(null)
  const [label, setLabel] = useState<Key>('command.copy')

  async function copy() {
    try {
      await navigator.clipboard.writeText(command)
      setLabel('command.copied')
    } catch {
      // A page served over plain HTTP from another computer has no clipboard.
      if (text.current) getSelection()?.selectAllChildren(text.current)
      setLabel('command.selected')
    }
  }

  return (
    <>
      <p>{t(isPowerShell ? 'command.powerShell' : 'command.intro')}</p>
      <div className="dshhk-registry-doctor-command">
        <code ref={text}>{command}</code>
        <Button small aria-live="polite" onClick={() => void copy()}>
          {t(label)}
        </Button>
      </div>
    </>
  )
}
