// Only a tab knows what it shows. It keeps a request open to one of our plugins for as long as that is so.

interface Screen {
  ids: readonly string[]
  tab: string | null
}

// Every plugin in the process reads this set. Cores of all versions rely on its name and shape.
const SCREENS = Symbol.for('dsh-housekeeping.screens')
const screens = () => ((globalThis as { [SCREENS]?: Set<Screen> })[SCREENS] ??= new Set())

/** Resolves once `signal` has aborted. */
export async function whileShown(screen: Screen, signal: AbortSignal): Promise<void> {
  if (signal.aborted) return
  screens().add(screen)
  await new Promise((resolve) => signal.addEventListener('abort', resolve))
  screens().delete(screen)
}

export const isShown = (id: string, exceptIn?: string | null): boolean =>
  [...screens()].some(({ ids, tab }) => ids.includes(id) && !(exceptIn && tab === exceptIn))
