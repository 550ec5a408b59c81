// The one directory of a backup folder that this computer writes to.
import { realpath, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { codeOf, exists, makeDirectory, namesIn, reasonOf, Refusal, remove } from '@dsh-housekeeping/core/base'
import { unlessMissing, writeAtomically } from '@dsh-housekeeping/core/base'
import { lockHome } from '@dsh-housekeeping/core/operation'
import { noteBackedUp } from '@dsh-housekeeping/core/operation/backed-up'
import { segmentsBelow } from '@dsh-housekeeping/core/registry'
import type { Computer } from '../manifest.ts'
import { computerOf } from './computer.ts'
import { COMPUTER_DIRECTORY, DIRECTORY_PREFIX, README } from './format.ts'
import type { HomeReader } from './home.ts'
import { Packs } from './packs.ts'
import type { Remark } from './protocol.ts'
import { newestState, stateFilesIn, type State, type StateFile } from './states.ts'
import type { LogTree } from './trees.ts'
import { why } from './wording.ts'

export interface OwnDirectory extends Disposable {
  folder: string
  computer: Computer
  packs: Packs
  files: StateFile[]
  /** The newest that can be read. */
  state: State | undefined
  nextSequence: number
}

/** Its real path. Only its last level may be absent: a missing parent is a disk that is not connected. */
export async function usableFolder(given: string, home: string): Promise<string> {
  const folder = COMPUTER_DIRECTORY.test(basename(given)) ? dirname(given) : given
  const found = await unlessMissing(stat(folder))
  const needed = found ? folder : dirname(folder)
  if (!(await unlessMissing(stat(needed)))?.isDirectory())
    throw new Refusal(404, 'backup-folder-missing', why('backup-folder-missing', { folder: needed }))
  // Some cloud drives on Windows cannot say what their real path is.
  const real = join(await realpath(needed).catch(() => needed), found ? '' : basename(folder))
  if (segmentsBelow(await realpath(home), real))
    throw new Refusal(400, 'backup-folder-unfit', why('backup-inside-home', { folder }))
  return real
}

/** Holds its lock until it is disposed of. */
export async function openOwnDirectory(
  given: string,
  home: string,
  { create, signal }: { create: boolean; signal: AbortSignal | undefined },
): Promise<OwnDirectory> {
  const folder = await usableFolder(given, home)
  const computer = computerOf(home)
  const directory = join(folder, DIRECTORY_PREFIX + computer.id)
  if (!create && !(await exists(directory)))
    throw new Refusal(404, 'backup-not-found', why('backup-none-own', { folder }))
  await makeDirectory(directory)
  const unlock = await lockHome(directory, { signal }).catch((error: unknown) => {
    throw codeOf(error) === 'home-busy' ? new Refusal(409, 'backup-busy', why('backup-busy')) : error
  })
  try {
    const files = await stateFilesIn(directory)
    const state = await newestState(files)
    const names = await namesIn(directory)
    for (const name of names) if (/^(data-|state-|README).*\.tmp$/.test(name)) await remove(join(directory, name))
    if (!names.includes('README.txt')) await writeAtomically(join(directory, 'README.txt'), README)
    const nextSequence = (files[0]?.sequence ?? 0) + 1
    return { folder, computer, packs: await Packs.in(directory), files, state, nextSequence, [Symbol.dispose]: unlock }
  } catch (error) {
    unlock()
    throw error
  }
}

/** Lets a permanent delete say that this folder still has a conversation. */
export async function tellDelete(
  { path, isWritable }: HomeReader,
  folder: string,
  trees: readonly LogTree[],
): Promise<Remark[]> {
  const ids = trees.map(([root]) => root.header.id)
  try {
    await noteBackedUp(path, isWritable ? 'inside' : 'outside', folder, ids)
    return []
  } catch (error) {
    return [{ severity: 'note', reason: why('backup-not-noted', { cause: reasonOf(error) }) }]
  }
}
