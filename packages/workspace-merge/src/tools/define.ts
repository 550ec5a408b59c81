import { Refusal } from '@dsh-housekeeping/core/base'
import { hasAnyTool, type Escalation, type Execution, type ToolDefinition } from '@dsh-housekeeping/core/sandbox'
import { withFileSystem, type Call, type Runtime } from '../runtime.ts'
import { SCHEMAS } from './schemas.ts'

type Scalars = { string: string; integer: number; boolean: boolean }

type ValueOf<Spec> = Spec extends { items: infer Item }
  ? ValueOf<Item>[]
  : Spec extends { properties: infer Properties }
    ? Members<Properties>
    : Spec extends { type: infer Type extends keyof Scalars }
      ? Scalars[Type]
      : never

type Members<Specs> = {
  [Key in keyof Specs as Specs[Key] extends { required: true } ? Key : never]: ValueOf<Specs[Key]>
} & { [Key in keyof Specs as Specs[Key] extends { required: true } ? never : Key]?: ValueOf<Specs[Key]> }

type ToolName = keyof typeof SCHEMAS

/** What the host lets through for a tool. */
export type Arguments<Name extends ToolName> = Members<(typeof SCHEMAS)[Name]['parameters']> & Escalation

export type Runs = { [Name in ToolName]: (call: Call, args: Arguments<Name>) => Promise<{ summary: string }> }

const NAMES = Object.keys(SCHEMAS) as ToolName[]

export const NEEDING_A_GROUP = NAMES.filter((name) => name !== 'ws_group_set')

/** A conversation that has none of DSH's own tools among these has none of ours. */
export const MATCHED_TOOLS = [...new Set(NAMES.flatMap((name) => SCHEMAS[name].matches))]

/** The host takes plain JSON only, with no `undefined` in it. */
const asJson = (value: object): unknown => JSON.parse(JSON.stringify(value))

/** The tools as the host takes them. Their code is loaded by `started`. */
export function defineTools(runtime: Runtime, started: () => Promise<{ runs: Runs }>): ToolDefinition[] {
  async function run(toolName: ToolName, args: never, exec: Execution) {
    const { matches } = SCHEMAS[toolName]
    // Hiding a tool is what saves its tokens. This is what keeps it from being used.
    if (exec.agent && !hasAnyTool(runtime.ctx, exec.agent, matches)) {
      throw new Refusal(403, 'not-in-preset', `This conversation has no ${matches[0]} tool, so it has no ${toolName}.`)
    }
    return (await started()).runs[toolName](withFileSystem({ ...runtime, exec, toolName }), args)
  }
  return NAMES.map((name) => {
    const { output, ...tool } = SCHEMAS[name]
    const metaOf = 'presentationMeta' in output ? output.presentationMeta : undefined
    return {
      ...tool,
      name,
      isConcurrencySafe: () => !tool.writes,
      output: {
        schema: output.schema,
        render: (_args: unknown, { summary }: { summary: string }) => [{ type: 'text', text: summary }],
        ...(metaOf && { presentationMeta: (...given: Parameters<typeof metaOf>) => asJson(metaOf(...given)) }),
      },
      async execute(args: never, exec: Execution) {
        try {
          return asJson(await run(name, args, exec))
        } catch (error) {
          // Only the message reaches the model.
          throw error instanceof Refusal ? new Error(`${error.code}: ${error.message}`, { cause: error }) : error
        }
      },
    }
  })
}
