import type { ButtonHTMLAttributes } from 'react'
import { cx } from '../styles.ts'
import { Icon } from './icons.tsx'

type NativeProps = Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'className'>
type LabelledProps = Omit<NativeProps, 'children'> & { icon: string; label: string }

export interface ButtonProps extends NativeProps {
  variant?: 'primary' | 'outline' | 'ghost' | 'danger'
  small?: boolean
  icon?: string
}

export function Button({ variant = 'outline', small, icon, children, ...props }: ButtonProps) {
  return (
    <button type="button" {...props} className={cx('button', variant, small && 'small')}>
      {icon && <Icon path={icon} size={small ? 14 : 16} />}
      {children}
    </button>
  )
}

export function IconButton({ icon, label, ...props }: LabelledProps) {
  return (
    <button type="button" aria-label={label} title={label} {...props} className={cx('icon-button')}>
      <Icon path={icon} size={14} />
    </button>
  )
}

/** For the conversation header's slots. A narrow window shows the icon alone. */
export function HeaderAction({ icon, label, ...props }: LabelledProps) {
  return (
    <button type="button" aria-label={label} title={label} {...props} className={cx('header-action')}>
      <Icon path={icon} size={14} />
      <span>{label}</span>
    </button>
  )
}
