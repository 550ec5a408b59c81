import { reasonsOf, type Wording } from '@dsh-housekeeping/core/wording'

export const BACKUP_WORDING = {
  'backup-none': {
    en: 'There is no backup in {folder}. Choose the folder that you backed up to, or wait until it has synced.',
    zh: '{folder} 中没有备份。请选择备份时使用的文件夹，或等待同步完成。',
  },
  'backup-none-own': {
    en: 'This computer has no backup in {folder}. A backup is pruned on the computer that wrote it.',
    zh: '{folder} 中没有这台电脑的备份。只能在写入备份的那台电脑上清理它。',
  },
  'backup-no-folder-chosen': { en: 'Choose a backup folder first.', zh: '请先选择备份文件夹。' },
  'backup-folder-relative': {
    en: '{folder} is not a full path. Give the full path of the folder.',
    zh: '{folder} 不是完整路径。请填写文件夹的完整路径。',
  },
  'backup-folder-missing': {
    en: 'There is no folder {folder}. Connect its disk, or choose another folder.',
    zh: '文件夹 {folder} 不存在。请连接它所在的磁盘，或选择其他文件夹。',
  },
  'backup-inside-home': {
    en: '{folder} is inside the DSH home, and would be lost with it. Choose a folder elsewhere.',
    zh: '{folder} 位于 DSH 主目录内，会随主目录一起丢失。请选择其他位置的文件夹。',
  },
  'backup-no-home': {
    en: '{home} is no DSH home: it has no sessions or storages folder. Name the right one with --home.',
    zh: '{home} 不是 DSH 主目录：其中没有 sessions 或 storages 文件夹。请用 --home 指定正确的目录。',
  },
  'backup-needs-dsh': {
    en: 'Only DSH itself can read these conversations, because of {path}. Start DSH and back up from its Settings.',
    zh: '由于 {path}，只有 DSH 自己能读取这些会话。请启动 DSH，在“设置”中备份。',
  },
  'backup-busy': {
    en: 'Another backup of this computer is still writing to the folder. Try again when it has finished.',
    zh: '这台电脑的另一次备份仍在写入该文件夹。请等它完成后重试。',
  },
  'backup-newer': {
    en: '{path} has backup format {version}, from a newer release. Update session-migrator.',
    zh: '{path} 的备份格式为 {version}，来自更新的版本。请更新 session-migrator。',
  },
  'backup-no-state': {
    en: '{path} has no readable list of its conversations. Wait until it has synced, or back up again on that computer.',
    zh: '{path} 中没有可读的会话清单。请等待同步完成，或在那台电脑上重新备份。',
  },
  'backup-behind': {
    en: 'The newest backup of {computer} is incomplete, so the one before it is used. Wait until the folder has synced, or back up again on that computer.',
    zh: '{computer} 的最新备份不完整，因此使用之前的一份。请等待文件夹同步完成，或在那台电脑上重新备份。',
  },
  'backup-incomplete': {
    en: 'Files of the backup of {computer} are missing or cut short. Wait until the folder has synced, or back up again on that computer.',
    zh: '{computer} 的备份中有文件缺失或不完整。请等待文件夹同步完成，或在那台电脑上重新备份。',
  },
  'backup-piece-missing': {
    en: '{path} is missing or cut short. Wait until the folder has synced, or back up again on that computer.',
    zh: '{path} 缺失或不完整。请等待文件夹同步完成，或在那台电脑上重新备份。',
  },
  'backup-piece-damaged': {
    en: '{path} is damaged. Repair the backup on the computer that wrote it (backup --repair).',
    zh: '{path} 已损坏。请在写入它的那台电脑上修复备份（backup --repair）。',
  },
  'backup-kept-lost': {
    en: 'Its log is gone from this computer, though it was not deleted. The backup keeps it, and Restore brings it back.',
    zh: '它的日志已从这台电脑上消失，但并未被删除。备份仍保留着它，可通过“恢复”找回。',
  },
  'backup-kept-damaged': {
    en: 'Its log on this computer is damaged: {fault}. The backup keeps the last good copy. Restore that, or run dsh-registry-doctor --deep.',
    zh: '它在这台电脑上的日志已损坏：{fault}。备份保留着最后一份完好的副本。请恢复该副本，或运行 dsh-registry-doctor --deep。',
  },
  'backup-kept-shortened': {
    en: 'Its log on this computer has become shorter. The backup keeps the longer copy, and Restore brings it back.',
    zh: '它在这台电脑上的日志变短了。备份保留着较长的副本，可通过“恢复”找回。',
  },
  'backup-kept-diverged': {
    en: 'Its log on this computer lacks messages that it once had. The backup keeps both histories.',
    zh: '它在这台电脑上的日志缺少了一些原有的消息。备份保留着两份历史。',
  },
  'backup-never-sound': {
    en: 'Its log is damaged, and was backed up as it is: {fault}. Run dsh-registry-doctor --deep, then back up again.',
    zh: '它的日志已损坏，已按原样备份：{fault}。请运行 dsh-registry-doctor --deep，然后重新备份。',
  },
  'backup-left-out': {
    en: 'Its log could not be read, so the backup has nothing new of it. Back up again, and run dsh-registry-doctor if this stays. The cause: {fault}',
    zh: '无法读取它的日志，因此备份中没有它的新内容。请重新备份；如果仍然如此，请运行 dsh-registry-doctor。原因：{fault}',
  },
  'backup-changed-meanwhile': { en: 'it was replaced during the backup', zh: '它在备份期间被替换了' },
  'backup-other-header': { en: 'its first line is not its header', zh: '第一行不是它的日志头' },
  'backup-twin-left-out': {
    en: 'A second log with its id was not backed up: {path}. Run dsh-registry-doctor.',
    zh: '另一份同 id 的日志未备份：{path}。请运行 dsh-registry-doctor。',
  },
  'backup-attachments-missing': {
    en: 'Attachments that were already missing or damaged on the computer, and are not in the backup: {count}.',
    zh: '有 {count} 个附件在电脑上已缺失或损坏，不在备份中。',
  },
  'backup-list-unreadable': {
    en: '{path} cannot be read, so the backup keeps what it last had of it. Correct the file, then back up again.',
    zh: '无法读取 {path}，备份沿用了上次的内容。请更正该文件，然后重新备份。',
  },
  'backup-not-noted': {
    en: 'The backup is complete, but a permanent delete will not know of it: {cause}',
    zh: '备份已完成，但永久删除时无法得知它的存在：{cause}',
  },
  'backup-not-kept': {
    en: 'The backup holds nothing of {id} beyond what this computer has. Delete the conversation first, then prune.',
    zh: '备份中的 {id} 没有超出这台电脑现有的内容。请先删除该会话，再清理。',
  },
  'backup-prune-incomplete': {
    en: 'Nothing was pruned, because the backup is incomplete. Wait until the folder has synced, or back up again.',
    zh: '备份不完整，因此未清理任何内容。请等待文件夹同步完成，或重新备份。',
  },
} as const satisfies Wording

export const why = reasonsOf(BACKUP_WORDING)
