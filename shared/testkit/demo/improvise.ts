import { setTimeout as sleep } from 'node:timers/promises'
import { callTool, subagent, type ModelRequest, type Reply } from '../model/index.ts'

const WAIT_MS = 30_000
const EXAMPLES = '`list files`, `read README.md`, `write todo.md`, `ask a subagent`, `wait`'

function toolFor(prompt: string): Reply | undefined {
  const file = /[\w./-]+\.\w+/.exec(prompt)?.[0]
  if (file && /\b(write|create)\b|写|创建/i.test(prompt)) {
    return callTool('write', { file_path: file, content: 'Written by the demo model.\n' })
  }
  if (file && /\b(read|show|open)\b|读|打开/i.test(prompt)) return callTool('read', { file_path: file })
  if (/\b(list|ls|files)\b|列出/i.test(prompt)) return callTool('glob', { pattern: '**/*' })
  if (/\b(ask|start|use) a subagent\b|子代理/i.test(prompt)) return subagent('List the files')
  return undefined
}

/** Answers whatever is typed: a few requests use real tools, and the rest get the folder and some things to try. */
export async function improvise({ prompt, step, toolResults, system }: ModelRequest): Promise<Reply> {
  const chinese = /\p{Script=Han}/u.test(prompt)
  if (step > 0) return `${chinese ? '结果：' : 'Here is the result:'}\n\n~~~~\n${toolResults.at(-1)}\n~~~~`
  if (/^(wait\b|等待)/i.test(prompt)) return sleep(WAIT_MS, chinese ? '等待结束。' : 'Done waiting.', { ref: false })
  const folder = /Your working directory is (.+)\.$/m.exec(system)?.[1]
  const introduction = chinese
    ? `我是演示用的脚本模型，当前目录是 \`${folder}\`。可以试试：${EXAMPLES}。设置 DEEPSEEK_API_KEY 即可使用真实模型。`
    : `I am the demo's scripted model, working in \`${folder}\`. Try ${EXAMPLES}. Set DEEPSEEK_API_KEY for a real model.`
  return toolFor(prompt) ?? introduction
}
