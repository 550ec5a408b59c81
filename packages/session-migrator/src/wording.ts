import { reasonsOf, type Wording } from '@dsh-housekeeping/core/wording'

export const WORDING = {
  'in-file': { en: '{entry}: {fault}. {next}', zh: '{entry}：{fault}。{next}' },
  'in-line': { en: '{entry}, line {line}: {fault}. {next}', zh: '{entry} 第 {line} 行：{fault}。{next}' },
  // What is wrong with the input, as a clause.
  'too-many-bytes': { en: 'the import comes to more than {limit} bytes', zh: '导入内容超过 {limit} 字节' },
  'too-many-entries': { en: 'the import comes to more than {limit} entries', zh: '导入内容超过 {limit} 个条目' },
  'no-log-inside': { en: 'there is no session log in it', zh: '其中没有会话日志' },
  'path-outside': { en: 'the path leads outside the archive', zh: '该路径指向压缩包之外' },
  'entry-twice': { en: 'there are two entries of this name', zh: '有两个同名条目' },
  'no-such-source': { en: 'there is no such file or folder', zh: '没有这个文件或文件夹' },
  'not-a-log': { en: 'this is not the header of a DSH session log', zh: '这不是 DSH 会话日志的日志头' },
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
  'id-twice': { en: 'the session {id} is also in {other}', zh: '会话 {id} 也出现在 {other} 中' },
  'own-ancestor': { en: 'this session is its own ancestor', zh: '此会话是它自己的上级' },
  'parent-unnamed': {
    en: 'this session belongs to another, but it names no parent',
    zh: '此会话属于另一个会话，但未指明是哪一个',
  },
  'parent-absent': {
    en: 'this session belongs to another, but its parent {id} is not here',
    zh: '此会话属于另一个会话，但其上级 {id} 不在其中',
  },
  'not-as-listed': { en: 'its SHA-256 is not the one in the manifest', zh: '其 SHA-256 与清单中的不符' },
  'not-as-named': { en: 'its content does not have the SHA-256 in its name', zh: '其内容与名称中的 SHA-256 不符' },
  'image-too-large': { en: 'it is over the limit of {limit} bytes', zh: '超过 {limit} 字节的上限' },
  'image-refused': { en: '{text}', zh: 'DSH 不接受此图片' },
  // What to do about it.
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
  // Whole refusals and remarks.
  'upload-empty': {
    en: 'There is no file in it. Choose what DSH exported.',
    zh: '其中没有文件。请选择 DSH 导出的内容。',
  },
  'upload-garbled': {
    en: 'The list of files does not match the upload. Send it again.',
    zh: '文件列表与上传内容不符。请重新上传。',
  },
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
} as const satisfies Wording

export const why = reasonsOf(WORDING)
