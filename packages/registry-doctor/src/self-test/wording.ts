import { reasonsOf, type Wording } from '@dsh-housekeeping/core/wording'

export const SELF_TEST_WORDING = {
  'self-test-unmet': {
    en: 'DSH reported no error, but {fact} is {found} instead of {expected}.',
    zh: 'DSH 没有报错，但 {fact} 是 {found}，应为 {expected}。',
  },
  'self-test-threw': { en: 'DSH failed with: {error}', zh: 'DSH 报错：{error}' },
  'self-test-stuck': {
    en: 'DSH did not answer within {seconds} seconds. Restart DSH.',
    zh: 'DSH 在 {seconds} 秒内没有响应。请重启 DSH。',
  },
  'self-test-running': {
    en: 'A test is still running. Wait for it to end, or restart DSH.',
    zh: '已有一项测试正在进行。请等它结束，或重启 DSH。',
  },
} as const satisfies Wording

export const because = reasonsOf(SELF_TEST_WORDING)
