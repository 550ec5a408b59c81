import { useEffect, useRef } from 'react'
import type { InputHTMLAttributes } from 'react'
import { cx } from '../styles.ts'
import { Icon, ICON_CHEVRON_DOWN, ICON_SEARCH } from './icons.tsx'

export interface TextInputProps extends Omit<InputHTMLAttributes<HTMLInputElement>, 'onChange' | 'className'> {
  label: string
  value: string
  onChange: (value: string) => void
  /** Not called by the Enter that confirms an input method's text. */
  onEnter?: () => void
  icon?: string
}

export function TextInput({ label, onChange, onEnter, onKeyDown, icon, ...props }: TextInputProps) {
  return (
    <label className={cx('field')}>
      {icon && <Icon path={icon} />}
      <input
        type="text"
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        spellCheck={false}
        {...props}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={(event) => {
          // Safari ends the composition first, and marks that Enter only by this code.
          if (event.nativeEvent.isComposing || event.keyCode === 229) return
          onKeyDown?.(event)
          if (event.key !== 'Enter' || !onEnter) return
          event.preventDefault()
          if (!event.repeat) onEnter()
        }}
      />
    </label>
  )
}

export function FilterInput(props: TextInputProps) {
  return <TextInput icon={ICON_SEARCH} {...props} />
}

export interface CheckboxProps {
  label: string
  /** For a list row, where the label is only read aloud. */
  hideLabel?: boolean
  checked: boolean | 'mixed'
  onChange: (checked: boolean) => void
  disabled?: boolean
}

export function Checkbox({ label, hideLabel, checked, onChange, disabled }: CheckboxProps) {
  const input = useRef<HTMLInputElement>(null)
  useEffect(() => {
    if (input.current) input.current.indeterminate = checked === 'mixed'
  })
  return (
    <label className={cx('checkbox')}>
      <input
        ref={input}
        type="checkbox"
        aria-label={label}
        checked={checked === true}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
      />
      {!hideLabel && label}
    </label>
  )
}

export interface SelectProps<Value extends string> {
  label: string
  options: readonly { value: Value; label: string }[]
  value: Value
  onChange: (value: Value) => void
  disabled?: boolean
}

export function Select<Value extends string>({ label, options, onChange, ...props }: SelectProps<Value>) {
  return (
    <span className={cx('select-box')}>
      <select
        {...props}
        aria-label={label}
        className={cx('select')}
        onChange={(event) => onChange(event.target.value as Value)}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
      <Icon path={ICON_CHEVRON_DOWN} size={14} />
    </span>
  )
}
