import { Refusal } from '@dsh-housekeeping/core/base'
import {
  requireFileSystem,
  type Escalation,
  type Execution,
  type FileSystem,
  type ToolDefinition,
} from '@dsh-housekeeping/core/sandbox'
import type { Call, Runtime } from '../runtime.ts'

type Scalars = { string: string; integer: number; boolean: boolean }

type ValueOf<Spec> = Spec extends { items: infer Item }
  ? ValueOf<Item>[]
  : Spec extends { properties: infer Properties }
    ? Arguments<Properties>
    : Spec extends { type: infer Type extends keyof Scalars }
      ? Scalars[Type]
      : never

/** What the host lets through for these parameters. */
export type Arguments<Specs> = {
  [Key in keyof Specs as Specs[Key] extends { required: true } ? Key : never]: ValueOf<Specs[Key]>
} & { [Key in keyof Specs as Specs[Key] extends { required: true } ? never : Key]?: ValueOf<Specs[Key]> }

export interface Tool<Specs, Value> {
  name: string
  description: string
  parameters: Specs
  writes?: boolean
  output: { schema: object; presentationMeta?: (args: unknown, value: Value) => object }
  run: (call: Call, args: Arguments<Specs> & Escalation) => Promise<Value>
}

/** The host takes plain JSON only, with no `undefined` in it. */
const asJson = (value: object): unknown => JSON.parse(JSON.stringify(value))

export function defineTool<const Specs extends object, Value extends { summary: string }>({
  run,
  output,
  writes = false,
  ...tool
}: Tool<Specs, Value>): (runtime: Runtime) => ToolDefinition {
  return (runtime) => ({
    ...tool,
    writes,
    isConcurrencySafe: () => !writes,
    output: { ...output, render: (_args: unknown, { summary }: Value) => [{ type: 'text', text: summary }] },
    async execute(args: Arguments<Specs> & Escalation, exec: Execution) {
      let fs: FileSystem | undefined
      const call: Call = {
        ...runtime,
        exec,
        toolName: tool.name,
        get fs() {
          return (fs ??= requireFileSystem(runtime.ctx))
        },
      }
      try {
        return asJson(await run(call, args))
      } catch (error) {
        // Only the message reaches the model.
        throw error instanceof Refusal ? new Error(`${error.code}: ${error.message}`, { cause: error }) : error
      }
    },
  })
}

export const invalidArgument = (message: string): Refusal => new Refusal(400, 'invalid-argument', message)
