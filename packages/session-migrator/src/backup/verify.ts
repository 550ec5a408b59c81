import type { Task } from '@dsh-housekeeping/core/http'
import { bytesIn, piecesIn } from './format.ts'
import { eachComputer } from './list.ts'
import type { Remark, Verification } from './protocol.ts'
import { remarksOn } from './remarks.ts'
import { treesOf } from './trees.ts'

/** The backup has the good copy of these, so they are faults of the home alone. */
const OF_THE_HOME = /^backup-kept-/

/** Reads back every piece of each computer's last good state, and compares it with its checksum. */
export async function verifyBackup(
  folder: string,
  { signal, progress }: Partial<Pick<Task, 'signal' | 'progress'>> = {},
): Promise<Verification> {
  const totals = { computers: 0, conversations: 0, bytes: 0 }
  const found: Remark[][] = []
  const ofStates = await eachComputer(folder, async ({ state, packs }) => {
    const pieces = [...piecesIn(state)]
    await packs.check(pieces, signal, (done) =>
      progress?.({ stage: 'checking', percent: (100 * done) / pieces.length }),
    )
    const forest = treesOf(state)
    const remarks = (await remarksOn(state, forest, packs)).filter(({ reason }) => !OF_THE_HOME.test(reason.code))
    const absent = pieces.find((piece) => !packs.has(piece))
    const reason = absent && packs.faultOf(absent).reason!
    // An earlier history, or what only a deleted conversation uses, has no remark of its own.
    if (reason && !remarks.some((one) => one.reason.code === reason.code)) remarks.push({ severity: 'fault', reason })
    found.push(remarks)
    totals.computers++
    totals.conversations += forest.trees.length
    totals.bytes += bytesIn(pieces)
  })
  return { ...totals, remarks: [...ofStates, ...found.flat()] }
}
