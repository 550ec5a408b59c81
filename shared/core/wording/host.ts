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
  'no-release': {
    en: 'DSH has this conversation loaded and this version offers no way to release it. Restart DSH and try again without opening it.',
    zh: 'DSH 已加载此会话，而此版本无法释放它。请重启 DSH，不要打开该会话，然后重试。',
  },
  'no-file-attachments': {
    en: 'This version of DSH stores no file attachments. Upgrade DSH.',
    zh: '此版本的 DSH 不保存文件附件。请升级 DSH。',
  },
  'service-not-started': {
    en: 'DSH has not started its {name} service. Wait a moment and try again; if it stays so, see what DSH printed at start-up.',
    zh: 'DSH 尚未启动 {name} 服务。请稍后重试；如果一直如此，请查看 DSH 启动时的输出。',
  },
  'owner-only': {
    en: 'Only the owner, from the DSH page itself or a local script, may do this.',
    zh: '只有所有者才能通过 DSH 页面或本机脚本执行此操作。',
  },
  'sign-in': {
    en: 'Sign in by opening the address that DSH printed, then try again.',
    zh: '请打开 DSH 输出的地址登录，然后重试。',
  },
  'no-such-workspace': {
    en: 'There is no workspace {id}. Choose another one.',
    zh: '工作区 {id} 不存在。请另选一个。',
  },
  'workspace-folder-gone': {
    en: 'The folder {path} does not exist. Bring it back or choose another workspace.',
    zh: '文件夹 {path} 不存在。请恢复它，或另选一个工作区。',
  },
  'folder-needed-back': {
    en: 'The folder {path} does not exist. Bring it back, then try again.',
    zh: '文件夹 {path} 不存在。请恢复该文件夹后重试。',
  },
  'no-such-conversation': {
    en: 'There is no conversation {id}. Reload the page and try again.',
    zh: '会话 {id} 不存在。请刷新页面后重试。',
  },
  'lone-subagent': {
    en: '{id} belongs to another conversation. Choose that conversation instead.',
    zh: '{id} 属于另一个会话。请改选那个会话。',
  },
  'log-of-unreadable': {
    en: 'The log of {id} cannot be read: {why}. Nothing was changed. Repair it with dsh-registry-doctor --deep, then try again.',
    zh: '无法读取 {id} 的日志：{why}。未做任何更改。请用 dsh-registry-doctor --deep 修复后重试。',
  },
  'log-misfiled': { en: '{path} holds the session {id}', zh: '{path} 中保存的是会话 {id}' },
  'home-locked': {
    en: 'Another move, import or repair is still running. Try again when it has finished.',
    zh: '另一项移动、导入或修复仍在进行。请等它完成后重试。',
  },
  'home-shared': {
    en: 'Another DSH ({process}) is running on the same data and would undo this change. Quit it, then try again. Quit the desktop app from the tray, or with ⌘Q.',
    zh: '另一个 DSH（{process}）正在使用同一份数据，会撤销此更改。请先退出它再重试。桌面应用需从托盘退出，或按 ⌘Q。',
  },
  'open-elsewhere': {
    en: 'Another DSH window or process has this conversation open. Close it there, then try again.',
    zh: '另一个 DSH 窗口或进程已打开此会话。请先在那里关闭，然后重试。',
  },
} as const satisfies Wording
