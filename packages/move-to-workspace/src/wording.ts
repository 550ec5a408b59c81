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
} as const satisfies Wording

export const because = reasonsOf(WORDING)
