import { report } from '../base/refusal.ts'
import { requireService, type HostContext } from '../host/context.ts'
import { listen } from './events.ts'
import type { Agent } from './tools.ts'

interface SystemPrompt {
  section(section: { name: string; order: number; text: string }): unknown
  getSectionOrder?(name: string): number | undefined
}

interface Assembly {
  sections: { name: string; text: string }[]
}

const AFTER_TOOL_SECTIONS_OF_0_1 = 190

/** Adds a prompt section after the host's own words on tools. `textFor` runs for every request. */
export function addPromptSection(
  pluginCtx: HostContext,
  name: string,
  textFor: (agent: Agent) => Promise<string>,
): void {
  // A section's own `text` cannot wait for the file system, so an empty one holds the place.
  async function fill(assembly: Assembly, { agent }: { agent?: Agent }, next: () => Promise<Assembly>) {
    const section = assembly.sections.find((candidate) => candidate.name === name)
    try {
      // To the host `{{` opens a variable, and an unknown one fails every turn.
      if (section && agent) section.text = (await textFor(agent)).replaceAll(/\{(?=\{)/g, '{ ')
    } catch (error) {
      report(`the prompt section ${name} is left out`, error)
    }
    return next()
  }
  pluginCtx.inject(['systemPrompt'], (ctx) => {
    try {
      const prompt = requireService<SystemPrompt>(ctx, 'systemPrompt')
      prompt.section({ name, order: prompt.getSectionOrder?.('TOOLS_SDK') ?? AFTER_TOOL_SECTIONS_OF_0_1, text: '' })
      listen(ctx, 'system-prompt/assemble', fill, { first: true })
    } catch (error) {
      report(`the prompt section ${name} is not registered`, error)
    }
  })
}
