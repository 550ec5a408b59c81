import { useId } from 'react'
import type { ReactNode } from 'react'
import { cx } from '../styles.ts'
import { stepIndex } from './keys.ts'

export interface SettingsPageProps {
  title: string
  intro?: string
  actions?: ReactNode
  children: ReactNode
}

/** The frame of a `settings.section` entry. */
export function SettingsPage({ title, intro, actions, children }: SettingsPageProps) {
  return (
    <section className={cx('page')} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {actions}
      </header>
      {intro && <p className={cx('hint')}>{intro}</p>}
      {children}
    </section>
  )
}

/** Controls side by side. A text input takes the spare width. */
export function Row({ children }: { children: ReactNode }) {
  return <div className={cx('row')}>{children}</div>
}

export interface TabsProps<Value extends string> {
  label: string
  tabs: readonly { value: Value; label: string }[]
  value: Value
  onChange: (value: Value) => void
  /** The selected tab's panel. */
  children: ReactNode
}

export function Tabs<Value extends string>({ label, tabs, value, onChange, children }: TabsProps<Value>) {
  const id = useId()
  return (
    <>
      <div role="tablist" aria-label={label} className={cx('tabs')}>
        {tabs.map((tab, index) => (
          <button
            key={tab.value}
            id={id + tab.value}
            type="button"
            role="tab"
            aria-selected={tab.value === value}
            aria-controls={id}
            tabIndex={tab.value === value ? 0 : -1}
            className={cx('tab')}
            onClick={() => onChange(tab.value)}
            onKeyDown={(event) => {
              const next = tabs[stepIndex(event.key, index, tabs.length, true) ?? -1]
              if (!next) return
              event.preventDefault()
              onChange(next.value)
              document.getElementById(id + next.value)?.focus()
            }}
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div id={id} role="tabpanel" aria-labelledby={id + value} className={cx('tab-panel')}>
        {children}
      </div>
    </>
  )
}
