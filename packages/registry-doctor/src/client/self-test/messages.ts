import { SELF_TEST_WORDING } from '../../self-test/wording.ts'

const reasons = (language: 'en' | 'zh') =>
  Object.fromEntries(Object.entries(SELF_TEST_WORDING).map(([code, texts]) => [`reason.${code}`, texts[language]]))

const en = {
  ...reasons('en'),
  'self-test.title': 'Do the plugins work here?',
  'self-test.intro':
    'Takes throwaway conversations through everything that the plugins need from DSH, in two temporary workspaces, then removes them. It calls no model and changes none of your conversations.',
  'self-test.run': 'Test on this DSH',
  'self-test.passed': 'This DSH passed every step. Nothing was left behind.',
  'self-test.failed': 'Steps that failed: {count}. If you report this, add the report to the issue.',
  'self-test.cancelled': 'The test was cancelled. Nothing was left behind.',
  'self-test.leftovers':
    'The workspaces named “dsh-housekeeping test” may still be there. The doctor clears them when DSH next starts.',
  'self-test.report': 'Report',
  'self-test.public': 'It has versions and results, and no paths, titles or messages.',
  'self-test.copy': 'Copy report',
  'self-test.copied': 'Copied',
  'self-test.selected': 'Selected; copy it by hand',
  'self-test.outcome.passed': 'Passed',
  'self-test.outcome.failed': 'Failed',
  'self-test.outcome.not-run': 'Not run',
  'self-test.step.begin': 'Create temporary workspaces',
  'self-test.step.store': 'Store a conversation and read it back',
  'self-test.step.import': 'Import a conversation',
  'self-test.step.title': 'Show its title without opening it',
  'self-test.step.load': 'Open it',
  'self-test.step.release': 'Release it and keep it closed',
  'self-test.step.copy': 'Move it as a copy',
  'self-test.step.keepId': 'Move it with its ID',
  'self-test.step.archive': 'Archive and restore it',
  'self-test.step.trash': 'Move it to the trash and back',
  'self-test.step.rollback': 'Undo a change that fails',
  'self-test.step.delete': 'Delete it',
  'self-test.step.cleanup': 'Clear up',
}

export type SelfTestKey = keyof typeof en

const zh: Record<SelfTestKey, string> = {
  ...reasons('zh'),
  'self-test.title': '插件在这里能正常工作吗？',
  'self-test.intro':
    '在两个用完即删的临时工作区中，用临时会话逐项验证插件依赖的 DSH 功能。不调用模型，也不改动你的任何会话。',
  'self-test.run': '在此 DSH 上测试',
  'self-test.passed': '此 DSH 通过了所有步骤，没有留下任何内容。',
  'self-test.failed': '有 {count} 个步骤失败。反馈问题时请附上报告。',
  'self-test.cancelled': '测试已取消，没有留下任何内容。',
  'self-test.leftovers': '名为“dsh-housekeeping test”的工作区可能仍在。DSH 下次启动时，诊断插件会清除它们。',
  'self-test.report': '报告',
  'self-test.public': '其中只有版本和结果，不含路径、标题或消息。',
  'self-test.copy': '复制报告',
  'self-test.copied': '已复制',
  'self-test.selected': '已选中，请手动复制',
  'self-test.outcome.passed': '通过',
  'self-test.outcome.failed': '失败',
  'self-test.outcome.not-run': '未运行',
  'self-test.step.begin': '创建临时工作区',
  'self-test.step.store': '保存会话并读回',
  'self-test.step.import': '导入会话',
  'self-test.step.title': '不打开会话即显示标题',
  'self-test.step.load': '打开会话',
  'self-test.step.release': '释放会话并保持关闭',
  'self-test.step.copy': '以副本方式移动',
  'self-test.step.keepId': '移动并保留 ID',
  'self-test.step.archive': '归档并恢复',
  'self-test.step.trash': '移入回收站并还原',
  'self-test.step.rollback': '撤销失败的更改',
  'self-test.step.delete': '删除会话',
  'self-test.step.cleanup': '清理',
}

/** Join the doctor's other messages. */
export const SELF_TEST_MESSAGES = { en, zh }
