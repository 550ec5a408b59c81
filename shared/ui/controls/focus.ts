import { useEffect, useState } from 'react'

// Shared by every plugin's dialogs: the last one in the document has the keyboard.
export const DIALOG_MARK = 'data-dsh-housekeeping-dialog'

export const topDialog = (): HTMLElement | undefined =>
  [...document.querySelectorAll<HTMLElement>(`[${DIALOG_MARK}]`)].at(-1)

/** The element marked `data-autofocus`, else the first field. */
export function enter(panel: HTMLElement): void {
  const first = panel.querySelector<HTMLElement>('[data-autofocus]:enabled')
  ;(first ?? panel.querySelector<HTMLElement>('input:enabled:not([hidden])') ?? panel).focus()
}

/** Where the focus came from, then each focusable element around that, in case it has gone by the time we return. */
function waysBack(): HTMLElement[] {
  const ways: HTMLElement[] = []
  let element = document.activeElement as HTMLElement | null | undefined
  for (; element && element !== document.body; element = element.parentElement?.closest('[tabindex]'))
    ways.push(element)
  return ways
}

let open: HTMLElement[][] = []

/** Gives the focus back on unmounting. A dialog that takes another's place inherits that one's way back. */
export function useFocusReturn(): void {
  const [ways] = useState(() => [...waysBack(), ...(open.at(-1) ?? [])])
  useEffect(() => {
    open.push(ways)
    return () => {
      open = open.filter((other) => other !== ways)
      const dialog = topDialog()
      if (dialog?.contains(document.activeElement)) return
      for (const element of ways.filter((way) => dialog?.contains(way) ?? true)) {
        element.focus()
        if (document.activeElement === element) return
      }
      if (dialog) enter(dialog)
    }
  }, [ways])
}
