import { useEffect, useRef } from 'react'
import type { KeyboardEvent } from 'react'
import { cx } from '../styles.ts'
import { Icon, ICON_CHECK } from './icons.tsx'
import { stepIndex } from './keys.ts'

export interface Option {
  value: string
  label: string
  /** A second line, such as a path. Its start is cut when it does not fit. */
  detail?: string
  icon?: string
}

interface Choice {
  options: readonly Option[]
  value: string | undefined
  onChange: (value: string) => void
}

export interface OptionListProps extends Choice {
  id: string
  label: string
  /** Enter on the selected option. */
  onActivate?: (value: string) => void
  /** A click activates too, as in a folder browser. */
  activateOnClick?: boolean
  disabled?: boolean
}

/** Moves the selection by key. A filter field above the list can call it too. */
export function stepOption(event: KeyboardEvent, { options, value, onChange }: Choice): void {
  const index = options.findIndex((option) => option.value === value)
  const next = options[stepIndex(event.key, index, options.length) ?? -1]
  if (!next) return
  event.preventDefault()
  onChange(next.value)
}

/** For `aria-activedescendant`. */
export function selectedOptionId(listId: string, { options, value }: Choice): string | undefined {
  const index = options.findIndex((option) => option.value === value)
  return index < 0 ? undefined : `${listId}-${index}`
}

export function OptionList({ id, label, onActivate, activateOnClick, disabled, ...choice }: OptionListProps) {
  const { options, value, onChange } = choice
  const list = useRef<HTMLDivElement>(null)
  const selectedId = selectedOptionId(id, choice)
  useEffect(() => {
    if (selectedId) list.current?.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' })
  }, [selectedId])

  return (
    <div
      ref={list}
      id={id}
      role="listbox"
      aria-label={label}
      aria-disabled={disabled}
      aria-activedescendant={selectedId}
      tabIndex={disabled ? -1 : 0}
      className={cx('options')}
      onKeyDown={(event) => {
        if (disabled) return
        stepOption(event, choice)
        if (event.key !== 'Enter' || value === undefined || event.repeat) return
        event.preventDefault()
        onActivate?.(value)
      }}
    >
      {options.map((option, index) => (
        // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- the list holds the focus and the keys
        <div
          key={option.value}
          id={`${id}-${index}`}
          role="option"
          aria-selected={option.value === value}
          title={option.detail}
          className={cx('option')}
          onClick={() => (activateOnClick ? onActivate : onChange)?.(option.value)}
        >
          {option.icon && <Icon path={option.icon} />}
          <span className={cx('option-text')}>
            <span className={cx('ellipsis')}>{option.label}</span>
            {option.detail && (
              <span className={cx('ellipsis', 'option-detail')}>
                <bdi dir="ltr">{option.detail}</bdi>
              </span>
            )}
          </span>
          {option.value === value && !activateOnClick && <Icon path={ICON_CHECK} />}
        </div>
      ))}
    </div>
  )
}
