import { allOf, Checkbox, formatBytes, formatDate, usePlugin, VirtualList } from '@dsh-housekeeping/ui'
import type { ConversationPreview } from '../../protocol.ts'
import { Item, Remark, Tag } from '../item.tsx'
import type { Key } from '../locales.ts'
import { own } from '../look.ts'
import { counted } from '../wording.ts'
import { Remarks } from './remarks.tsx'

interface ConversationListProps {
  conversations: readonly ConversationPreview[]
  skipped: ReadonlySet<string>
  onSkip: (keys: string[], skip: boolean) => void
  /** Source folders that have no workspace yet. */
  unmapped: ReadonlySet<string>
  disabled: boolean
}

/** A log can claim a time that no calendar has. */
const dateOf = (time: number) => (Number.isNaN(new Date(time).getTime()) ? '?' : formatDate(time))

export const keyOf = ({ key }: { key: string }): string => key

export function ConversationList({ conversations, skipped, onSkip, unmapped, disabled }: ConversationListProps) {
  const { t } = usePlugin<Key>()
  const sound = conversations.filter(({ problem }) => !problem).map(keyOf)
  const repeats = conversations.filter(({ alreadyHere }) => alreadyHere).map(keyOf)
  const chosen = sound.filter((key) => !skipped.has(key))
  const several = conversations.length > 1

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
    const title = conversation.title ?? (problem ? conversation.id : t('untitled'))
    const isChosen = !problem && !skipped.has(key)
    const box = (
      <Checkbox
        hideLabel
        label={title}
        checked={isChosen}
        disabled={disabled || problem !== undefined}
        onChange={(checked) => onSkip([key], !checked)}
      />
    )
    return (
      <Item
        title={title}
        detail={problem ? undefined : details(conversation)}
        before={several && box}
        after={alreadyHere && <Tag>{t(`tag.${alreadyHere}`)}</Tag>}
      >
        <Remarks missing={missing} adjustments={adjustments} problem={problem} />
        {isChosen && unmapped.has(folder) && <Remark>{t('remark.unmapped')}</Remark>}
      </Item>
    )
  }

  return (
    <div className={own('fixed')}>
      {several && (
        <div className={own('item')}>
          <Checkbox
            label={t('chosen', { chosen: chosen.length, total: conversations.length })}
            checked={allOf(chosen.length, sound.length)}
            disabled={disabled}
            onChange={(checked) => onSkip(sound, !checked)}
          />
        </div>
      )}
      <VirtualList label={t('conversations')} items={conversations} itemKey={keyOf} rowHeight={52} maxHeight="30vh">
        {row}
      </VirtualList>
      {repeats.length > 0 && (
        <div className={own('item')}>
          <Checkbox
            label={t('import.skipExisting')}
            checked={allOf(repeats.filter((key) => skipped.has(key)).length, repeats.length)}
            disabled={disabled}
            onChange={(checked) => onSkip(repeats, checked)}
          />
        </div>
      )}
    </div>
  )
}
