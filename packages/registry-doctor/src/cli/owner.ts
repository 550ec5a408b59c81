import { stat } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { Site } from '@dsh-housekeeping/core/site'

/**
 * As root, goes on as the user whose DSH this is. Whatever is written is then theirs, and a file that their DSH could
 * not open is found. The folders that DSH made tell who that is, since the home itself may be a mounted volume.
 */
export async function becomeOwner({ storeRoot, registryFile, home }: Site): Promise<void> {
  if (process.getuid?.() !== 0) return
  for (const folder of [storeRoot, dirname(registryFile), home]) {
    const owner = await stat(folder).catch(() => undefined)
    if (!owner) continue
    if (owner.uid === 0) return
    process.setgroups!([owner.gid])
    process.setgid!(owner.gid)
    return process.setuid!(owner.uid)
  }
}
