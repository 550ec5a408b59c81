import { operate } from '@dsh-housekeeping/core/operation'
import type { Reason } from '@dsh-housekeeping/core/wording'
import { PLUGIN, type ImportResult } from '../protocol.ts'
import { restated } from '../restore/marks.ts'
import type { Allowance } from '../source/allowance.ts'
import { readContents } from '../source/contents.ts'
import type { LooseFile } from '../source/files.ts'
import { asAddition } from './arrivals.ts'
import type { ImportContext } from './context.ts'
import { carryOut, type Job } from './import.ts'
import { NO_WORKSPACES } from './workspaces.ts'

export interface DirectImport {
  files: readonly LooseFile[]
  allowance: Allowance
  folder: string
  /** When set, a missing attachment is refused with this advice. */
  refuseMissing: Reason | undefined
}

/** For the script route and the command. With no preview in which to choose, any fault refuses the whole input. */
export async function importEverything(
  { files, allowance, folder, refuseMissing }: DirectImport,
  context: ImportContext,
): Promise<ImportResult> {
  const { host, format, signal } = context
  const { conversations, faults } = await readContents(files, { allowance, hostVersion: format.version, signal })
  if (faults[0]) throw faults[0]
  const arrivals = conversations.map((conversation) => asAddition(conversation, { folder, grouped: true }))
  // So that a later import does not take the place that it was given here for one that it has since left there.
  const keep: Job['keep'] = (ledger, arrived) => {
    for (const [{ about }, [, id]] of arrived) {
      if (!about?.marks) continue
      const pinned = about.pinned && host.registry.canPin
      ledger.keepConversation(
        id,
        restated(about.marks, { cwd: folder, grouped: true, archived: about.archived, pinned }),
      )
    }
  }
  return operate(host, { plugin: PLUGIN, signal }, async (operation) => {
    const job = { arrivals, catalog: await host.store.catalog(), workspaces: NO_WORKSPACES, refuseMissing, keep }
    return { ...(await carryOut(operation, job, context)), failed: [] }
  })
}
