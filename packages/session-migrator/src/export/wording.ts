import { reasonsOf, type Wording } from '@dsh-housekeeping/core/wording'

export const EXPORT_WORDING = {
  'export-no-workspace': {
    en: 'There is no workspace {id}. Choose another one.',
    zh: '工作区 {id} 不存在。请选择其他工作区。',
  },
  'export-nothing': { en: 'There is no conversation to export.', zh: '没有可导出的会话。' },
  'export-too-large': {
    en: '{id} alone is too large for a ZIP. Copy its folders from the store.',
    zh: '仅 {id} 一个会话就超出了 ZIP 的容量。请直接从存储目录复制它的文件夹。',
  },
  'export-flawed': {
    en: 'This DSH would not import {id}: {fault}. Check it with dsh-registry-doctor --deep.',
    zh: '此 DSH 无法导入 {id}：{fault}。请用 dsh-registry-doctor --deep 检查。',
  },
  'export-expired': { en: 'This export is no longer kept. Start it again.', zh: '这次导出已过期。请重新导出。' },
} as const satisfies Wording

export const why = reasonsOf(EXPORT_WORDING)
