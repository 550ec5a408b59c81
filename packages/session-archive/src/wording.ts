import { reasonsOf, type Wording } from '@dsh-housekeeping/core/wording'

export const WORDING = {
  'not-in-trash': {
    en: '{id} is not in the trash. Reload the list.',
    zh: '{id} 不在回收站中。请重新加载列表。',
  },
  'trash-item-damaged': {
    en: '{path} has a missing or damaged manifest.json. Its logs are in that folder. It was left alone.',
    zh: '{path} 的 manifest.json 缺失或已损坏。其日志仍在该文件夹中，未作任何更改。',
  },
  'settings-newer': {
    en: 'A newer release wrote {path}, so it was left alone. Update the plugin.',
    zh: '{path} 由较新版本写入，因此未作更改。请更新插件。',
  },
} as const satisfies Wording

export const because = reasonsOf(WORDING)
