import { rmdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { isMissing, namesIn, remove, retryBriefly } from '../base/files.ts'
import { codeOf } from '../base/refusal.ts'
import type { Catalog } from '../host/catalog.ts'
import { homeOf, type HostContext } from '../host/context.ts'
import { Host } from '../host/host.ts'
import { Lister } from '../host/listing.ts'
import { deleteConversations } from '../operation/deletion.ts'
import { operate, type Operation } from '../operation/operation.ts'
import { resolveFolder } from '../registry/folders.ts'
import { LogDigest } from '../session-log/digest.ts'
import { isSubagent } from '../session-log/header.ts'
import { expectFacts } from './expectation.ts'
import { SAMPLE_MESSAGES } from './sample.ts'
import { FOLDERS, idsOfTrial, shelfOf, TRIAL_NAME, TRIAL_PLUGIN, trialsIn } from './site.ts'

const trialNames = async (home: string) => (await namesIn(trialsIn(home))).filter((name) => TRIAL_NAME.test(name))

export const hasTrials = async (ctx: HostContext): Promise<boolean> => (await trialNames(homeOf(ctx))).length > 0

async function removeIfEmpty(directory: string): Promise<void> {
  await retryBriefly(() => rmdir(directory)).catch((error: unknown) => {
    if (!isMissing(error) && codeOf(error) !== 'ENOTEMPTY') throw error
  })
}

function idsKnownTo({ registry }: Host, catalog: Catalog, ids: readonly string[]): string[] {
  const members = registry.workspaces().flatMap((workspace) => registry.storedMembers(workspace))
  const placed = new Set([...members, ...registry.archivedIds, ...registry.pinnedIds])
  return ids.filter((id) => placed.has(id) || catalog.has(id) || catalog.directoriesOf(id).length > 0)
}

const idsIn = (catalog: Catalog, folders: readonly string[]) =>
  catalog.ids().filter((id) => folders.includes(catalog.listedHeader(id)?.cwd ?? ''))

async function messagesIn({ store }: Host, catalog: Catalog, id: string): Promise<number> {
  await store.flush([id])
  const session = catalog.get(id)
  return session ? (await LogDigest.of(store.read(session))).messages : 0
}

/** The samples, and any empty conversation that a page has opened beside them. What someone has written in is theirs. */
async function disposable(host: Host, samples: readonly string[], folders: readonly string[]): Promise<string[]> {
  const catalog = await host.store.catalog()
  const ids: string[] = []
  for (const id of new Set([...idsKnownTo(host, catalog, samples), ...idsIn(catalog, folders)])) {
    const header = catalog.listedHeader(id)
    if (isSubagent(header) && catalog.has(header?.parentSession ?? '')) continue
    if ((await messagesIn(host, catalog, id)) <= (samples.includes(id) ? SAMPLE_MESSAGES : 0)) ids.push(id)
  }
  return ids
}

async function deleteSamples(operation: Operation, name: string, folders: string[], tab?: string | null) {
  const { host } = operation
  const ids = await disposable(host, idsOfTrial(name), folders)
  for (const result of await deleteConversations(operation, ids, { lister: new Lister(), tab })) {
    if (!result.ok) throw result.error
  }
  expectFacts('samples', { left: idsKnownTo(host, await host.store.catalog(), ids).length }, { left: 0 })
}

/** A folder in which someone has a conversation or a file stays, with its workspace. */
async function removeFolder({ registry, store }: Host, folder: string): Promise<void> {
  if (idsIn(await store.catalog(), [folder]).length + (await namesIn(folder)).length > 0) return
  const workspaces = () => registry.workspaces().filter(({ path }) => path === folder)
  for (const { id } of workspaces()) await registry.removeWorkspace(id)
  expectFacts('workspace', { left: workspaces().length }, { left: 0 })
  const anyLog = store.files?.directoryOf({ version: store.files.version, id: 'any', createdAt: 0, cwd: folder })
  if (anyLog) await removeIfEmpty(dirname(anyLog))
  await removeIfEmpty(folder)
}

/**
 * Removes what trials have left in the home, those that a crash ended too. No trial may be under way. If it throws, the
 * next call goes on from there. `tab` is the one that asks, which may show one of the conversations.
 */
export async function clearTrials(ctx: HostContext, tab?: string | null): Promise<void> {
  const home = homeOf(ctx)
  const underLock = (work: (operation: Operation) => Promise<void>) =>
    operate(new Host(ctx), { plugin: TRIAL_PLUGIN }, work)
  for (const name of await trialNames(home)) {
    const directory = join(trialsIn(home), name)
    // The host knows a workspace by its real path.
    const real = (await resolveFolder(directory)) ?? directory
    const folders = FOLDERS.map((folder) => join(real, folder))
    await underLock((operation) => deleteSamples(operation, name, folders, tab))
    await underLock(async ({ host }) => {
      await remove(shelfOf(directory))
      for (const folder of folders) await removeFolder(host, folder)
      await removeIfEmpty(directory)
    })
  }
  await removeIfEmpty(trialsIn(home))
}
