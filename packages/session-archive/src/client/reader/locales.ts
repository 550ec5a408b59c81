const en = {
  'reader.label': 'Messages',
  'reader.user': 'You',
  'reader.assistant': 'Assistant',
  'reader.session': 'Conversation or subagent',
  'reader.main': 'Main conversation',
  'reader.subagent': 'Subagent: {name}',
  'reader.attachments': 'Attachments: {count}',
  'reader.tools': 'Used {names}',
  'reader.omitted': '{count} more characters; restore the conversation to see them',
  'reader.empty': 'There are no messages here.',
  'reader.damaged': 'The log is damaged after this point. dsh-registry-doctor --deep can look at it.',
  'reader.pages': 'Pages',
  'reader.page': 'Page {page} of {pages}',
  'reader.previous': 'Previous',
  'reader.next': 'Next',
}

const zh: Record<keyof typeof en, string> = {
  'reader.label': '消息',
  'reader.user': '你',
  'reader.assistant': '助手',
  'reader.session': '会话或子代理',
  'reader.main': '主会话',
  'reader.subagent': '子代理：{name}',
  'reader.attachments': '{count} 个附件',
  'reader.tools': '使用了 {names}',
  'reader.omitted': '还有 {count} 个字符，恢复会话后可查看',
  'reader.empty': '这里没有消息。',
  'reader.damaged': '日志在此之后已损坏。可运行 dsh-registry-doctor --deep 检查。',
  'reader.pages': '分页',
  'reader.page': '第 {page} 页，共 {pages} 页',
  'reader.previous': '上一页',
  'reader.next': '下一页',
}

export const readerMessages = { en, zh }
