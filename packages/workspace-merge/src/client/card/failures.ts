// Of a call that fails as a whole the host stores only the English text, which starts with our code.
const CHINESE = {
  'no-groups': '还没有工作区组。可在“设置 → 工作区组”中新建。',
  'no-roots': '这个组还没有根目录。',
  'unknown-group': '没有这个名称的组。',
  'undecided-group': '该会话不属于任何组，或同时属于多个组，需要指明是哪一个。',
  'unknown-root': '组中没有这个 ID 的根目录。',
  'invalid-argument': '调用的参数有误。',
  'invalid-path': '路径不在任何根目录中，或误以根目录的 ID 开头。',
  'invalid-pattern': '正则表达式或通配模式有误。',
  'limit-exceeded': '这次调用涉及的文件总量过大，未作任何改动。',
  'not-in-preset': '该会话的预设没有对应的文件工具。',
  'group-file-broken': '无法读取工作区组文件。“设置 → 工作区组”会指出出错的位置。',
  'nothing-to-undo': '该会话没有可以撤销的修改。',
  'undo-record-unreadable': '撤销记录已损坏或来自更新的版本，未作任何撤销。',
  'undo-record-failed': '无法保存撤销记录，因此未作任何改动。',
  'policy-unavailable': '无法确定沙箱策略，因此未作任何改动。请检查 DSH 的沙箱设置。',
  'host-unsupported': '此 DSH 缺少所需的功能。',
  rejected: '你拒绝了这次写入。',
}

export type FailureCode = keyof typeof CHINESE

export const isFailureCode = (code: string | undefined): code is FailureCode =>
  code !== undefined && Object.hasOwn(CHINESE, code)

const keyed = (textOf: (chinese: string) => string) =>
  Object.fromEntries(Object.entries(CHINESE).map(([code, text]) => [`failure.${code}`, textOf(text)])) as Record<
    `failure.${FailureCode}`,
    string
  >

export const FAILURES = { en: keyed(() => '{message}'), zh: keyed((text) => text) }
