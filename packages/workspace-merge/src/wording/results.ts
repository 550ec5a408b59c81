import type { Wording } from '@dsh-housekeeping/core/wording'

/** What a tool says of one root. The model reads the English. Cards in stored conversations hold these codes. */
export const RESULT_WORDING = {
  'in-turn': { en: '{first}, {second}', zh: '{first}，{second}' },
  'paths.one': { en: '1 path', zh: '1 个路径' },
  'paths.many': { en: '{count} paths', zh: '{count} 个路径' },
  'lines.one': { en: '1 line', zh: '1 行' },
  'lines.many': { en: '{count} lines', zh: '{count} 行' },
  'replacements.one': { en: '1 replacement', zh: '替换 1 处' },
  'replacements.many': { en: '{count} replacements', zh: '替换 {count} 处' },

  // Finding and reading.
  'path-nul': { en: 'The path holds a NUL character.', zh: '路径中含有 NUL 字符。' },
  'path-leaves': { en: 'The path leaves the root. Give one inside it.', zh: '路径超出了根目录。' },
  'path-through-file': { en: 'A part of the path is not a directory.', zh: '路径中有一段不是文件夹。' },
  'path-loops': { en: 'The path runs into a loop of symlinks.', zh: '路径中的符号链接形成了循环。' },
  'path-leads-out': {
    en: 'The path leads out of the root, by a symlink or a drive name.',
    zh: '路径经符号链接或盘符指向根目录之外。',
  },
  'path-dangles': { en: 'The path crosses a symlink that leads nowhere.', zh: '路径经过一个已失效的符号链接。' },
  'path-reserved': {
    en: 'Windows does not allow this name. Avoid device names such as NUL, the characters <>:"|?* and a final dot or space.',
    zh: 'Windows 不允许使用该名称。请避免 NUL 等设备名、字符 <>:"|?* 以及结尾的点或空格。',
  },
  'no-folder': { en: 'There is no folder at {path}.', zh: '{path} 处没有文件夹。' },
  'not-text': {
    en: 'The file is binary or not UTF-8. It was left as it is.',
    zh: '文件是二进制文件或不是 UTF-8 编码，未作改动。',
  },
  'too-large': {
    en: 'The file is larger than {mebibytes} MiB. It was left as it is.',
    zh: '文件超过 {mebibytes} MiB，未作改动。',
  },
  'not-regular': { en: 'The path is not a regular file.', zh: '该路径不是普通文件。' },
  'not-directory': { en: 'The path is not a directory. Use ws_read for a file.', zh: '该路径不是文件夹。' },
  'not-searchable': { en: 'Name a file or a directory.', zh: '该路径既不是文件也不是文件夹。' },
  'closed-to-dsh': { en: 'DSH is not allowed to use the file.', zh: 'DSH 无权使用该文件。' },
  // DSH, ripgrep and other plugins complain in English, which the card keeps with what the model was told.
  'host-said': { en: '{text}', zh: 'DSH 报告了错误，原文见“模型收到的内容”。' },
  'file-empty': { en: 'The file is empty.', zh: '文件为空。' },
  'file-ends': { en: 'The file ends at line {line}.', zh: '文件到第 {line} 行为止。' },
  'line-range': { en: 'lines {first}-{last}', zh: '第 {first}–{last} 行' },
  'line-range-of': { en: 'lines {first}-{last} of {total}', zh: '第 {first}–{last} 行，共 {total} 行' },
  'file-goes-on': {
    en: 'The file goes on. Continue with offset {line}.',
    zh: '文件未读完，下一页从第 {line} 行开始。',
  },
  'all-ignored': { en: 'All that is here is ignored by .gitignore.', zh: '这里的内容都被 .gitignore 忽略。' },
  'more-paths': {
    en: 'There are more than these {count} paths. Narrow path, depth, glob or contains.',
    zh: '只显示了前 {count} 个路径。',
  },
  'walk-stopped': { en: 'Stopped after {count} entries. Narrow path or depth.', zh: '查看 {count} 项后已停止。' },
  'folders-closed': {
    en: '{count} directories could not be opened, such as {path}',
    zh: '有 {count} 个文件夹无法打开，例如 {path}',
  },
  'more-files': {
    en: 'Only {count} files of a root are taken. Name a subdirectory.',
    zh: '每个根目录只处理 {count} 个文件。',
  },
  'files-unlisted': { en: 'Some files could not be listed: {text}', zh: '部分文件无法列出。' },
  'more-matches': {
    en: 'There are more matches than these {count}. Narrow pattern, path or glob.',
    zh: '只显示了前 {count} 处匹配。',
  },
  'search-timed-out': {
    en: 'The time limit was reached before every file was searched. Narrow path or glob.',
    zh: '已到时限，部分文件尚未搜索。',
  },
  'binary-matches': { en: 'A binary file matches too.', zh: '另有二进制文件匹配。' },
  'files-unsearched': { en: 'Some files were not searched: {text}', zh: '部分文件未能搜索。' },

  // Comparing.
  'file-here': { en: 'A file here, a directory in the baseline.', zh: '这里是文件，基准中是文件夹。' },
  'directory-here': { en: 'A directory here, a file in the baseline.', zh: '这里是文件夹，基准中是文件。' },
  'binary-differs': {
    en: 'Binary or not UTF-8: {bytes} bytes against {baseline}.',
    zh: '二进制文件或不是 UTF-8 编码：{bytes} 字节，基准为 {baseline} 字节。',
  },
  'endings-only': { en: 'Only the line endings or the BOM differ.', zh: '只有换行符或 BOM 不同。' },
  'endings-only-as': {
    en: 'Only the line endings or the BOM differ: {styles}.',
    zh: '只有换行符或 BOM 不同：{styles}。',
  },
  styles: { en: '{here} here, {baseline} in the baseline', zh: '这里是 {here}，基准中是 {baseline}' },
  'style-lf': { en: 'LF', zh: 'LF' },
  'style-crlf': { en: 'CRLF', zh: 'CRLF' },
  'style-mixed': { en: 'mixed endings', zh: 'LF 与 CRLF 混用' },
  'with-bom': { en: '{style} with a BOM', zh: '{style}（带 BOM）' },
  'line-counts': { en: '+{added} -{removed}', zh: '+{added} -{removed}' },
  'diff-timed-out': {
    en: 'The time limit was reached, so all from the first difference to the last is shown as replaced.',
    zh: '已到时限，因此从第一处到最后一处差异整段显示为替换。',
  },
  'diff-window': {
    en: 'The files are very large: only the stretch after their first difference was compared.',
    zh: '文件很大，只比较了第一处差异之后的一段。',
  },
  'hunks-stop': {
    en: 'The hunks stop here. Name fewer roots to see more, or page through the copies with ws_read.',
    zh: '差异只显示到这里。',
  },
  'no-files-here': { en: 'No files.', zh: '没有文件。' },
  'files.differs': { en: '{count} differs', zh: '{count} 个不同' },
  'files.missing': { en: '{count} missing', zh: '{count} 个缺少' },
  'files.extra': { en: '{count} extra', zh: '{count} 个多出' },
  'files.unreadable': { en: '{count} unreadable', zh: '{count} 个无法读取' },
  'files.endings-differ': { en: '{count} endings-differ', zh: '{count} 个仅换行符不同' },
  'files.identical': { en: '{count} identical', zh: '{count} 个相同' },
  'files-counted': {
    en: '{count} more files are counted but not listed. Name a subdirectory.',
    zh: '另有 {count} 个文件已计入但未列出。',
  },
  'comparison-timed-out': {
    en: 'The time limit was reached after {count} files. Name a subdirectory.',
    zh: '比较 {count} 个文件后已到时限。',
  },

  // Changing.
  'same-file': { en: 'The same file as in [{root}].', zh: '与 {root} 中的是同一个文件。' },
  'in-read-only': { en: 'The file is in the read-only root {path}.', zh: '该文件位于只读根目录 {path} 中。' },
  'several-matches': {
    en: '{count} matches. Add context to old_string, or set replace_all.',
    zh: '有 {count} 处匹配，无法确定替换哪一处。',
  },
  'would-be-too-large': { en: 'The file would be larger than {mebibytes} MiB.', zh: '文件将超过 {mebibytes} MiB。' },
  'not-created': {
    en: 'Not created. To create it here, name this root in roots.',
    zh: '未创建：新文件只写入明确指定的根目录。',
  },
  'not-read': {
    en: 'This conversation has not read the file. Read it first, with ws_read or ws_diff.',
    zh: '该会话还没有读取过这个文件，需要先读取。',
  },
  'changed-after-reading': {
    en: 'The file changed after it was read. Read it again first.',
    zh: '文件在读取之后被改动过，需要重新读取。',
  },
  'renamed-to': { en: 'to {path}', zh: '改为 {path}' },
  'name-taken': { en: 'There is already a file at {path}.', zh: '{path} 已存在。' },
  'own-name': {
    en: '{path} is this very file. To change only the letter case, rename it to another name first, in a call of its own.',
    zh: '{path} 就是该文件本身。如果只改大小写，请先单独调用一次，把它改成别的名称。',
  },
  'new-name': { en: 'The new name cannot be used. {cause}', zh: '无法使用新名称。{cause}' },
  'is-symlink': {
    en: 'The path is a symlink, which is neither deleted nor renamed.',
    zh: '该路径是符号链接，不会被删除或重命名。',
  },
  'cannot-delete': {
    en: 'This DSH cannot delete files there. Remove it by hand: {path}',
    zh: '此 DSH 无法删除那里的文件。请手动删除：{path}',
  },
  sandboxed: { en: 'The sandbox does not allow writing here.', zh: '沙箱不允许写入这里。' },
  rejected: { en: 'The user did not allow it.', zh: '你拒绝了这次写入。' },
  vetoed: { en: 'Vetoed: {text}', zh: '写入被插件阻止，原文见“模型收到的内容”。' },
  'write-failed': { en: 'The write failed: {cause}', zh: '写入失败：{cause}' },
  'held-back': { en: 'Not written, because another file could not be.', zh: '未写入，因为另一个文件无法写入。' },
  'rolled-back': { en: 'Put back, because another file failed.', zh: '已还原，因为另一个文件写入失败。' },
  'not-put-back': {
    en: '{path} was changed and could not be put back: {cause}',
    zh: '{path} 已被改动且无法还原：{cause}',
  },
  'as-it-was': { en: 'It is already as it was.', zh: '文件已经是原样。' },
  'removed-since': { en: 'The file has been removed since. Not reverted.', zh: '文件此后已被删除，未撤销。' },
  'edited-since': { en: 'The file has changed since. Not reverted.', zh: '文件此后被改动过，未撤销。' },
  'new-file-deleted': { en: 'The new file was deleted.', zh: '新建的文件已删除。' },
  'file-restored': { en: 'The file is back.', zh: '文件已恢复。' },
} as const satisfies Wording
