// Secrets that are known by their own shape. secretlint keeps most of the list.
import { rules } from '@secretlint/secretlint-rule-preset-recommend'
import type { Report, SecretKind } from './finding.ts'
import { isPlaceholder, looksRandom } from './values.ts'

/**
 * `filter-comments` would let a text switch the rules off. The others need a whole file, or take a whole address where
 * assignments.ts takes only its password.
 */
const UNUSED = /-(?:filter-comments|gcp|privatekey|basicauth|database-connection-string)$/
/** The first is no secret, and the second's range is wrong: assignments.ts finds it. */
const UNUSED_MESSAGES = new Set(['AWSAccountID', 'AWSSecretAccessKey', 'NpmRc_authToken'])

/** What it lacks, above all the model providers and clouds that DSH's users have. */
const MORE: [SecretKind, RegExp][] = [
  // DeepSeek, Moonshot, Qwen, SiliconFlow, OpenRouter, and keys of OpenAI and Anthropic of any length.
  [
    'api-key',
    /(?<![A-Za-z\d])(sk-(?:[a-z\d]{1,8}-){0,3}(?:[A-Za-z\d]{20}|(?=[\w-]{0,30}[A-Z])(?=[\w-]{0,60}\d)[\w-]{30})[\w-]*)/g,
  ],
  // Google, Alibaba Cloud, Tencent Cloud, Volcengine, xAI, NVIDIA, Perplexity, Tavily.
  ['api-key', /(?<![A-Za-z\d])(AIza[\w-]{35}|GOCSPX-[\w-]{28}|LTAI[A-Za-z\d]{16,26}|AK(?:ID|LT)[A-Za-z\d]{32,})/g],
  ['api-key', /(?<![A-Za-z\d])((?:xai|nvapi|pplx|tvly)-(?=[\w-]{0,60}[A-Z\d])[\w-]{32,})/g],
  // Zhipu.
  ['api-key', /(?<![A-Za-z\d])([\da-f]{32}\.(?=[a-z\d]{0,15}[A-Z])[A-Za-z\d]{16})(?![A-Za-z\d])/g],
  ['token', /(?<![A-Za-z\d])(eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{16,})/g],
  // Google's OAuth, PyPI, Stripe's webhooks, DigitalOcean, Telegram's bots, age.
  ['token', /(?<![A-Za-z\d])(ya29\.[\w.-]{40,}|pypi-AgE[\w-]{50,}|whsec_[A-Za-z\d+/=]{24,}|do[opr]_v1_[\da-f]{64})/g],
  ['token', /(?<!\d)(\d{8,10}:AA[\w-]{33}|AGE-SECRET-KEY-1[A-Z\d]{58})/g],
  // The webhooks of Discord and Feishu.
  ['token', /(?:discord(?:app)?\.com\/api\/webhooks\/\d{1,20}|\/open-apis\/bot\/v2\/hook)\/([\w-]{30,})/g],
]
/** A generated value in a `.env` line, whatever its name. A hash has no capitals. */
const GENERATED = /(?<![\w.])([A-Z][A-Z\d_]{1,60})=["']?([\w+/=-]{24,})(?=["']?$)/gm

const SHORTEST_RUN = 20
const IN_RUN = Uint8Array.from({ length: 128 }, (_, code) => Number(/[\w+/=-]/.test(String.fromCharCode(code))))
const IN_WORD = Uint8Array.from({ length: 128 }, (_, code) => Number(code > 32 && code < 127))

/**
 * Every such secret has a long run of a few kinds of character, and ordinary text has few, so the rules see only the
 * words that have one. It looks at the far end of each possible run first, and so at few characters.
 */
function longWordsIn(text: string): string[] {
  const words: string[] = []
  for (let start = 0; start + SHORTEST_RUN <= text.length;) {
    let at = start + SHORTEST_RUN - 1
    while (at >= start && IN_RUN[text.charCodeAt(at)] === 1) at--
    if (at >= start) {
      start = at + 1
      continue
    }
    let [from, to] = [start, start + SHORTEST_RUN]
    while (from > 0 && IN_WORD[text.charCodeAt(from - 1)] === 1) from--
    while (to < text.length && IN_WORD[text.charCodeAt(to)] === 1) to++
    words.push(text.slice(from, to))
    start = to
  }
  return words
}

interface Reported {
  message: string
  range: readonly [number, number]
}

/** The rules are run directly: secretlint's own runner reads files, and records the timing of every call. */
function lint(content: string, report: Report): void {
  const context = {
    createTranslator: () => (messageId: string) => messageId,
    report({ message, range }: Reported) {
      const kind = /key/i.test(message) ? 'api-key' : 'token'
      if (!UNUSED_MESSAGES.has(message)) report({ kind, value: content.slice(...range) })
    },
  }
  for (const rule of rules.filter(({ meta }) => !UNUSED.test(meta.id))) {
    void rule.create(context as never, { enableIDScanRule: true }).file?.({ content, ext: '.txt' } as never)
  }
}

export function findTokens(text: string, report: Report): void {
  // Escapes in JSON, Markdown and addresses would hide where a token starts, or stand inside it.
  const words = longWordsIn(text)
    .join('\n')
    .replace(/\\[nrt]|%(?:2[027]|3[AD])/g, '\n')
    .replaceAll('\\_', '_')
  if (words === '') return
  const reportReal: Report = (finding) => {
    if (!/x{8}|\.{3}/i.test(finding.value)) report(finding)
  }
  lint(words, reportReal)
  for (const [kind, pattern] of MORE) for (const [, value = ''] of words.matchAll(pattern)) reportReal({ kind, value })
  for (const [, name, value = ''] of words.matchAll(GENERATED)) {
    const isMixed = /[a-z]/.test(value) && /[A-Z]/.test(value) && !value.startsWith('/')
    if (isMixed && looksRandom(value) && !isPlaceholder(value)) report({ kind: 'token', value, name })
  }
}
