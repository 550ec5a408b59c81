import type { Wording } from '@dsh-housekeeping/core/wording'

/** What Settings may have to say of a group, the group file or a VS Code workspace. */
export const GROUP_WORDING = {
  'group-changed': {
    en: 'The group "{name}" has been changed elsewhere. Close this dialog and open the group again.',
    zh: '组“{name}”已在别处被修改。请关闭对话框后重新打开它。',
  },
  'group-exists': {
    en: 'There is already a group with this name. Choose another.',
    zh: '已有同名的组，请换一个名称。',
  },
  'group-name-invalid': {
    en: 'Give the group a name of 1 to {max} characters, on one line.',
    zh: '组名称须为 1 到 {max} 个字符，且不能换行。',
  },
  'root-id-invalid': {
    en: 'Give each root an id of 1 to {max} characters, on one line.',
    zh: '每个根目录的 ID 须为 1 到 {max} 个字符，且不能换行。',
  },
  'description-too-long': {
    en: 'Shorten the description to {max} characters.',
    zh: '请将描述缩短到 {max} 个字符以内。',
  },
  'label-too-long': { en: 'Shorten the label to {max} characters.', zh: '请将标签缩短到 {max} 个字符以内。' },
  'root-count': { en: 'Give the group 1 to {max} roots.', zh: '一个组须有 1 到 {max} 个根目录。' },
  'root-relative': {
    en: '"{path}" is not a full path. Start it with /, ~ or a drive.',
    zh: '“{path}”不是完整路径。请以 /、~ 或盘符开头。',
  },
  'root-id-shared': {
    en: 'Two roots have the id "{id}". Rename one.',
    zh: '有两个根目录的 ID 都是“{id}”。请修改其中一个。',
  },
  'root-folder-shared': {
    en: '"{first}" and "{second}" are the same folder. Take one out, or give it another.',
    zh: '“{first}”和“{second}”是同一个文件夹。请移出其中一个，或为它另选文件夹。',
  },
  'group-file-full': {
    en: 'The group file would pass 1 MiB. Remove a group first.',
    zh: '工作区组文件将超过 1 MiB。请先移除一个组。',
  },
  'group-file-broken': {
    en: 'The group file cannot be read: {file}, {fault}. Correct it; until then it is left as it is.',
    zh: '无法读取工作区组文件 {file}：{fault}。请修正，在此之前不会改写它。',
  },
  'grants-newer': {
    en: '{file} is from a newer release. Update the plugin.',
    zh: '{file} 来自更新的版本。请更新插件。',
  },
  'workspace-file-broken': {
    en: 'The workspace file cannot be read: {file}, {fault}. Correct it and import it again.',
    zh: '无法读取工作区文件 {file}：{fault}。请修正后重新导入。',
  },
  'workspace-file-missing': {
    en: 'There is no .code-workspace file there. Check that the path is full and correct.',
    zh: '该位置没有 .code-workspace 文件。请检查路径是否完整、正确。',
  },
  'workspace-file-ambiguous': {
    en: 'That folder holds several workspace files. Name one in the path: {names}',
    zh: '该文件夹中有多个工作区文件，请在路径中写明其中一个：{names}',
  },

  // Parts of a sentence on a hand-written file.
  'not-a-file': { en: 'it is not a file', zh: '它不是文件' },
  'over-a-mebibyte': { en: 'it is larger than 1 MiB', zh: '它超过了 1 MiB' },
  'not-opened': { en: 'the system would not open it ({code})', zh: '系统拒绝打开它（{code}）' },
  'at-line': { en: 'line {line}: {fault}', zh: '第 {line} 行，{fault}' },
  'not-utf-8': { en: 'the text is not UTF-8; save the file as UTF-8', zh: '文本不是 UTF-8 编码，请以 UTF-8 保存' },
  'nested-too-deeply': { en: 'the file is nested too deeply', zh: '嵌套层级过深' },
  'comma-expected': { en: 'comma expected', zh: '缺少逗号' },
  'colon-expected': { en: 'colon expected', zh: '缺少冒号' },
  'value-expected': { en: 'value expected', zh: '缺少值' },
  'name-expected': { en: 'a name in quotes expected', zh: '缺少带引号的名称' },
  'not-closed': { en: 'a bracket, quote or comment is not closed', zh: '括号、引号或注释没有闭合' },
  'bad-escape': {
    en: 'invalid escape character (write each backslash twice)',
    zh: '转义字符无效（每个反斜杠要写两次）',
  },
  'not-json': { en: 'this is not valid JSON', zh: '不是有效的 JSON' },
  'type-expected': { en: '{type} expected', zh: '此处应为{type}' },
  'key-type': { en: '"{key}" must be {type}', zh: '“{key}”必须是{type}' },
  'type-object': { en: 'an object in braces', zh: '花括号中的对象' },
  'type-array': { en: 'a list in [ ]', zh: '方括号中的列表' },
  'type-string': { en: 'text in quotes', zh: '带引号的文本' },
  'type-number': { en: 'a number', zh: '数字' },
  'type-boolean': { en: 'true or false', zh: '布尔值 true 或 false' },
  'key-twice': { en: '"{key}" appears twice', zh: '“{key}”出现了两次' },
  'key-missing': { en: '"{key}" is missing', zh: '缺少“{key}”' },
  'key-misspelt': { en: 'write "{key}" instead of "{typed}"', zh: '请把“{typed}”写作“{key}”' },
  'path-relative': {
    en: '"{path}" is not a full path; start it with /, ~ or a drive',
    zh: '“{path}”不是完整路径，请以 /、~ 或盘符开头',
  },
  'id-twice': { en: 'the root id "{id}" appears twice', zh: '根目录 ID“{id}”出现了两次' },
  'too-many-roots': { en: 'a group has at most {max} roots', zh: '一个组最多有 {max} 个根目录' },
  'version-unknown': {
    en: 'this release reads version {version} only; update the plugin',
    zh: '当前插件只能读取版本 {version}，请更新插件',
  },
} as const satisfies Wording
