import { Refusal } from '@dsh-housekeeping/core/base'

/** Only a tab knows what it shows. It keeps a request open for as long as that is an archived conversation. */
export class Screens {
  readonly #showing = new Set<{ id: string; end: () => void }>()

  /** Resolves when the tab hangs up or the plugin stops. */
  async show(id: string, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return
    const { promise, resolve: end } = Promise.withResolvers<void>()
    const screen = { id, end }
    this.#showing.add(screen)
    signal.addEventListener('abort', () => end())
    await promise
    this.#showing.delete(screen)
  }

  assertNotShown(id: string): void {
    if (![...this.#showing].some((screen) => screen.id === id)) return
    const message = 'The conversation is open in a DSH window. Switch to another one there, then try again.'
    throw new Refusal(409, 'session-on-screen', message)
  }

  close(): void {
    for (const { end } of this.#showing) end()
  }
}
