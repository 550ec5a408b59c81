import { exists } from '@dsh-housekeeping/core/base'
import { lockHome, placesIn } from '@dsh-housekeeping/core/operation'
import type { Site } from '@dsh-housekeeping/core/site'
import { examine, type Examination, type ExamineOptions } from './examine.ts'

/**
 * Judges a home that is in use. A change under way looks like an interrupted one, so findings are drawn only under the
 * home's lock. The rows are read before it is taken; under it, only the logs that have changed since.
 */
export async function examineLive(site: Site, given: ExamineOptions): Promise<Examination> {
  const options = { ...given, verified: new Map() }
  if (options.deep) {
    // A change can make this pass fail. Any other cause fails the next one too.
    await examine(site, options).catch(() => options.signal?.throwIfAborted())
    options.progress = undefined
  }
  // Where there has never been a change, no lock file is made.
  const { lock } = placesIn(site.home)
  if (!(await exists(lock))) {
    const [outcome] = await Promise.allSettled([examine(site, options)])
    if (outcome.status === 'fulfilled' && !(await exists(lock))) return outcome.value
  }
  const unlock = await lockHome(site.home, options)
  return examine(site, options).finally(unlock)
}
