import { Dialog } from '@dsh-housekeeping/ui'
import { useEffect, useState, type ComponentProps, type ReactNode } from 'react'

/** A dialog that takes the place of another, which hands the focus back to the page as it goes. */
export function Step(props: Omit<ComponentProps<typeof Dialog>, 'width'>) {
  useEffect(() => {
    const panel = [...document.querySelectorAll<HTMLElement>('[data-dsh-housekeeping-dialog]')].at(-1)
    ;(panel?.querySelector<HTMLElement>('[data-autofocus]:enabled') ?? panel)?.focus()
  }, [])
  return <Dialog width={560} {...props} />
}

/** Around a run of steps: after the last, the focus returns to what opened the first. */
export function Steps({ children }: { children: ReactNode }) {
  const [opener] = useState(() => document.activeElement as HTMLElement | null)
  useEffect(() => () => queueMicrotask(() => opener?.focus()), [opener])
  return children
}
