import type { Random } from './random.ts'

export type TextLanguage = 'en' | 'zh'

const split = (words: string) => words.trim().split(/\s+/)

const NOUNS =
  split(`order cart price user token cache index route query buffer stream record field schema report invoice
  account payment address catalog filter layout button dialog widget config option result status handler worker queue
  batch cursor limit offset range folder branch commit release metric trace window locale theme export coupon stock`)
const VERBS = split(`load save parse check build render merge split fetch update remove create resolve format validate
  sort apply retry measure collect`)
const WORDS = {
  en: [
    ...split(`the a to of and is in that it for with this we on not but so when then because before after each every
      should will can first now only still already again empty missing slow wrong new old`),
    ...NOUNS,
    ...VERBS,
  ],
  zh: split(`的 了 是 在 我们 这个 需要 可以 然后 但是 因为 所以 已经 没有 如果 先 再 检查 修改 测试 文件 函数 订单 价格 用户
    缓存 接口 配置 错误 结果 数据 页面 按钮 目录 版本 发布 日志 参数 返回 读取 写入 删除 合并 性能 问题 方案 购物车 支付 ✅ 🚀`),
}

/** Prose as a model streams it, one token per entry. */
export function tokens(random: Random, count: number, language: TextLanguage): string[] {
  const [space, marks] = language === 'en' ? [' ', ['.', ',', '.\n\n']] : ['', ['。', '，', '。\n\n']]
  return Array.from({ length: count }, (_, at) => {
    if (at > 0 && random.next() < 0.1) return random.pick(marks)
    return (at > 0 ? space : '') + random.pick(WORDS[language])
  })
}

export function title(random: Random, language: TextLanguage): string {
  if (language === 'zh') return Array.from({ length: 4 }, () => random.pick(WORDS.zh.slice(17, -2))).join('')
  const verb = random.pick(VERBS)
  return `${verb.charAt(0).toUpperCase()}${verb.slice(1)} the ${random.pick(NOUNS)} ${random.pick(NOUNS)}`
}

export function fileName(random: Random): string {
  return `src/${random.pick(NOUNS)}/${random.pick(VERBS)}-${random.pick(NOUNS)}.ts`
}

/** Numbered lines of source code, as a tool returns them. They compress about as well as real code. */
export function sourceListing(random: Random, bytes: number): string {
  const noun = () => random.pick(NOUNS)
  const call = () => `${random.pick(VERBS)}_${noun()}`
  const shapes = [
    () => `export async function ${call()}(${noun()}: string, ${noun()} = ${random.between(0, 999)}) {`,
    () => `  const ${noun()} = await ${call()}(${noun()}.${noun()}, { ${noun()}: true })`,
    () => `  if (!${noun()}.${noun()}) throw new Error("${tokens(random, 5, 'en').join('').replaceAll('\n', '')}")`,
    () => `  return ${noun()}s.map((item) => item.${noun()})`,
    () => `  // ${tokens(random, 9, 'en').join('').replaceAll('\n', '')}`,
    () => '}',
  ]
  let listing = ''
  for (let line = 1; listing.length < bytes; line++) listing += `${line}: ${random.pick(shapes)()}\n`
  return listing
}
