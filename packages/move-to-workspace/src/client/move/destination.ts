import { usePlugin, useStore } from '@dsh-housekeeping/ui'
import type { Tools } from '@dsh-housekeeping/ui'
import { useState } from 'react'
import { ROUTES, type Place } from '../../protocol.ts'
import type { Key } from '../locales/index.ts'

export interface Destination {
  place: Place
  title: string
  path: string
}

export const nameOf = (path: string): string => path.split(/[\\/]/).findLast(Boolean) ?? path

/** The real path. Rejects as a folder picker expects. */
export async function checkFolder({ api, explain }: Tools<Key>, path: string): Promise<string> {
  const found = await api.call(ROUTES.folder, { path })
  if (!found.ok) throw new Error(found.code === 'missing-folder' ? 'ENOENT' : explain(found))
  return found.path
}

/** What a `WorkspaceChooser` has chosen. A new workspace is only a folder until the move makes it. */
export function useDestination(initialId?: string) {
  const tools = usePlugin<Key>()
  const workspaces = useStore(tools.host.workspaces, (list) => list.items)
  const [value, onChange] = useState(initialId)
  const [picked, setPicked] = useState<string>()
  const workspace = workspaces.find(({ workspaceId, path }) => value === workspaceId || value === path)

  async function onPick(given: string) {
    const path = await checkFolder(tools, given)
    setPicked(path)
    onChange(path)
  }

  const chosen: Destination | undefined = workspace
    ? { ...workspace, place: { workspaceId: workspace.workspaceId } }
    : picked !== undefined && value === picked
      ? { place: { path: picked }, title: nameOf(picked), path: picked }
      : undefined
  const newFolder = { path: workspaces.some(({ path }) => path === picked) ? undefined : picked, onPick }
  return { chosen, chooser: { value: workspace?.workspaceId ?? value, onChange, newFolder } }
}
