import type { Wording } from './reason.ts'

export const HOST_WORDING = {
  'no-files': {
    en: 'This DSH does not keep one file per conversation, so a stored conversation cannot be removed or relocated.',
    zh: '此 DSH 不为每个会话单独保存文件，因此无法移除已保存的会话或更改其位置。',
  },
  'no-unarchive': {
    en: 'This version of DSH offers no way to unarchive a conversation. Update the plugin or DSH.',
    zh: '此版本的 DSH 无法取消归档。请更新插件或 DSH。',
  },
  'no-relocation': {
    en: 'This version of DSH offers no way to give a conversation another folder. Update the plugin or DSH.',
    zh: '此版本的 DSH 无法更改会话的文件夹。请更新插件或 DSH。',
  },
} as const satisfies Wording
