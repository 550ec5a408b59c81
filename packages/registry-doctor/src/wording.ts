// Text for the terminal and the page. The keys of FINDINGS are the stable codes.
import { reasonsOf, type Reason, type Wording } from '@dsh-housekeeping/core/wording'

export const SEVERITY_NAMES = { 'blocks-start': 'Blocks start', 'will-not-load': 'Will not load', notice: 'Notice' }

export const FINDINGS = {
  'registry-encoding': 'The workspace list starts with a byte order mark',
  'registry-unparsable': 'The workspace list is cut off or garbled',
  'registry-field': 'The workspace list has a missing or mistyped field',
  'registry-order': 'The order of workspaces does not match the workspaces',
  'registry-pending': 'A change to the workspace list is stuck',
  'duplicate-folder': 'A folder is registered twice',
  'two-owners': 'A conversation is listed twice in the workspaces',
  'folder-missing': 'A workspace’s folder is missing',
  'folder-linked': 'A workspace’s path now leads to another folder, so it looks empty',
  ungrouped: 'A conversation is not in its folder’s workspace',
  'log-missing': 'A workspace lists a conversation that has no log',
  'title-cache': 'The title cache is damaged',
  'title-missing': 'A conversation has no cached title',
  'log-misplaced': 'A log is not where its header says it belongs',
  'log-duplicate': 'A conversation is stored twice',
  'log-diverged': 'Two copies of a conversation went on differently',
  'log-encoding': 'A log is not compressed the way the store is',
  'log-framing': 'A log was saved or recompressed by another program',
  'log-header': 'A log’s header is damaged',
  'log-unreadable': 'A file named as a log holds no readable conversation',
  'log-empty': 'A log is empty',
  'header-field': 'DSH does not list a conversation whose header has a field that it does not know',
  'foreign-folder': 'A conversation’s folder is a path of another operating system',
  'stray-file': 'A stray file lies among the conversations',
  'nested-backup': 'A backup lies inside the store, where DSH does not look',
  'store-encoding': 'Most logs are not compressed the way DSH is set to',
  'store-sqlite': 'Conversations are in a SQLite store, which is not checked',
  'store-unknown': 'DSH is set to keep its data in a place that could not be worked out',
  'seq-repeated': 'A second writer repeated event numbers',
  'seq-gap': 'Events are missing from a log',
  'corrupt-frame': 'Part of a log does not decode',
  'invalid-row': 'A log has a row that DSH refuses',
  'message-shape': 'A message lacks its id or its source, or its content is malformed',
  'wrong-session': 'A log’s delivery records name another conversation',
  'fork-mark': 'A log’s header and its events disagree on whether it is a fork',
  'unknown-event': 'A log has an event type that DSH may not know',
  'attachment-missing': 'An attachment is missing or altered',
  'broken-text': 'A message has half a character, which the model’s API refuses',
  'broken-tool-call': 'A tool call is cut off or has no result, which the model’s API may refuse',
  'torn-tail': 'A log’s last write was cut short; DSH heals this itself',
  'settings-invalid': 'The settings file is malformed',
  'patch-invalid': 'A patch file is malformed',
  'credentials-invalid': 'DSH cannot read the credentials file',
  'credentials-open': 'Other users can read the credentials file',
  'profile-invalid': 'A profile’s package.json is malformed',
  'bundle-missing': 'A profile lists a plugin that is not installed',
  'storage-invalid': 'A file in storages is damaged',
  'members-hidden': 'A workspace’s folder was missing when DSH started, so its conversations are not shown in it',
  'call-id': 'A tool call’s id is empty, or is that of another',
  'preset-missing': 'A conversation’s preset is gone, so every prompt fails',
  'cannot-compact': 'A conversation works, but /compact will fail on it',
  'newer-format': 'A file is in a newer format and was left alone',
  'file-unreadable': 'A file or folder cannot be opened',
  'unfinished-operation': 'A move, import or delete was interrupted',
  'unknown-operation': 'An interrupted operation is damaged or from a newer release',
  'stranded-conversation': 'A conversation was left in the staging folder',
}

export const FIXES = {
  none: 'Nothing to do.',
  manual: 'This needs your attention; the doctor will not change it.',
  resave: 'Save it again as plain UTF-8.',
  salvage: 'Keep what can be read, and rebuild the rest from the logs.',
  'mend-field': 'Correct that field and keep the rest.',
  reorder: 'List each workspace once, keeping their order.',
  'clear-pending': 'Clear the marker and keep the workspace.',
  merge: 'Merge them onto the resolved path, with every conversation.',
  'one-owner': 'Keep it in the workspace of its own folder.',
  'drop-titles': 'Keep the sound titles. The plugin rebuilds the others.',
  refile: 'Put it where DSH expects it.',
  'set-aside': 'Set it aside in the backup.',
  'keep-fuller': 'Keep the copy that contains the other, and set this one aside.',
  'keep-both': 'Keep both, as two conversations.',
  reencode: 'Write the same rows as DSH would.',
  'rebuild-header': 'Rebuild the header and leave the history as it is.',
  'keep-loadable': 'Keep all that can be read, mark any gap, and set the rest aside as readable text.',
  'mend-rows': 'Correct those rows and keep every event.',
  'mend-header': 'Correct the header and keep every event.',
  'finish-operation': 'Finish it or undo it, whichever loses nothing.',
  regroup: 'Settings → Doctor can put it in that workspace.',
  'rebuild-title': 'Settings → Doctor can rebuild it.',
  'on-request-ignore': 'Update DSH, or add --mark-ignorable with this type to have DSH skip such events.',
  'on-request-text': 'Add --mend-text to replace the half character with �.',
  'undo-typo': 'Correct the typo and keep everything.',
  'mend-text': 'Correct how it is written and keep every entry.',
  'comment-out': 'Turn the broken entries into comments, for you to correct.',
  'edit-line': 'Correct that line in an editor. Leaving it out could change what DSH allows or where it keeps data.',
  'make-private': 'Let only its owner read it.',
  'keep-sound': 'Keep the entries that can be read.',
  'switch-preset': 'Switch it to the preset that you named.',
  'on-request-preset': 'Restore the preset, or choose another with --switch-preset. Another may allow more.',
  'say-compression': 'Set DSH’s compression to match the logs, or say which is right with --compression.',
  'say-store': 'Name the store with --store, and the workspace list with --file.',
  update: 'Update the doctor.',
}

/** In place of the fix `manual`, where the finding's particulars give no next step. */
export const NEXT_STEPS = {
  'folder-missing': 'Connect its drive. If it was renamed or moved, reconnect it with move-to-workspace.',
  'folder-linked': 'Reconnect it to the folder that it leads to, with move-to-workspace.',
  'file-unreadable': 'Close the program that holds it, or let your user read it.',
  'attachment-missing': 'Put the file back from a backup.',
}

export const hasNextStep = (code: string, fix: string): code is keyof typeof NEXT_STEPS =>
  fix === 'manual' && code in NEXT_STEPS

/** The particulars of a finding, and why a feature is out. */
export const WORDING = {
  'object-missing': { en: '{path} is missing', zh: '{path} 不存在' },
  'object-altered': { en: '{path} was altered', zh: '{path} 已被改动' },
  'object-mistyped': { en: '{path} is not the {mediaType} that the log says', zh: '{path} 不是日志所称的 {mediaType}' },
  'folder-untold': { en: 'nothing says which folder it belongs to', zh: '无从得知它属于哪个文件夹' },
  'folder-foreign': {
    en: '{path}; import it into a folder here with session-migrator',
    zh: '{path}；请用 session-migrator 将它导入本机的文件夹',
  },
  'order-repeats': { en: 'it repeats {id}', zh: '重复列出了 {id}' },
  'order-invents': { en: 'it invents {id}', zh: '列出了不存在的 {id}' },
  'order-omits': { en: 'it omits {id}', zh: '遗漏了 {id}' },
  'whole-file': { en: 'the whole file', zh: '整个文件' },
  'registry-version': {
    en: 'version {version}; DSH 0.1 and 0.2 do not start with it',
    zh: '版本 {version}；DSH 0.1 和 0.2 无法用它启动',
  },
  'operation-by': { en: '{kind}, by {plugin}', zh: '{kind}，由 {plugin} 发起' },
  stranded: {
    en: 'to have it back, move this folder into any folder in {store} and run --fix',
    zh: '要找回它，请将此文件夹移入 {store} 中的任一文件夹，再运行 --fix',
  },
  'preset-gone': {
    en: 'it uses “{preset}”, and this DSH has {presets}',
    zh: '它使用“{preset}”，而此 DSH 只有 {presets}',
  },
  'preset-unknown': {
    en: 'This DSH has no preset “{preset}”. It has {presets}.',
    zh: '此 DSH 没有预设“{preset}”，现有：{presets}。',
  },
  'yaml-invalid': { en: 'it is not valid YAML ({code})', zh: '不是有效的 YAML（{code}）' },
  'not-utf-8': { en: 'it is saved as UTF-16, not UTF-8', zh: '保存为 UTF-16 而非 UTF-8' },
  'not-a-map': { en: '“name: value” pairs are expected here', zh: '此处应为“名称: 值”的形式' },
  'not-a-list': { en: 'the file must be a list, or [] if it has no entries', zh: '文件必须是列表，没有条目时写 []' },
  'credential-invalid': {
    en: 'an entry needs a name of letters, digits and _, and a value that is text',
    zh: '条目的名称须由字母、数字和 _ 组成，值须为非空文本',
  },
  'credentials-newer': {
    en: 'a newer DSH wrote this layout; update DSH, or give each version its own DSH_HOME',
    zh: '这是较新版本 DSH 写入的格式；请更新 DSH，或为每个版本使用各自的 DSH_HOME',
  },
  'bundle-absent': {
    en: '{name}; run “dsh plugin --profile {profile} install”, or take it out of that list',
    zh: '{name}；请运行“dsh plugin --profile {profile} install”，或将它从该列表中删除',
  },
  'file-too-large': { en: 'it is larger than {limit} MiB', zh: '文件超过 {limit} MiB' },
  'operation-stuck': { en: '{path} could not be ended.', zh: '无法结束 {path}。' },
  'kept-turns': { en: '{whole} of {total} turns whole', zh: '{total} 轮中有 {whole} 轮完整' },
  'kept-partial': { en: '{count} with a gap', zh: '{count} 轮有缺失' },
  'kept-doubtful': { en: '{count} that may have wrong characters', zh: '{count} 轮可能有错字' },
  'kept-lost': { en: '{count} lost', zh: '{count} 轮丢失' },
  'kept-marked': { en: 'a note in the conversation shows where', zh: '会话中会标出位置' },
  'kept-workspace': { en: '1 workspace', zh: '1 个工作区' },
  'kept-workspaces': { en: '{count} workspaces', zh: '{count} 个工作区' },
  'kept-entries': { en: '{whole} of {total} entries', zh: '{total} 项中的 {whole} 项' },
  'lost-title': { en: '1 title could not be recovered', zh: '1 个标题无法恢复' },
  'lost-titles': { en: '{count} titles could not be recovered', zh: '{count} 个标题无法恢复' },
  'lost-marks': { en: 'archive marks may be missing', zh: '归档标记可能有缺失' },
  'unchecked-presets': {
    en: 'Not checked: whether each conversation’s preset still exists. Settings → Doctor checks that.',
    zh: '未检查各会话的预设是否仍然存在。',
  },
  'unchecked-some': {
    en: 'Not checked: what the findings name as newer, closed or kept elsewhere.',
    zh: '列表中格式较新、无法打开或另存他处的内容未经检查。',
  },
  'unchecked-both': { en: '{first} {second}', zh: '{first}{second}' },
  'log-grew': {
    en: 'The conversation changed meanwhile, and was left as it is. Check again.',
    zh: '会话在此期间发生了变化，未作改动。请重新检查。',
  },
  'not-repairable': {
    en: 'There is nothing in it that can be repaired while DSH runs. Check again.',
    zh: '其中没有可在 DSH 运行时修复的内容。请重新检查。',
  },
  'backup-gone': { en: 'That backup is no longer there.', zh: '该备份已不存在。' },
  'backup-unreadable': {
    en: '{path} is damaged, or a newer doctor wrote it. Update the doctor and try again. Nothing was changed.',
    zh: '{path} 已损坏，或由更新版本的诊断工具写入。请更新后重试。未作任何改动。',
  },
  'backup-incomplete': {
    en: 'The saved copy of {path} is gone or altered; permanently deleting a conversation erases its backups too. Nothing was changed. What is left is in {backup}',
    zh: '{path} 的备份副本已丢失或被改动；永久删除会话时也会清除其备份。未作任何改动。其余内容在 {backup}',
  },
  'changed-since': {
    en: '{path} has changed since the repair, and undoing it would lose that. Nothing was changed. The saved original is {original}',
    zh: '{path} 在修复后又有变化，撤销会丢失这些内容。未作任何改动。原始文件保存在 {original}',
  },
  'undo-not-here': {
    en: 'This repair is undone already, or needs --undo with DSH stopped. The originals are in {backup}',
    zh: '此修复已撤销，或需要在退出 DSH 后用 --undo 撤销。原始文件在 {backup}',
  },
  'repair-stopped': {
    en: 'The repair stopped. {cause} Nothing was lost, and the same command finishes it.',
    zh: '修复已中止。{cause}没有丢失任何内容，再次运行同一命令即可完成。',
  },
  'registry-unloaded': { en: 'DSH has not loaded its workspace list.', zh: 'DSH 尚未加载工作区列表。' },
  'store-unchecked': {
    en: 'This DSH does not keep one file per conversation, so its logs cannot be checked or repaired.',
    zh: '此 DSH 不为每个会话单独保存文件，因此无法检查或修复其日志。',
  },
} as const satisfies Wording

export const why = reasonsOf(WORDING)

/** A finding's particulars, for the terminal and for the page. */
export const explained = (reason: Reason) => ({ detail: reason.message, reason })
