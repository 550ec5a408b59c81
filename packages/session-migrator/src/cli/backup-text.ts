import { counted } from '@dsh-housekeeping/core/base'
import type { BackupResult, ComputerSummary, Kept, KeptConversation, PruneResult } from '../backup/protocol.ts'
import type { Remark, Verification } from '../backup/protocol.ts'

const REMARKS_NAMED = 20

const KEPT: Record<Kept, string> = {
  deleted: 'deleted',
  trashed: 'in the trash',
  lost: 'lost',
  damaged: 'damaged there',
  shortened: 'shortened there',
  diverged: 'an earlier history',
}

const sized = (bytes: number) => (bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`)
const dated = (time: string | number) => new Date(time).toLocaleString('sv').slice(0, 16)
const named = ({ title, sessionId }: Pick<Remark, 'title' | 'sessionId'>) =>
  title === undefined ? sessionId! : `“${title}” (${sessionId})`
const keptLine = (one: KeptConversation) => `  ${named(one)}: ${KEPT[one.kept]}, ${sized(one.bytes)}`

/** Each cause once, with the conversations that it concerns. */
export function ofRemarks(remarks: readonly Remark[]): string[] {
  return [...Map.groupBy(remarks, ({ reason }) => reason.message)].flatMap(([message, same]) => {
    const names = same.flatMap((one) =>
      one.sessionId === undefined ? [] : [`  ${one.ofSubagent ? 'A subagent of ' : ''}${named(one)}`],
    )
    const more = names.length > REMARKS_NAMED ? [`  and ${names.length - REMARKS_NAMED} more; --json names all`] : []
    return [
      '',
      `${same[0]!.severity === 'fault' ? 'Warning' : 'Note'}: ${message}`,
      ...names.slice(0, REMARKS_NAMED),
      ...more,
    ]
  })
}

export function ofBackup({ folder, conversations, copied, bytes }: BackupResult): string[] {
  const added = bytes === 0 ? 'No messages were added.' : `${copied} new or changed, ${sized(bytes)} added.`
  return [`${folder} has ${counted(conversations, 'conversation')} of this computer. ${added}`]
}

type Listed = ComputerSummary & { all: Omit<KeptConversation, 'kept'>[] | undefined }

export function ofComputer({ name, id, isThis, savedAt, conversations, workspaces, bytes, kept, all }: Listed) {
  return [
    `${name} (${isThis ? 'this computer, ' : ''}${id}), last changed ${dated(savedAt)}`,
    `  ${counted(conversations, 'conversation')}, ${counted(workspaces, 'workspace')}, ${sized(bytes)}`,
    ...(all ?? []).map((one) => `  ${dated(one.updatedAt)}  ${named(one)}`),
    ...(kept.length > 0 ? ['  Only in the backup:', ...kept.map((one) => `  ${keptLine(one)}`)] : []),
  ]
}

export function ofVerification({ computers, conversations, bytes, remarks }: Verification): string[] {
  const checked = `Checked ${counted(conversations, 'conversation')} of ${counted(computers, 'computer')}, ${sized(bytes)}.`
  return [remarks.some(({ severity }) => severity === 'fault') ? checked : `${checked} The backup is sound.`]
}

export function ofPruning({ removed, freedBytes }: PruneResult, dryRun: boolean | undefined): string[] {
  const count = counted(removed.length, 'conversation')
  const what =
    removed.length === 0
      ? 'This computer’s backup has no deleted conversation'
      : `${dryRun ? 'Would remove' : 'Removed'} what this computer’s backup kept of ${count}`
  return [`${what}.${freedBytes > 0 ? ` ${sized(freedBytes)} freed.` : ''}`, ...removed.map(keptLine)]
}
