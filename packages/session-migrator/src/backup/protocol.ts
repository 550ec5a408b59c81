// What the backup's routes take and give. The browser half imports this file, so it imports nothing of the host's.
import { change, declareRoutes, get, post, type Nothing } from '@dsh-housekeeping/core/wire'
import type { Reason } from '@dsh-housekeeping/core/wording'

export const BACKUP_ROUTES = declareRoutes({
  'backup-status': get<Nothing, BackupStatus>(),
  'backup-settings': change<BackupSettings, BackupStatus>(),
  backup: change<{ folder?: string | undefined; repair?: boolean | undefined }, BackupResult>(),
  'backup-list': post<InFolder, BackupListing>(),
  'backup-verify': post<InFolder, Verification>(),
  'backup-prune': change<InFolder & { sessionIds?: string[] | undefined; dryRun?: boolean | undefined }, PruneResult>(),
})

/** Why the backup has a conversation that the home lacks, or more of it. */
export const KEPT = ['deleted', 'trashed', 'lost', 'damaged', 'shortened'] as const
/** `diverged`: the home's log was cut and then continued, and the earlier history is kept beside it. */
export type Kept = (typeof KEPT)[number] | 'diverged'

/** The folder of the settings, when it is absent. */
interface InFolder {
  folder?: string | undefined
}

export interface BackupSettings {
  folder?: string | undefined
  daily?: boolean | undefined
}

/** Something that a backup could not take as it is in the home, or that it cannot give back. */
export interface Remark {
  /** `fault` needs the user's attention; a `note` says what the home itself no longer has. */
  severity: 'fault' | 'note'
  sessionId?: string | undefined
  title?: string | undefined
  /** It concerns one of that conversation's subagents. */
  ofSubagent?: boolean | undefined
  reason: Reason
}

export interface BackupResult {
  folder: string
  /** How many of the home's conversations the backup has now. */
  conversations: number
  /** How many of them were new or had grown. */
  copied: number
  /** What was added to the folder. */
  bytes: number
  remarks: Remark[]
}

export interface BackupStatus {
  folder?: string | undefined
  daily: boolean
  running: boolean
  lastSuccess?: (BackupResult & { at: number; moreRemarks: number }) | undefined
  /** Only if no backup has succeeded since. */
  lastFailure?: { at: number; code: string; reason: Reason } | undefined
}

export interface KeptConversation {
  sessionId: string
  title?: string | undefined
  kept: Kept
  bytes: number
  updatedAt: number
}

export interface ComputerSummary {
  id: string
  name: string
  isThis: boolean
  savedAt: string
  /** A newer state has not arrived in full. */
  behind: boolean
  conversations: number
  workspaces: number
  /** Of all its files. */
  bytes: number
  kept: KeptConversation[]
}

export interface BackupListing {
  computers: ComputerSummary[]
  remarks: Remark[]
}

export interface Verification {
  computers: number
  conversations: number
  bytes: number
  remarks: Remark[]
}

export interface PruneResult {
  removed: KeptConversation[]
  freedBytes: number
}
