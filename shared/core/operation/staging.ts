import { randomUUID } from 'node:crypto'
import { mkdir, unlink, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { exists, makeDirectory, move, namesIn, remove, retryBriefly } from '../base/files.ts'
import { codeOf } from '../base/refusal.ts'
import { placesIn } from './places.ts'

/** For a store on another volume than the home. The host looks two levels deep for logs, and ours are three down. */
const STAGING_IN_STORE = '.dsh-housekeeping'
const PROBE_IN_STORE = `${STAGING_IN_STORE}.tmp`
const RESERVE = 'reserve'
const NEW = 'new-'
const OLD = 'old-'

/** Whether a rename from `directory` reaches `root`. Device numbers cannot tell: two bind mounts share one. */
async function sharesVolume(directory: string, root: string): Promise<boolean> {
  const probe = join(directory, 'probe.tmp')
  const arrived = join(root, PROBE_IN_STORE)
  await retryBriefly(() => writeFile(probe, ''))
  try {
    await move(probe, arrived)
  } catch (error) {
    if (codeOf(error) === 'EXDEV') return false
    throw error
  }
  await retryBriefly(() => unlink(arrived))
  return true
}

/** Room, out of the host's sight, from which a session directory enters or leaves the store in one rename. */
export class Staging {
  readonly #home: string
  readonly #root: string
  #directory: Promise<string> | undefined
  #count = 0

  constructor(home: string, storeRoot: string) {
    this.#home = home
    this.#root = storeRoot
  }

  /** An empty directory in which to build a session, or to keep an upload. It goes when the operation ends. */
  async newDirectory(): Promise<string> {
    const path = await this.#next(NEW)
    await retryBriefly(() => mkdir(path, { mode: 0o700 }))
    return path
  }

  /** A free path for a directory that leaves the store. */
  parkingPlace(): Promise<string> {
    return this.#next(OLD)
  }

  async #next(prefix: string): Promise<string> {
    const name = `${prefix}${this.#count++}`
    this.#directory ??= this.#create().catch((error: unknown) => {
      this.#directory = undefined
      throw error
    })
    return join(await this.#directory, name)
  }

  async #create(): Promise<string> {
    const name = randomUUID()
    const inHome = join(placesIn(this.#home).staging, name)
    await makeDirectory(inHome)
    await makeDirectory(this.#root)
    if (await sharesVolume(inHome, this.#root)) return inHome
    const inStore = join(this.#root, STAGING_IN_STORE, name)
    await makeDirectory(inStore)
    return inStore
  }
}

export const stagingAreas = (home: string, storeRoot: string | undefined): string[] => [
  placesIn(home).staging,
  ...(storeRoot === undefined ? [] : [join(storeRoot, STAGING_IN_STORE)]),
]

export const reserveInStore = (storeRoot: string): string => join(storeRoot, STAGING_IN_STORE, RESERVE)

const runsIn = async (area: string) => (await namesIn(area)).filter((name) => name !== RESERVE)

export async function needsSweeping(home: string, storeRoot: string | undefined): Promise<boolean> {
  const names = await Promise.all(stagingAreas(home, storeRoot).map(runsIn))
  return names.flat().length > 0 || (storeRoot !== undefined && exists(join(storeRoot, PROBE_IN_STORE)))
}

/**
 * Clears staging, under the lock and with the journal empty. A directory that was taken out of the store is history,
 * so only its own entry may erase it; one whose entry was lost stays, and is returned.
 */
export async function sweepStaging(home: string, storeRoot: string | undefined): Promise<string[]> {
  const stranded: string[] = []
  if (storeRoot !== undefined) await remove(join(storeRoot, PROBE_IN_STORE))
  for (const area of stagingAreas(home, storeRoot)) {
    for (const name of await runsIn(area)) {
      const parked = (await namesIn(join(area, name))).filter((inner) => inner.startsWith(OLD))
      if (parked.length === 0) await remove(join(area, name))
      stranded.push(...parked.map((inner) => join(area, name, inner)))
    }
  }
  return stranded
}
