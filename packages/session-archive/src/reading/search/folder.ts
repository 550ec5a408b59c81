// What search keeps lies in side files: housekeeping/search/<sha256 of the session id>[.<part>]
import { join } from 'node:path'
import { namesIn, remove, report } from '@dsh-housekeeping/core/base'
import { loaderSettled, type Host, type HostContext } from '@dsh-housekeeping/core/host'
import { sideFileName, sideFolder } from '@dsh-housekeeping/core/operation'
import { trashedSources } from '../sources.ts'

export const searchFolder = (home: string): string => sideFolder(home, 'search')

function ownedBy(sessionIds: readonly string[]): (name: string) => boolean {
  const names = new Set(sessionIds.map(sideFileName))
  return (name) => names.has(name.split('.')[0]!)
}

export async function searchFilesOf(home: string, sessionIds: readonly string[]): Promise<string[]> {
  const folder = searchFolder(home)
  return (await namesIn(folder)).filter(ownedBy(sessionIds)).map((name) => join(folder, name))
}

/** Our plugins delete side files with their session. This is for a log that was removed by hand or by another plugin. */
export async function removeOrphans(connect: () => Host): Promise<void> {
  try {
    const host = connect()
    const folder = searchFolder(host.home)
    const names = await namesIn(folder)
    if (names.length === 0) return
    const stored = (await host.store.catalog()).ids()
    const trashed = (await trashedSources(host.home)).flatMap(({ sessionIds }) => sessionIds)
    const isOwned = ownedBy([...stored, ...trashed])
    for (const name of names) if (!isOwned(name)) await remove(join(folder, name))
  } catch (error) {
    report('could not tidy what search keeps', error)
  }
}

export function removeOrphansAtStart(pluginCtx: HostContext, connect: () => Host): void {
  pluginCtx.inject(['workspaceRegistry', 'sessionPersistence'], (ctx) => {
    void loaderSettled(ctx).then(() => removeOrphans(connect))
  })
}
