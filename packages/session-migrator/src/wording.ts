import { reasonsOf, type Wording } from '@dsh-housekeeping/core/wording'

export const WORDING = {
  'in-file': { en: '{entry}: {fault}. {next}', zh: '{entry}：{fault}。{next}' },
  'in-line': { en: '{entry}, line {line}: {fault}. {next}', zh: '{entry} 第 {line} 行：{fault}。{next}' },
  // What is wrong with the input, as a clause.
  'too-many-bytes': { en: 'the import comes to more than {limit} bytes', zh: '导入内容超过 {limit} 字节' },
  'too-many-entries': { en: 'the import comes to more than {limit} entries', zh: '导入内容超过 {limit} 个条目' },
  'no-log-inside': { en: 'there is no conversation log in it', zh: '其中没有会话日志' },
  'path-outside': { en: 'the path leads outside the archive', zh: '该路径指向压缩包之外' },
  'entry-twice': { en: 'there are two entries of this name', zh: '有两个同名条目' },
  'no-such-source': { en: 'there is no such file or folder', zh: '没有这个文件或文件夹' },
  'not-a-log': { en: 'this is not the header of a DSH conversation log', zh: '这不是 DSH 会话日志的日志头' },
  'newer-than-dsh': {
    en: 'the log has format v{version}, and this DSH reads up to v{newest}',
    zh: '日志格式为 v{version}，此 DSH 最高只能读取 v{newest}',
  },
  'newer-than-plugin': {
    en: 'the log has format v{version}, and the plugin reads up to v{newest}',
    zh: '日志格式为 v{version}，插件最高只能读取 v{newest}',
  },
  'file-empty': { en: 'the file is empty', zh: '文件为空' },
  'not-utf8': { en: 'this is not UTF-8 text', zh: '这不是 UTF-8 文本' },
  'list-too-long': { en: 'it is over 64 MiB', zh: '它超过了 64 MiB' },
  'not-json': { en: 'it is not valid JSON', zh: '它不是有效的 JSON' },
  'newer-export': {
    en: 'this export has version {version}, and the plugin reads up to {newest}',
    zh: '此导出的版本为 {version}，插件最高只能读取 {newest}',
  },
  'manifest-field': { en: '{field} is missing or malformed', zh: '{field} 缺失或格式有误' },
  'listed-absent': { en: 'the manifest lists it, but it is not there', zh: '清单列出了它，但它不存在' },
  'zip-encrypted': { en: 'it is encrypted', zh: '它已加密' },
  'zip-method': { en: 'it uses compression method {method}', zh: '它使用了压缩方法 {method}' },
  'zip-longer': {
    en: 'it holds more than the {declared} bytes that the ZIP declares',
    zh: '其内容多于 ZIP 声明的 {declared} 字节',
  },
  'zip-shorter': { en: 'it holds {size} bytes, not {declared}', zh: '其内容为 {size} 字节，而非 {declared} 字节' },
  'zip-garbled': { en: 'it cannot be unpacked ({text})', zh: '它无法解压' },
  'zip-crc': { en: 'its CRC is wrong, so it was damaged on the way', zh: '其 CRC 不符，说明它在传输中已损坏' },
  'not-a-zip': { en: 'it is not a ZIP file, or it was cut off ({text})', zh: '它不是 ZIP 文件，或已被截断' },
  'id-twice': { en: 'the conversation {id} is also in {other}', zh: '会话 {id} 也出现在 {other} 中' },
  'own-ancestor': { en: 'this conversation is its own ancestor', zh: '此会话是它自己的上级' },
  'parent-unnamed': {
    en: 'this conversation belongs to another, but it names no parent',
    zh: '此会话属于另一个会话，但未指明是哪一个',
  },
  'parent-absent': {
    en: 'this conversation belongs to another, but its parent {id} is not here',
    zh: '此会话属于另一个会话，但其上级 {id} 不在其中',
  },
  'not-as-listed': { en: 'its SHA-256 is not the one in the manifest', zh: '其 SHA-256 与清单中的不符' },
  'not-as-named': { en: 'its content does not have the SHA-256 in its name', zh: '其内容与名称中的 SHA-256 不符' },
  'image-too-large': { en: 'it is over the limit of {limit} bytes', zh: '超过 {limit} 字节的上限' },
  'image-refused': { en: '{text}', zh: 'DSH 不接受此图片' },
  'kind-image': { en: 'image', zh: '图片' },
  'kind-file': { en: 'file', zh: '文件' },
  'attachment-absent': { en: 'the {kind} {name} is not in what was given', zh: '所给内容中没有{kind} {name}' },
  'attachment-refused': {
    en: 'the {kind} {name} is refused by this DSH ({cause})',
    zh: '此 DSH 不接受{kind} {name}（{cause}）',
  },
  'not-a-full-path': { en: 'this is not a full path', zh: '这不是完整路径' },
  'is-archive': {
    en: 'this is a {format} archive, and only ZIPs can be opened',
    zh: '这是 {format} 压缩包，而只能打开 ZIP',
  },
  'is-zip-in-zip': { en: 'this is a ZIP inside a ZIP', zh: '这是嵌套在 ZIP 中的另一个 ZIP' },
  'is-foreign-log': { en: 'this is a log of {program}, not of DSH', zh: '这是 {program} 的日志，不是 DSH 的' },
  'is-backup': { en: 'this is part of a backup folder', zh: '这是备份文件夹的一部分' },
  'is-other-file': { en: 'this is a {format} file, not an export', zh: '这是 {format} 文件，不是导出内容' },
  // What to do about it.
  'unpack-outer': { en: 'Unpack it yourself and import what is inside.', zh: '请自行解压，再导入其中的内容。' },
  'only-dsh': { en: 'Only conversations that DSH exported can be imported.', zh: '只能导入由 DSH 导出的会话。' },
  'use-restore': { en: 'Choose “Restore…” under Backup in the settings.', zh: '请在设置的“备份”中选择“恢复…”。' },
  'skip-or-install': {
    en: 'Upgrade DSH or install the plugin that wrote it, or have DSH skip such events with skipUnknown=true (in the command, --skip-unknown).',
    zh: '请升级 DSH 或安装写入它的插件；也可以用 skipUnknown=true（命令中为 --skip-unknown）让 DSH 跳过这类事件。',
  },
  'allow-missing-query': {
    en: 'Send the whole ZIP, or add &allowMissing=true to go without it.',
    zh: '请发送完整的 ZIP，或加上 &allowMissing=true 以略过它。',
  },
  'allow-missing-option': {
    en: 'Import the whole ZIP, or add --allow-missing to go without it.',
    zh: '请导入完整的 ZIP，或加上 --allow-missing 以略过它。',
  },
  'export-again': {
    en: 'Export the conversation again, and import that file as it is.',
    zh: '请重新导出该会话，并原样导入那个文件。',
  },
  'raise-limit': {
    en: "Import less at once, or raise {setting} in the plugin's settings.",
    zh: '请减少一次导入的内容，或在插件设置中调高 {setting}。',
  },
  'leave-file-out': { en: 'Leave this file out, and import the rest.', zh: '请去掉此文件，再导入其余内容。' },
  'choose-export': {
    en: 'Choose the ZIP that DSH exported, its unpacked folder, or a session.jsonl with one record per line.',
    zh: '请选择 DSH 导出的 ZIP、其解压后的文件夹，或每行一条记录的 session.jsonl。',
  },
  'check-path': {
    en: 'Check the path; it is read on the computer that runs DSH.',
    zh: '请检查路径；它是在运行 DSH 的电脑上读取的。',
  },
  'upgrade-dsh': { en: 'Upgrade DSH, then import it again.', zh: '请升级 DSH 后重新导入。' },
  'update-migrator': { en: 'Update the session-migrator plugin.', zh: '请更新 session-migrator 插件。' },
  'install-writer': {
    en: 'Upgrade DSH, or install the plugin that wrote it, then import it again.',
    zh: '请升级 DSH 或安装写入它的插件，然后重新导入。',
  },
  'save-as-utf8': {
    en: 'Import the file that DSH exported, or save this one as UTF-8.',
    zh: '请导入 DSH 导出的文件，或将此文件另存为 UTF-8。',
  },
  'unpack-first': { en: 'Unpack the ZIP yourself and import the folder.', zh: '请自行解压该 ZIP，再导入文件夹。' },
  'copy-again': { en: 'Download or copy it again.', zh: '请重新下载或复制。' },
  'import-apart': { en: 'Import the two separately.', zh: '请分别导入这两个文件。' },
  'export-parent': {
    en: 'Export the conversation that started it, which includes it, and import that.',
    zh: '请导出发起它的会话（其中包含它），再导入。',
  },
  // The command.
  usage: { en: '{fault} Usage: /session-import {hint}', zh: '{fault}用法：/session-import {hint}' },
  'usage-one-workspace': { en: 'Name one workspace.', zh: '只能指定一个工作区。' },
  'usage-no-workspace': { en: 'Name the workspace’s folder.', zh: '请指定工作区的文件夹。' },
  'usage-no-option': { en: 'There is no option {option}.', zh: '没有 {option} 这个选项。' },
  'usage-quote': { en: 'A quote is not closed.', zh: '有引号未闭合。' },
  'usage-one-path': { en: 'Name one file or folder.', zh: '只能指定一个文件或文件夹。' },
  'usage-no-path': { en: 'Name the file or folder to import.', zh: '请指定要导入的文件或文件夹。' },
  'command-no-cwd': {
    en: 'This conversation has no folder. Name an existing one with --workspace.',
    zh: '此会话没有文件夹。请用 --workspace 指定一个已有的文件夹。',
  },
  'command-no-folder': {
    en: 'There is no folder {path}. Name an existing one with --workspace.',
    zh: '文件夹 {path} 不存在。请用 --workspace 指定一个已有的文件夹。',
  },
  // Whole refusals and remarks.
  'of-conversation': { en: '{title} cannot be restored. {fault}', zh: '无法恢复 {title}。{fault}' },
  'not-in-backup': { en: 'The backup has no conversation {id}. Check the id.', zh: '备份中没有会话 {id}。请检查 ID。' },
  'has-unknown-events': {
    en: 'It has events that this DSH does not know: {types}. Send skipUnknown: true to have DSH skip them.',
    zh: '它含有此 DSH 不认识的事件：{types}。发送 skipUnknown: true 可让 DSH 跳过它们。',
  },
  'folder-not-here': {
    en: 'Its folder {folder} was not found on this computer. Say where it is, and import again.',
    zh: '在这台电脑上找不到它的文件夹 {folder}。请指明其位置后重新导入。',
  },
  'changed-meanwhile': {
    en: 'A conversation was continued or renamed meanwhile, so nothing was changed. Try again.',
    zh: '期间有会话被继续或重命名，因此没有做任何更改。请重试。',
  },
  'group-no-plugin': {
    en: 'The workspace group “{name}” was not added. Install workspace-merge, and import again.',
    zh: '未添加工作区组“{name}”。请安装 workspace-merge 后重新导入。',
  },
  'group-refused': {
    en: 'The workspace group “{name}” was not added. Check the groups in the settings, and import again.',
    zh: '未添加工作区组“{name}”。请在设置中检查工作区组后重新导入。',
  },
  'group-waits': {
    en: 'The workspace group “{name}” comes once all its folders are on this computer.',
    zh: '工作区组“{name}”要等它的所有文件夹都在这台电脑上后才会添加。',
  },
  'undo-continued': {
    en: '{title} has been continued since, so nothing was undone.',
    zh: '{title} 此后已被继续，因此没有撤销任何内容。',
  },
  'undo-moved': {
    en: '{title} has been moved since, so nothing was undone. Undo that move first.',
    zh: '{title} 此后已被移动，因此没有撤销任何内容。请先撤销那次移动。',
  },
  'undo-trashed': {
    en: 'The trash holds {count} of its conversations, so nothing was undone. Restore or delete them there first.',
    zh: '其中有 {count} 个会话在回收站里，因此没有撤销任何内容。请先在回收站中还原或删除它们。',
  },
  'undo-too-old': {
    en: 'What this import replaced is no longer kept, so it cannot be undone.',
    zh: '这次导入替换掉的内容已不再保留，因此无法撤销。',
  },
  'upload-expired': { en: 'The preview is no longer kept. Start again.', zh: '预览已过期。请重新开始。' },
  'upload-empty': {
    en: 'There is no file in it. Choose what DSH exported.',
    zh: '其中没有文件。请选择 DSH 导出的内容。',
  },
  'upload-garbled': {
    en: 'The list of files does not match the upload. Send it again.',
    zh: '文件列表与上传内容不符。请重新上传。',
  },
} as const satisfies Wording

export const why = reasonsOf(WORDING)
