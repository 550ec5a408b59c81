import type { Wording } from './reason.ts'

export const SYSTEM_WORDING = {
  'disk-full': {
    en: 'The disk is full ({call}). Free some space and try again.',
    zh: '磁盘已满（{call}）。请释放一些空间后重试。',
  },
  'no-permission': {
    en: 'DSH is not allowed to use a file ({call}). Correct its permissions and try again.',
    zh: 'DSH 无权使用某个文件（{call}）。请更正权限后重试。',
  },
  'file-in-use': {
    en: 'Another program is using a file ({call}). Close it and try again.',
    zh: '另一个程序正在使用某个文件（{call}）。请关闭它后重试。',
  },
  'file-held-or-closed': {
    en: 'Another program is using a file, or DSH is not allowed to change it ({call}). Close that program or correct the permissions, and try again.',
    zh: '另一个程序正在使用某个文件，或 DSH 无权更改它（{call}）。请关闭该程序或更正权限后重试。',
  },
  'file-missing': {
    en: 'A file or folder is missing ({call}). Put it back and try again.',
    zh: '缺少某个文件或文件夹（{call}）。请放回后重试。',
  },
  'disk-fault': {
    en: 'The system refused a file operation ({call}). Check the disk and try again.',
    zh: '系统拒绝了一次文件操作（{call}）。请检查磁盘后重试。',
  },
  // DSH and libraries throw English prose that no wording can foresee.
  unexpected: {
    en: '{text}. Remove the cause and try again.',
    zh: '发生了意外错误，原因见 DSH 的终端输出。请排除原因后重试。',
  },
} as const satisfies Wording
