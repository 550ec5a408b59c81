// Runs inside the host: the plain ways that the tools are compared with, as tools, and a way to call any tool.
import { execFile } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import type { HostContext } from '@dsh-housekeeping/testkit/host/index'

type Arguments = Record<'path' | 'pattern', string> & { folders: string[] }

export type ToolCall = [name: string, args: object]

export const name = 'merge-baselines'
export const inject = ['tools']

/** The table alone, without the walk back that hunks would need. */
function changedLines(left: string[], right: string[]): number {
  const width = right.length + 1
  const table = new Uint32Array((left.length + 1) * width)
  for (let row = 1; row <= left.length; row++) {
    for (let column = 1, at = row * width + 1; column < width; column++, at++) {
      table[at] =
        left[row - 1] === right[column - 1] ? table[at - width - 1]! + 1 : Math.max(table[at - width]!, table[at - 1]!)
    }
  }
  return left.length - table.at(-1)!
}

function list(directory: string, depth: number): string[] {
  return readdirSync(directory, { withFileTypes: true }).flatMap((entry) => {
    const path = join(directory, entry.name)
    return entry.isDirectory() && depth > 1 ? [path, ...list(path, depth - 1)] : [path]
  })
}

export async function apply(ctx: HostContext): Promise<void> {
  const rg: string = await (await ctx.get('loader').import('@deepseek-ai/dsh-tool-fs-search')).resolveRgPath()
  const files = ({ folders, path }: Arguments) => folders.map((folder) => join(folder, path))
  const read = (file: string) => readFileSync(file, 'utf8')
  const baselines: Record<string, (args: Arguments) => unknown> = {
    nothing: () => '',
    lcs: (args) => `-${changedLines(...(files(args).map((file) => read(file).split('\n')) as [string[], string[]]))}`,
    ripgrep: async ({ pattern, folders }) => (await promisify(execFile)(rg, ['-n', pattern, ...folders])).stdout,
    plain_ls: (args) => files(args).flatMap((folder) => list(folder, 2).slice(0, 200)),
  }
  for (const [tool, run] of Object.entries(baselines)) {
    ctx.tools.register({
      name: tool,
      description: tool,
      parameters: { type: 'object' },
      output: { schema: { type: 'string' }, render: (_args: unknown, text: string) => [{ type: 'text', text }] },
      execute: async (args: Arguments) => String(await run(args)),
    })
  }
}

/** Goes through the host's whole tool pipeline, as a model's call does, without the model's turn around it. */
export async function callTools(ctx: HostContext, sessionId: string, calls: ToolCall[]): Promise<string> {
  let output = ''
  for (const [tool, args] of calls) {
    const { content, isError } = await ctx.tools.execute({
      callId: crypto.randomUUID(),
      name: tool,
      arguments: args,
      agent: ctx.agents.get(sessionId),
      signal: new AbortController().signal,
    })
    if (isError) throw new Error(content[0].text)
    output += content[0].text
  }
  return output
}
