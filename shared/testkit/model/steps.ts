import type { ModelRequest } from './request.ts'

export interface ToolCall {
  tool: string
  args: object
}

/** One answer of the model: text ends the turn, and tool calls lead to the next step. */
export type Reply = string | ToolCall | ToolCall[]
export type Step = Reply | ((request: ModelRequest) => Reply | Promise<Reply>)

export function callTool(tool: string, args: object = {}): ToolCall {
  return { tool, args }
}

/** A subagent that the parent waits for. Script `prompt` to steer it. */
export function subagent(prompt: string): ToolCall {
  return callTool('subagent', { description: prompt, prompt, run_in_background: false })
}

/** A subagent that runs in the background and takes further messages. */
export function continuableSubagent(prompt: string): ToolCall {
  return callTool('subagent', { description: prompt, prompt, run_in_background: true })
}

/** A shell command that outlives the turn. */
export function backgroundJob(command = 'sleep 60'): ToolCall {
  const shell = process.platform === 'win32' ? 'pwsh' : 'bash'
  return callTool(shell, { command, description: 'Run in the background', run_in_background: true })
}
