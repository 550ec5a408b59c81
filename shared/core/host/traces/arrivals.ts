// DSH saves an attachment first and logs the message that has it afterwards. In between, only the time shows that.
import { setTimeout } from 'node:timers/promises'
import { rowPicker, valueAt } from '../../session-log/rows.ts'
import { isInTurn } from '../activity.ts'
import type { Catalog } from '../catalog.ts'
import { service } from '../context.ts'
import type { Host } from '../host.ts'
import type { AttachmentFiles, StoredAttachment } from './attachment-files.ts'
import { readLines } from './references.ts'

/** The images of one prompt are saved closer together than this. */
const QUIET_MS = 1000
const PATIENCE_MS = 3000
const LOOK_MS = 50
/** Far longer than a prompt takes from its images to its log. */
const PROMPT_MS = 60_000

const pickSteps = rowPicker(['turn/start', 'step/start', 'tool/call'])

/** Resolves to the store's `lastIntake` once nothing has been saved for a moment, or to undefined if saving goes on. */
export async function quietIntake(files: AttachmentFiles): Promise<number | undefined> {
  for (let waited = 0; waited < PATIENCE_MS; waited += await setTimeout(LOOK_MS, LOOK_MS)) {
    const intake = files.lastIntake()
    // A time far ahead is from a clock that has been set back.
    if (intake !== Infinity && Math.abs(Date.now() - intake) >= QUIET_MS) return intake
  }
  return undefined
}

/** When the oldest step began whose tools are still at work. One may have an image that waits for the others. */
async function toolsBusySince(host: Host, catalog: Catalog): Promise<number> {
  let since = Infinity
  for (const id of host.store.loadedIds()) {
    const path = isInTurn(host.context, id) ? catalog.get(id)?.file?.path : undefined
    let firstCall = Infinity
    const take = ({ text }: { text: Buffer }) => {
      for (const row of pickSteps(text))
        firstCall = row.type === 'tool/call' ? Math.min(firstCall, Number(valueAt(row, 'time') ?? 0)) : Infinity
    }
    if (path !== undefined) await readLines(path, take)
    since = Math.min(since, firstCall)
  }
  return since
}

/**
 * Gives the test of whether a prompt, a tool or a draft may be about to use an attachment. A save up to `explainedAt`
 * is accounted for. Flush the loaded sessions first.
 */
export async function arrivals(host: Host, files: AttachmentFiles, catalog: Catalog) {
  const startedAt = Date.now() - 1000 * process.uptime()
  const since = Math.max(startedAt, Math.min(Date.now() - PROMPT_MS, await toolsBusySince(host, catalog)))
  // DSH 0.2 stores what is put into the composer at once, and holds it for as long as it runs.
  const draftsSince = service(host.context, 'fileUploads') ? startedAt : Infinity
  return (attachment: StoredAttachment, explainedAt: number): boolean => {
    const { latest, exact } = files.lastSaved(attachment)
    return latest > Math.max(explainedAt, since) || exact > Math.max(explainedAt, draftsSince)
  }
}
