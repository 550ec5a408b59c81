import type { Wording } from './reason.ts'

export const OPERATION_WORDING = {
  'change-unfinished': {
    en: 'An earlier change to this conversation is unfinished ({path}). Restart DSH, or stop it and run dsh-registry-doctor --fix.',
    zh: '此会话有一项更改尚未完成（{path}）。请重启 DSH，或停止 DSH 后运行 dsh-registry-doctor --fix。',
  },
  'change-newer': {
    en: 'A newer plugin has an unfinished change that may involve this conversation ({path}). Update all the housekeeping plugins and restart DSH.',
    zh: '较新版本的插件有一项未完成的更改，可能涉及此会话（{path}）。请更新所有 housekeeping 插件并重启 DSH。',
  },
  'change-damaged': {
    en: 'The record of an unfinished change is damaged, so it may involve any conversation ({path}). Move that file elsewhere, then stop DSH and run dsh-registry-doctor.',
    zh: '一项未完成更改的记录已损坏，因此可能涉及任何会话（{path}）。请将该文件移到别处，然后停止 DSH 并运行 dsh-registry-doctor。',
  },
  'record-newer': {
    en: 'A newer plugin has recorded a change to this conversation ({path}), so nothing was undone. Update all the housekeeping plugins and try again.',
    zh: '较新版本的插件记录了对此会话的更改（{path}），因此没有撤销任何内容。请更新所有 housekeeping 插件后重试。',
  },
  'files-remain': {
    en: 'The conversation is out of DSH, but some of its files remain. {cause} Restarting DSH then finishes the job.',
    zh: '会话已从 DSH 中移除，但仍有部分文件残留。{cause}之后重启 DSH 即可完成。',
  },
  'kept-in-use': {
    en: '{cause} The new conversation was already in use, so it was kept.',
    zh: '{cause}新会话已在使用中，因此被保留。',
  },
  'all-kept-in-use': {
    en: '{cause} One of the conversations was already in use in its new place, so all are there now.',
    zh: '{cause}其中一个会话已在新位置被使用，因此所有会话现在都在新位置。',
  },
  'original-not-whole': {
    en: 'The original, or one of its subagents, is no longer stored whole, so the copy is kept. Move the copy back instead.',
    zh: '原会话或其某个子代理已不完整，因此保留了副本。请改为将副本移回。',
  },
  'copy-continued': {
    en: 'The conversation has new messages, which Undo would lose. It was kept.',
    zh: '会话有新消息，撤销会丢失这些消息，因此已保留该会话。',
  },
  'undo-not-on-record': {
    en: 'This is not on record: it was undone already, or is too old to undo.',
    zh: '没有这项操作的记录：它已被撤销，或因时间太久而无法撤销。',
  },
  'trash-item-newer': {
    en: 'A newer release put this conversation in the trash ({path}), so nothing of it was changed. Update all the housekeeping plugins and try again.',
    zh: '此会话由较新版本的插件放入回收站（{path}），因此未作任何更改。请更新所有 housekeeping 插件后重试。',
  },
} as const satisfies Wording
