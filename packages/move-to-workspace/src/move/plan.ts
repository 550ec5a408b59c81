import { Refusal } from '@dsh-housekeeping/core/base'
import { stillActive, unsupported, type Tree } from '@dsh-housekeeping/core/host'
import { NEWEST_FORMAT } from '@dsh-housekeeping/core/session-log'
import type { Activity } from '@dsh-housekeeping/core/wire'
import { because } from '../wording.ts'

/** A conversation as it stands: all that the plan depends on. */
export interface Conversation {
  tree: Tree
  /** The recorded folder, resolved where it still exists. */
  folder: string | undefined
  workspaceId: string | null
  archived: boolean
  pinned: boolean
  blank: boolean
  activity: Activity[]
}

export interface Destination {
  id: string
  path: string
}

/** The conversation as it will be when its work has ended. */
export const onceIdle = (conversation: Conversation): Conversation => ({
  ...conversation,
  blank: conversation.blank && conversation.activity.length === 0,
  activity: [],
})

/** Refuses a conversation that cannot move anywhere. */
export function assertMovable(conversation: Conversation): asserts conversation is Conversation & { folder: string } {
  if (conversation.archived) {
    throw new Refusal(409, 'already-archived', 'This conversation is archived. Restore it first, then move it.')
  }
  if (conversation.folder === undefined) {
    throw new Refusal(
      400,
      'no-origin',
      'This conversation has no recorded folder, so DSH cannot place it in a workspace. Start a new one there.',
    )
  }
  if (conversation.activity.length > 0) throw stillActive(conversation.activity)
  if (conversation.blank) {
    throw new Refusal(
      409,
      'blank-session',
      'This conversation has no messages yet. Start a new one in the other workspace instead.',
    )
  }
}

export function assertRewritable(tree: Tree): void {
  const newest = Math.max(...tree.map(({ header }) => header.version))
  if (newest > NEWEST_FORMAT) throw unsupported(because('log-too-new', { version: newest }))
}

/** DSH groups by the folder in a log's header, so only a conversation that is there already can simply be attached. */
export function planMove(conversation: Conversation, destination: Destination): 'attach' | 'move' {
  assertMovable(conversation)
  if (conversation.workspaceId === destination.id) {
    throw new Refusal(409, 'same-workspace', 'The conversation is already in this workspace. Choose another one.')
  }
  return conversation.folder === destination.path ? 'attach' : 'move'
}
