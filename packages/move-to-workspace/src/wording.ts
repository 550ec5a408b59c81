import { reasonsOf, type Wording } from '@dsh-housekeeping/core/wording'

export const WORDING = {
  'moved-again': {
    en: 'The conversation has been moved again since. Undo that move first.',
    zh: '此会话之后又被移动过。请先撤销那次移动。',
  },
  'former-folder-missing': {
    en: 'The folder {path} does not exist. Bring it back, then try again.',
    zh: '文件夹 {path} 不存在。请恢复该文件夹后重试。',
  },
  'not-attached': {
    en: 'DSH did not attach the conversation. {cause}',
    zh: 'DSH 未能将会话加入工作区。{cause}',
  },
  'no-workspace-there': {
    en: '{path} cannot be a workspace. Check that it is a folder, then plan again.',
    zh: '{path} 无法作为工作区。请确认它是文件夹，然后重新生成方案。',
  },
  'no-folder-there': {
    en: 'There is no folder at {path}. Check the path, or choose another folder.',
    zh: '{path} 处没有文件夹。请检查路径，或另选一个文件夹。',
  },
  'moved-meanwhile': {
    en: 'It has been moved to {path} in the meantime, so it stays there.',
    zh: '它已在此期间被移动到 {path}，因此留在那里。',
  },
  'same-folder': {
    en: 'The workspace uses {path} already. Choose another folder.',
    zh: '该工作区已在使用 {path}。请另选一个文件夹。',
  },
  'folder-in-use': {
    en: 'The folder {path} is in use, so nothing is stranded. To leave it all the same, use “Change folder…”, or send evenIfPresent.',
    zh: '文件夹 {path} 仍在使用，无需重新连接。如仍要更换，请使用“更改文件夹…”。',
  },
  'folder-taken': {
    en: '{path} is the workspace “{workspace}” already. Choose this folder by itself to merge the two.',
    zh: '{path} 已是工作区“{workspace}”。如要合并，请单独选择此文件夹。',
  },
  'nothing-under': {
    en: 'No workspace or conversation has a folder in {path}. Check the path.',
    zh: '没有工作区或会话使用 {path} 中的文件夹。请检查路径。',
  },
  'still-working': {
    en: 'Still at work: {names}. Wait for that to finish, or stop it, then try again.',
    zh: '仍在工作的会话：{names}。请等待其完成或将其停止，然后重试。',
  },
  'some-left-behind': {
    en: '{left} of {total} conversations still use {path}. Remove the cause and try again to finish.',
    zh: '{total} 个会话中有 {left} 个仍在使用 {path}。请排除原因后重试以完成。',
  },
  'groups-left-behind': {
    en: 'The conversations have moved, but workspace groups still use {path}: their file is damaged or cannot be written. Put that right, then try again to finish.',
    zh: '会话已移动，但工作区组仍在使用 {path}：工作区组文件已损坏或无法写入。请修复后重试以完成。',
  },
  'reconnected-again': {
    en: 'The folder {path} has been changed again since. Undo that first.',
    zh: '文件夹 {path} 之后又被更改过。请先撤销那次更改。',
  },
  'log-too-new': {
    en: 'This conversation is stored in format v{version}, which this plugin cannot rewrite. Update the plugin.',
    zh: '该会话以 v{version} 格式保存，本插件无法改写。请更新插件。',
  },
  'reconnect-record': {
    en: '{path} is damaged, or a newer release wrote it. Update the plugin, or remove that file, which holds only the order of the conversations.',
    zh: '{path} 已损坏，或由更新的版本写入。请更新插件，或删除该文件；其中只记录了会话的顺序。',
  },
} as const satisfies Wording

export const because = reasonsOf(WORDING)
