import { reasonsOf, type Wording } from '@dsh-housekeeping/core/wording'

export const WORDING = {
  'not-in-trash': {
    en: 'This conversation is no longer in the trash.',
    zh: '该会话已不在回收站中。',
  },
  'trash-item-damaged': {
    en: '{path} has a missing or damaged manifest.json. Its logs are in that folder. It was left alone.',
    zh: '{path} 的 manifest.json 缺失或已损坏。其日志仍在该文件夹中，未作任何更改。',
  },
  'settings-newer': {
    en: 'A newer release wrote {path}, so it was left alone. Update the plugin.',
    zh: '{path} 由较新版本写入，因此未作更改。请更新插件。',
  },
  'files-remain': {
    en: 'Some files remain in {path}. DSH printed the cause; remove it and restart DSH to finish.',
    zh: '{path} 中仍有文件未能清除。原因见 DSH 的终端输出；请排除后重启 DSH 以完成清理。',
  },
  'newer-dsh': {
    en: 'A newer DSH wrote {id}, in format {version}. Restore it from that DSH.',
    zh: '{id} 由更新的 DSH 以格式 {version} 写入。请在那个 DSH 中恢复。',
  },
  'no-longer-idle': {
    en: 'This conversation has just been opened or pinned, so it was not archived.',
    zh: '该会话刚刚被打开或置顶，因此未归档。',
  },
  'unused-unsure': {
    en: 'No readable conversation uses some attachments ({count}), but {path} cannot be read and may. Repair or delete that conversation first.',
    zh: '有 {count} 个附件未被任何可读取的会话使用，但 {path} 无法读取，可能仍在使用它们。请先修复或删除那个会话。',
  },
  'no-preview': {
    en: 'No image of that id is stored, or it is too large to preview.',
    zh: '没有该 ID 的图片，或图片过大，无法预览。',
  },
} as const satisfies Wording

export const because = reasonsOf(WORDING)
