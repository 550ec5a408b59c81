import { realpath, stat } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'

/** Imports a package of the DSH that is installed in a folder, or that the `node_modules` of that folder links to. */
export async function importInstalled(folder: string, name: string): Promise<unknown> {
  const path = createRequire(join(await realpath(folder), 'package.json')).resolve(name)
  return import(pathToFileURL(path).href)
}

/** The same from the DSH that the home's profiles link to. Rejects where there is no such link. */
export async function importLinked(home: string, name: string): Promise<unknown> {
  const profiles = join(home, 'profiles')
  await stat(join(profiles, 'node_modules', name))
  // This runs code from the home, which root must not do for another user.
  if (process.getuid && (await stat(home)).uid !== process.getuid()) throw new Error(`${home} is another user's`)
  return importInstalled(profiles, name)
}
