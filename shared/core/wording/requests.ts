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
  'left-copies': {
    en: 'Other conversations still hold its earlier messages ({count}), such as the original of a move.',
    zh: '另有 {count} 个会话（例如移动前的原会话）仍含有其较早的消息。',
  },
  'left-backup': {
    en: 'The backup in {path} still has a copy.',
    zh: '{path} 中的备份仍保留着一份副本。',
  },
  'left-in-use': {
    en: 'Attachments and tool output that other conversations use were kept ({count}).',
    zh: '其他会话仍在使用的 {count} 个附件或工具输出已保留。',
  },
  'left-arriving': {
    en: 'Attachments that a new message may be about to use were kept for now ({count}). They are erased once it is certain that none does.',
    zh: '{count} 个附件可能即将被新消息使用，已暂时保留；确认无人使用后将自动清除。',
  },
  'left-unsure': {
    en: 'Attachments and tool output were kept ({count}), because {path} cannot be read and may use them. Repair or delete that conversation, and they are erased at the next start.',
    zh: '{path} 无法读取，可能仍在使用 {count} 个附件或工具输出，因此已保留。请修复或删除那个会话，它们将在下次启动时清除。',
  },
  'left-stuck': {
    en: 'Some attachments or tool output could not be erased ({count}). DSH printed the cause, and it is tried again.',
    zh: '有 {count} 个附件或工具输出未能清除。原因见 DSH 的终端输出，稍后将自动重试。',
  },
  'left-unnamed': {
    en: 'Its log was damaged, so attachments that only the damaged part named may remain.',
    zh: '其日志已损坏，仅在损坏部分中提到的附件可能仍有残留。',
  },
  'left-damaged': {
    en: 'The damaged log {id} may be a subagent of it, and was kept. Delete that one too, or repair it first.',
    zh: '已损坏的日志 {id} 可能是它的子代理，因此已保留。请将其一并删除，或先行修复。',
  },
  'left-ratings': {
    en: '{path}, which DSH 0.1 left, is damaged and may still have its rating notes. This DSH does not use it, so you can remove it.',
    zh: 'DSH 0.1 留下的 {path} 已损坏，其中可能仍有该会话的评分备注。当前的 DSH 不使用该文件，可以将其删除。',
  },
  'left-fragment': {
    en: '{path}, which a repair set aside, has some of its messages among others, and was kept.',
    zh: '修复时另存的 {path} 中既有该会话的消息也有其他消息，因此已保留。',
  },
  'left-unfinished': {
    en: 'Its attachments and tool output have not all been erased. {cause} Restarting DSH then finishes the job.',
    zh: '其附件和工具输出尚未全部清除。{cause}之后重启 DSH 即可完成。',
  },
} as const satisfies Wording
