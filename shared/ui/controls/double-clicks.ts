const OURS = '[class*="dshhk-"]'

/**
 * Makes a double click act once. Its first half may remove a row or swap a dialog, and then the second lands on whatever
 * slid under the pointer. A button marked `data-repeats`, such as "Next page", takes both. Returns the disposer.
 */
export function ignoreSecondClicks(): () => void {
  let first: { control: Element; isOurs: boolean } | undefined
  function onClick(event: MouseEvent): void {
    if (!(event.target instanceof Element) || event.detail === 0) return
    const control = event.target.closest('button, label, [role=option]') ?? event.target
    const isOurs = control.closest(OURS) !== null
    if (event.detail === 1) return void (first = { control, isOurs })
    if (!isOurs && !first?.isOurs) return
    if (control === first?.control && !control.matches('button:not([data-repeats])')) return
    event.preventDefault()
    event.stopPropagation()
  }
  addEventListener('click', onClick, true)
  return () => removeEventListener('click', onClick, true)
}
