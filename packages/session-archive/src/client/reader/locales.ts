const en = {
  'reader.language': 'en',
  'reader.label': 'Messages',
  'reader.session': 'Conversation or subagent',
  'reader.main': 'Main conversation',
  'reader.subagent': 'Subagent: {name}',
  'reader.side': 'Side conversation',
  'reader.empty': 'There are no messages here.',
  'reader.damaged': 'Part of this log could not be read. dsh-registry-doctor --deep can look at it.',
  'reader.pages': 'Pages',
  'reader.page': 'Page {page} of {pages}',
  'reader.previous': 'Previous',
  'reader.next': 'Next',
}

const zh: Record<keyof typeof en, string> = {
  'reader.language': 'zh',
  'reader.label': '消息',
  'reader.session': '会话或子代理',
  'reader.main': '主会话',
  'reader.subagent': '子代理：{name}',
  'reader.side': '侧边会话',
  'reader.empty': '这里没有消息。',
  'reader.damaged': '此日志有一部分无法读取。可运行 dsh-registry-doctor --deep 检查。',
  'reader.pages': '分页',
  'reader.page': '第 {page} 页，共 {pages} 页',
  'reader.previous': '上一页',
  'reader.next': '下一页',
}

export const readerMessages = { en, zh }
