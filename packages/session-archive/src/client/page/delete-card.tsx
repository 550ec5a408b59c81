import { DeleteCard, useReply } from '@dsh-housekeeping/ui'
import { ROUTES, type TrashRow } from '../../protocol.ts'
import { isTrashed, logPathsOf, queryFor, type ShelvedConversation } from '../entries.ts'

interface ConfirmDeleteProps {
  entries: readonly ShelvedConversation[]
  /** Deleting a stored conversation takes its earlier copies in the trash too. */
  trashed?: readonly TrashRow[]
  question?: string
  onConfirm: () => void
  onCancel: () => void
}

export function ConfirmDelete({ entries, trashed = [], ...card }: ConfirmDeleteProps) {
  const first = entries.find(({ subagents }) => subagents > 0)
  const { reply } = useReply(ROUTES.subagents, first ? queryFor(first) : { id: '' }, { paused: !first })
  const storedIds = new Set(entries.filter((entry) => !isTrashed(entry)).map(({ id }) => id))
  return (
    <DeleteCard
      {...card}
      conversations={entries.map((entry) => ({ ...entry, paths: logPathsOf(entry) }))}
      subagentNames={reply?.ok ? reply.subagents.map(({ id, title }) => title ?? id) : []}
      trashed={trashed.filter(({ id }) => storedIds.has(id)).length}
    />
  )
}
