import { realpath } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { namesIn, Refusal } from '@dsh-housekeeping/core/base'
import { importInstalled, importLinked } from '@dsh-housekeeping/core/site'
import { isSessionModule, SESSION_PACKAGE, wholeReaderOf } from '@dsh-housekeeping/core/verdict'
import type { Judges } from '../log/rows.ts'

/** DSH 0.1 has a folder for each preset. Those of DSH 0.2 are known only while it runs. */
async function presetsOf01(home: string, installation: string): Promise<string[] | undefined> {
  try {
    const manifest = createRequire(join(await realpath(installation), 'package.json')).resolve(
      '@deepseek-ai/dsh/package.json',
    )
    const shipped = await namesIn(join(dirname(manifest), 'config', 'agent-presets'))
    if (shipped.length === 0) return undefined
    return [...shipped, ...(await namesIn(join(home, '.agent-presets')))].filter((name) =>
      /^[a-z0-9][a-z0-9-]*$/.test(name),
    )
  } catch {
    return undefined
  }
}

/** From the DSH that is installed in `given`, or else the one that the home's profiles link to. */
export async function judgesFor(home: string, given: string | undefined): Promise<Judges> {
  const load = (name: string) => (given ? importInstalled(given, name) : importLinked(home, name))
  const dsh = await load(SESSION_PACKAGE).catch(() => {})
  if (!isSessionModule(dsh)) {
    if (!given) return {}
    throw new Refusal(400, 'dsh-not-found', `No DSH is installed in ${given}. Name the folder of @deepseek-ai/dsh.`)
  }
  const isOf01 = dsh.SESSION_FORMAT_VERSION === 0
  const presets = isOf01 ? await presetsOf01(home, given ?? join(home, 'profiles')) : undefined
  return { dsh, presets, reader: await wholeReaderOf(dsh, load) }
}
