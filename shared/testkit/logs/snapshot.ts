import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { lstat, readdir, readlink } from 'node:fs/promises'
import { join } from 'node:path'

async function fileHash(path: string): Promise<string> {
  const hash = createHash('sha256')
  for await (const chunk of createReadStream(path)) hash.update(chunk)
  return hash.digest('hex')
}

/** Every entry below a folder by relative path, with its mode and content hash. Compare two with `toEqual`. */
export async function snapshotDirectory(
  root: string,
  { ignore = [] as string[] } = {},
): Promise<Record<string, string>> {
  const snapshot: Record<string, string> = {}
  async function visit(prefix: string): Promise<void> {
    for (const name of (await readdir(join(root, prefix))).sort()) {
      const relative = prefix + name
      if (ignore.includes(relative)) continue
      const path = join(root, relative)
      const stats = await lstat(path)
      const mode = stats.mode.toString(8)
      if (stats.isSymbolicLink()) snapshot[relative] = `link to ${await readlink(path)}`
      else snapshot[relative] = stats.isFile() ? `${mode} ${stats.size} ${await fileHash(path)}` : mode
      if (stats.isDirectory()) await visit(`${relative}/`)
    }
  }
  await visit('')
  return snapshot
}
