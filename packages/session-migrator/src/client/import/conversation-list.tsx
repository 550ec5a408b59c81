import {
  allOf,
  Checkbox,
  ConversationList,
  counted,
  formatBytes,
  formatDate,
  ListRow,
  Remark,
  Tag,
  toggled,
  usePlugin,
} from '@dsh-housekeeping/ui'
import type { ConversationPreview } from '../../protocol.ts'
import type { Key } from '../locales.ts'
import { own } from '../look.ts'
import { Remarks } from './remarks.tsx'

interface IncomingListProps {
  conversations: readonly ConversationPreview[]
  ticked: ReadonlySet<string>
  onTick: (ticked: Set<string>) => void
  /** Source folders that have no workspace yet. */
  unmapped: ReadonlySet<string>
  disabled: boolean
}

/** A log can claim a time that no calendar has. */
const dateOf = (time: number) => (Number.isNaN(new Date(time).getTime()) ? '?' : formatDate(time))

export const keyOf = ({ key }: { key: string }): string => key

const isSound = ({ problem }: ConversationPreview) => !problem

export function IncomingList({ conversations, ticked, onTick, unmapped, disabled }: IncomingListProps) {
  const { t } = usePlugin<Key>()
  const repeats = conversations.filter(({ alreadyHere }) => alreadyHere).map(keyOf)

  function details({
    createdAt,
    updatedAt,
    turns,
    bytes,
    subagents,
    attachments,
    fork,
    archived,
  }: ConversationPreview) {
    const sameDay = new Date(createdAt).toDateString() === new Date(updatedAt).toDateString()
    return [
      (sameDay ? [updatedAt] : [createdAt, updatedAt]).map((time) => dateOf(time)).join(' – '),
      counted(t, 'turn', turns),
      formatBytes(bytes),
      ...(subagents > 0 ? [counted(t, 'subagent', subagents)] : []),
      ...(attachments > 0 ? [counted(t, 'attachment', attachments)] : []),
      ...(fork ? [t('tag.fork')] : []),
      ...(archived ? [t('tag.archived')] : []),
    ].join(' · ')
  }

  function row(conversation: ConversationPreview) {
    const { key, folder, problem, alreadyHere, missing, adjustments } = conversation
    return {
      title: conversation.title ?? (problem ? conversation.id : t('untitled')),
      detail: problem ? undefined : details(conversation),
      after: alreadyHere && <Tag>{t(`tag.${alreadyHere}`)}</Tag>,
      children: (
        <>
          <Remarks missing={missing} adjustments={adjustments} problem={problem} />
          {!problem && ticked.has(key) && unmapped.has(folder) && <Remark>{t('remark.unmapped')}</Remark>}
        </>
      ),
    }
  }

  return (
    <div className={own('fixed')}>
      {conversations.length === 1 ? (
        <ListRow {...row(conversations[0]!)} />
      ) : (
        <ConversationList
          {...{ label: t('conversations'), items: conversations, itemKey: keyOf, ticked, onTick, disabled }}
          canTick={isSound}
          maxHeight="30vh"
          summary={({ length }) => t('chosen', { chosen: length, total: conversations.length })}
        >
          {row}
        </ConversationList>
      )}
      {repeats.length > 0 && (
        <div className={own('option')}>
          <Checkbox
            label={t('import.skipExisting')}
            checked={allOf(repeats.filter((key) => !ticked.has(key)).length, repeats.length)}
            disabled={disabled}
            onChange={(skip) => onTick(toggled(ticked, repeats, !skip))}
          />
        </div>
      )}
    </div>
  )
}
