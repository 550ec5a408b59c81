import { stat } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { isSessionModule, SESSION_PACKAGE, type SessionModule } from '../verdict/index.ts'

/** The DSH that the home's profiles link to. Undefined where there is no such link, as on 0.2, or it does not load. */
export async function linkedDsh(home: string): Promise<SessionModule | undefined> {
  try {
    const profiles = join(home, 'profiles')
    await stat(join(profiles, 'node_modules', SESSION_PACKAGE))
    // This runs code from the home, which root must not do for another user.
    if (process.getuid && (await stat(home)).uid !== process.getuid()) return undefined
    const path = createRequire(join(profiles, 'package.json')).resolve(SESSION_PACKAGE)
    const module: unknown = await import(pathToFileURL(path).href)
    return isSessionModule(module) ? module : undefined
  } catch {
    return undefined
  }
}
