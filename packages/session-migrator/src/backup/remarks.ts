import { pace } from '@dsh-housekeeping/core/base'
import { attachmentsUsedBy } from './copy-attachments.ts'
import type { Holdings, LogRecord } from './format.ts'
import type { Packs } from './packs.ts'
import type { Remark } from './protocol.ts'
import type { Forest } from './trees.ts'
import { why } from './wording.ts'

type Said = Pick<Remark, 'severity' | 'reason' | 'ofSubagent'>

function* ofLog(log: LogRecord, packs: Packs): Generator<Said> {
  const absent = log.pieces.find((piece) => !packs.has(piece))
  if (absent) return yield { severity: 'fault', reason: packs.faultOf(absent).reason! }
  const { kept, cause, fault, earlier } = log
  if (kept === 'deleted' || kept === 'trashed') return
  if (fault) yield { severity: 'fault', reason: why('backup-never-sound', { fault }) }
  else if (kept === 'damaged') yield { severity: 'fault', reason: why('backup-kept-damaged', { fault: cause ?? '' }) }
  if (kept === 'shortened') yield { severity: 'fault', reason: why('backup-kept-shortened') }
  if (kept === 'lost') yield { severity: 'note', reason: why('backup-kept-lost') }
  if (earlier) yield { severity: 'note', reason: why('backup-kept-diverged') }
}

/** What the user should know of a state, said once for each conversation. */
export async function remarksOn(holdings: Holdings, { trees, strays }: Forest, packs: Packs): Promise<Remark[]> {
  const remarks: Remark[] = []
  for (const tree of [...trees, ...strays]) {
    const said = tree.flatMap((log, index) =>
      Array.from(ofLog(log, packs), (one): Said => (index === 0 ? one : { ...one, ofSubagent: true })),
    )
    const used = tree[0].kept === 'deleted' || tree[0].kept === 'trashed' ? [] : [...attachmentsUsedBy(tree).keys()]
    const held = used.map((sha256) => holdings.attachments.get(sha256))
    const count = held.filter((pieces) => !pieces).length
    if (count > 0) said.push({ severity: 'note', reason: why('backup-attachments-missing', { count }) })
    const absent = held.flatMap((pieces) => pieces ?? []).find((piece) => !packs.has(piece))
    if (absent) said.push({ severity: 'fault', reason: packs.faultOf(absent).reason! })
    const { header, title } = tree[0]
    for (const [remark] of Map.groupBy(said, ({ reason }) => reason.code).values())
      remarks.push({ ...remark!, sessionId: header.id, title })
    const turn = pace()
    if (turn) await turn
  }
  return remarks
}
