import type { Wording } from './reason.ts'

/** What is wrong with a log. These are clauses, which stand inside a sentence that says what to do. */
export const LOG_WORDING = {
  'at-byte': { en: '{fault} at byte {offset}', zh: '{fault}（第 {offset} 字节）' },
  'at-event': { en: '{fault}, at event {seq}', zh: '{fault}（第 {seq} 号事件）' },
  'json-too-many': { en: 'a record has more than {limit} values', zh: '一条记录含有超过 {limit} 个值' },
  'json-too-deep': { en: 'a record is nested more than {limit} deep', zh: '一条记录的嵌套超过 {limit} 层' },
  'row-too-long': { en: 'a row is longer than {limit} MiB', zh: '有一行超过 {limit} MiB' },
  'frame-missing': { en: 'no zstd frame starts', zh: '找不到 zstd 帧的开头' },
  'frame-header': { en: 'the frame header is invalid', zh: '帧头无效' },
  'frame-block': { en: 'a block is invalid in the frame', zh: '帧中有无效的块' },
  'frame-garbled': { en: 'the frame does not decode', zh: '帧无法解码' },
  'frame-overlong': { en: 'the frame runs into the next one', zh: '帧与下一帧重叠' },
  'row-cut': { en: 'a row is cut short in the complete frames', zh: '完整的帧中有一行被截断' },
  'header-missing': { en: 'the first line is not a session header', zh: '第一行不是会话的日志头' },
  'header-too-long': { en: 'the header is too long', zh: '日志头过长' },
  'header-garbled': { en: 'the header frame does not decode', zh: '日志头所在的帧无法解码' },
  'header-framing': { en: 'the first frame is not exactly one line', zh: '第一帧不是恰好一行' },
  'header-invalid': { en: 'the header has no valid {field}', zh: '日志头缺少有效的 {field}' },
  'header-unknown': { en: 'DSH does not accept the header’s {field}', zh: 'DSH 不接受日志头中的 {field}' },
  'log-of-another': { en: '{path} holds the session {id}', zh: '{path} 中是会话 {id}' },
  'log-absent': { en: '{path} holds no log of it', zh: '{path} 中没有它的日志' },
  'row-not-event': { en: 'the line is not an event, or it was cut off', zh: '该行不是事件，或已被截断' },
  'row-second-log': {
    en: 'a second log starts here, and each needs a file of its own',
    zh: '此处开始了另一份日志，每份日志须单独成文件',
  },
  'seq-repeated': { en: 'seq {expected} should come next, not {found}', zh: '序号重复：应为 {expected}，实为 {found}' },
  'seq-gap': { en: 'seq {expected} should come next, not {found}', zh: '序号中断：应为 {expected}，实为 {found}' },
  'event-no-seq': { en: 'the event has no valid seq', zh: '事件缺少有效的序号' },
  'event-no-time': { en: 'the event has no valid time', zh: '事件缺少有效的时间' },
  'event-no-data': { en: 'the event has no data', zh: '事件缺少数据' },
  'event-field': { en: 'DSH does not accept the event’s {field}', zh: 'DSH 不接受事件中的 {field}' },
  'event-malformed': { en: '{type} is malformed', zh: '{type} 的格式有误' },
  'event-retired': { en: 'DSH no longer reads {type} events', zh: 'DSH 已不再读取 {type} 事件' },
  'event-unknown': { en: 'this DSH does not know the event type "{type}"', zh: '此 DSH 不认识事件类型“{type}”' },
  'message-no-id': { en: 'the message has no id', zh: '消息缺少 ID' },
  'message-no-source': { en: 'the message has no source', zh: '消息缺少来源' },
  'message-content': { en: 'the message’s content is not a list of blocks', zh: '消息内容不是内容块列表' },
  'call-no-id': { en: 'a tool call has no id', zh: '工具调用缺少 ID' },
  'sources-later': { en: 'the event refers to a later one', zh: '事件引用了其后的事件' },
  'sources-invalid': {
    en: 'sourceEventSeqs must list earlier events, each once',
    zh: 'sourceEventSeqs 必须列出之前的事件，且不能重复',
  },
  'sources-incomplete': {
    en: 'sourceEventSeqs leaves out a replaced message',
    zh: 'sourceEventSeqs 遗漏了被替换的消息',
  },
  'surface-range': { en: 'surfaceOp names no range of current messages', zh: 'surfaceOp 未指向现有消息的范围' },
  'surface-result': {
    en: 'a tool result may replace only the content of one tool result',
    zh: '工具结果只能替换一个工具结果的内容',
  },
  // DSH’s own objection is English prose.
  'dsh-refuses': { en: 'DSH cannot load it: {text}', zh: 'DSH 无法加载它' },
  // The rest are whole sentences.
  'unchecked-no-dsh': {
    en: 'Not checked, since DSH’s own packages were not at hand: the event types and message rules of your version.',
    zh: '未能使用 DSH 自身的软件包，因此未检查你所用版本的事件类型和消息规则。',
  },
  'unchecked-full-read': {
    en: 'Not checked: what this DSH verifies only when it opens a whole conversation.',
    zh: '未检查此 DSH 仅在打开整个会话时才验证的内容。',
  },
  'no-log-format': {
    en: 'This version of DSH does not say which logs it can read. Update the plugin or DSH.',
    zh: '此版本的 DSH 未说明它能读取哪些日志。请更新插件或 DSH。',
  },
  'no-converter': {
    en: 'This DSH keeps no file per conversation and does not offer its format converter, so it cannot take a log of the older format v{version}. Import it into a DSH with the default storage, export it from there, and import that.',
    zh: '此 DSH 不为每个会话单独保存文件，也未提供格式转换器，因此无法接收旧格式 v{version} 的日志。请先导入使用默认存储的 DSH，从那里导出后再导入。',
  },
} as const satisfies Wording
