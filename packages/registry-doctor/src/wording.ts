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
  'message-shape': 'A message lacks its id, or its content is bare text',
  'wrong-session': 'A log’s delivery records name another conversation',
  'fork-mark': 'A log’s header and its events disagree on whether it is a fork',
  'unknown-event': 'A log has an event type that DSH may not know',
  'attachment-missing': 'An attachment is missing or altered',
  'broken-text': 'A message has half a character, which the model’s API refuses',
  'broken-tool-call': 'A tool call is cut off or has no result, which the model’s API may refuse',
  'torn-tail': 'A log’s last write was cut short; DSH heals this itself',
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
  'keep-loadable': 'Keep everything that can load, and set the rest aside as readable text.',
  'mend-rows': 'Correct those rows and keep every event.',
  'mend-header': 'Correct the header and keep every event.',
  'finish-operation': 'Finish it or undo it, whichever loses nothing.',
  regroup: 'Settings → Doctor can put it in that workspace.',
  'rebuild-title': 'Settings → Doctor can rebuild it.',
  'on-request-ignore': 'Update DSH, or add --mark-ignorable with this type to have DSH skip such events.',
  'on-request-text': 'Add --mend-text to replace the half character with �.',
  'say-compression': 'Set DSH’s compression to match the logs, or say which is right with --compression.',
  'say-store': 'Name the store with --store, and the workspace list with --file.',
  update: 'Update the doctor.',
}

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
  'registry-unloaded': { en: 'DSH has not loaded its workspace list.', zh: 'DSH 尚未加载工作区列表。' },
  'store-unchecked': {
    en: 'This DSH does not keep one file per conversation, so its logs cannot be checked or repaired.',
    zh: '此 DSH 不为每个会话单独保存文件，因此无法检查或修复其日志。',
  },
} as const satisfies Wording

export const why = reasonsOf(WORDING)

/** A finding's particulars, for the terminal and for the page. */
export const explained = (reason: Reason) => ({ detail: reason.message, reason })
