// Missing folders that the user does not want to hear of, in this browser.
import { createStore } from '@dsh-housekeeping/ui'
import type { MissingFolder } from '../../protocol.ts'

const STORAGE_KEY = 'dsh-housekeeping.move-to-workspace.dismissed'

function stored(): string[] {
  try {
    return localStorage.getItem(STORAGE_KEY)?.split('\n').filter(Boolean) ?? []
  } catch {
    return []
  }
}

/** Workspace ids. */
export const dismissed = createStore<readonly string[]>(stored())

function save(ids: readonly string[]): void {
  dismissed.set(ids)
  try {
    localStorage.setItem(STORAGE_KEY, ids.join('\n'))
  } catch {
    // Without storage it lasts as long as the page.
  }
}

export const dismiss = (folders: readonly MissingFolder[]): void =>
  save([...dismissed.getSnapshot(), ...folders.map(({ workspaceId }) => workspaceId)])

/** A folder that is back is reported again if it goes again. */
export function forgetFound(missing: readonly MissingFolder[]): void {
  const ids = dismissed.getSnapshot()
  const still = ids.filter((id) => missing.some(({ workspaceId }) => workspaceId === id))
  if (still.length < ids.length) save(still)
}
