import type { Wording } from './reason.ts'

export const REQUEST_WORDING = {
  'outcome-unknown': {
    en: 'DSH stopped, or never got the request. Nothing is left half done, but see what has changed before you try again.',
    zh: 'DSH 已停止运行，或没有收到请求。不会有操作只完成一半，但请先查看哪些内容已更改，再重试。',
  },
  'did-not-start': {
    en: '{plugin} did not start. Restart DSH; if it stays so, install the plugin again. {cause}',
    zh: '{plugin} 未能启动。请重启 DSH；如果问题依旧，请重新安装该插件。{cause}',
  },
  'on-screen': {
    en: 'This conversation is open in a DSH window. Switch to another one there, then try again.',
    zh: '该会话正在某个 DSH 窗口中打开。请在那里切换到其他会话，然后重试。',
  },
  'changed-since': {
    en: 'This conversation changed after it was shown, so it was kept. Look at it again first.',
    zh: '该会话在显示之后发生了变化，因此已保留。请先重新查看。',
  },
} as const satisfies Wording
