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
