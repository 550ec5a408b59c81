import type { CommonCode } from '@dsh-housekeeping/core/http/wire'
import type { MoveCode, UndoCode } from '../protocol.ts'

const errors = {
  'error.no-origin':
    'This conversation records no folder, so it cannot be moved. Start a new one in the workspace you want.',
  'error.already-archived': 'This conversation is archived. If it was just moved, look for it in its new workspace.',
  'error.blank-session': 'This conversation has no messages yet. Start a new one in the workspace you want.',
  'error.same-workspace': 'The conversation is already in this workspace. Choose another one.',
  'error.source-changed': 'The conversation changed while it was being copied, so it stayed where it is. Try again.',
  'error.move-failed': 'The conversation stayed where it is. {detail}',
  'error.undo-unknown': 'This move can no longer be undone. You can move the conversation back instead.',
  'error.original-missing':
    'The original is no longer stored whole, so the moved conversation stays. You can move it back instead.',
  'error.copy-changed':
    'The conversation has continued since the move, and undoing would lose that. You can move it back instead.',
  'error.undo-failed': 'The move was not undone. {detail}',
} satisfies Record<`error.${Exclude<MoveCode | UndoCode, CommonCode>}`, string>

const en = {
  ...errors,
  'move.action': 'Move to workspace…',
  'move.title': 'Move to workspace',
  'move.description': 'Choose where “{title}” continues.',
  'move.confirm': 'Move',
  'move.checking': 'Checking the conversation…',
  'move.history': 'Its history ({size}) is copied, and the original is archived. Project files stay where they are.',
  'move.historyAndSubagent':
    'Its history and 1 subagent ({size}) are copied, and the original is archived. Project files stay where they are.',
  'move.historyAndSubagents':
    'Its history and {count} subagents ({size}) are copied, and the original is archived. Project files stay where they are.',
  'move.inPlace':
    'The conversation already runs in this folder, so it joins “{workspace}” as it is. Nothing is copied or archived.',
  'move.pinned': 'It stays pinned.',
  'move.copying': 'Copying the conversation…',
  'move.attaching': 'Adding it to the workspace…',
  'move.done': 'Moved “{title}” to “{workspace}”.',
  'move.open': 'Open',
  'move.undone': '“{title}” is back where it was.',
}

export type Key = keyof typeof en

const zh: Record<Key, string> = {
  'error.no-origin': '该会话没有记录文件夹，无法移动。请在目标工作区中新建会话。',
  'error.already-archived': '该会话已归档。如果刚刚移动过，请到新的工作区中查找。',
  'error.blank-session': '该会话还没有消息。请直接在目标工作区中新建会话。',
  'error.same-workspace': '该会话已在此工作区中。请选择其他工作区。',
  'error.source-changed': '会话在复制期间发生了变化，因此仍留在原处。请重试。',
  'error.move-failed': '移动失败，会话仍在原处。请排除原因后重试。详情：{detail}',
  'error.undo-unknown': '此次移动已无法撤销。你可以把会话再移回去。',
  'error.original-missing': '原会话已不完整，因此保留移动后的会话。你可以把它再移回去。',
  'error.copy-changed': '会话在移动后有了新内容，撤销会将其丢失。你可以把它再移回去。',
  'error.undo-failed': '无法撤销此次移动，没有丢失任何内容。请排除原因后重试。详情：{detail}',
  'move.action': '移动到工作区…',
  'move.title': '移动到工作区',
  'move.description': '选择“{title}”要在哪里继续。',
  'move.confirm': '移动',
  'move.checking': '正在检查会话…',
  'move.history': '将复制历史记录（{size}）并归档原会话。项目文件保持不动。',
  'move.historyAndSubagent': '将复制历史记录和 1 个子代理（{size}）并归档原会话。项目文件保持不动。',
  'move.historyAndSubagents': '将复制历史记录和 {count} 个子代理（{size}）并归档原会话。项目文件保持不动。',
  'move.inPlace': '该会话本就在此文件夹中运行，将直接加入“{workspace}”，不会复制或归档。',
  'move.pinned': '置顶状态会保留。',
  'move.copying': '正在复制会话…',
  'move.attaching': '正在加入工作区…',
  'move.done': '已将“{title}”移动到“{workspace}”。',
  'move.open': '打开',
  'move.undone': '“{title}”已回到原处。',
}

export const messages = { en, zh }
