// DSH 0.2's permission presets are followed at 5e7206f6.
import { service, type HostContext } from './context.ts'

export interface Permissions {
  /** `read-only`, `workspace-write` or `danger-full-access`. */
  sandbox: string
  /** `ask`, or `never`, which rejects whatever would need approval. */
  approval: string
}

/** What a new conversation gets on this host. */
export interface HostDefaults extends Permissions {
  /** The name of the permission preset that gives it. */
  preset: string
  /** Every permission preset that the host offers. */
  presets: ReadonlyMap<string, Permissions>
  /** What a stored log that names no permissions gets instead. */
  unlogged: Permissions
  agentPreset: string
  /** Undefined when the host does not list them. */
  agentPresets: readonly string[] | undefined
}

interface PresetService {
  names: readonly string[]
  defaultPreset: string
  resolve(name: string): Permissions
}

interface AgentPresetService {
  defaultId?: string
  list?(): Promise<{ id: string }[]>
}

export async function hostDefaults(ctx: HostContext): Promise<HostDefaults> {
  const presetService = service<PresetService>(ctx, 'permissionPresets')
  const agentPresets = service<AgentPresetService>(ctx, 'agentPresets')
  const unlogged = {
    sandbox: service<{ defaultMode?: string }>(ctx, 'sandboxPolicy')?.defaultMode ?? 'workspace-write',
    approval: service<{ config?: { policy?: string } }>(ctx, 'approval')?.config?.policy ?? 'ask',
  }
  const preset = presetService?.defaultPreset ?? unlogged.sandbox
  const presets = new Map(presetService?.names.map((name) => [name, presetService.resolve(name)]))
  const { sandbox, approval } = presets.get(preset) ?? unlogged
  return {
    sandbox,
    approval,
    preset,
    presets,
    unlogged,
    agentPreset: agentPresets?.defaultId ?? 'standard',
    agentPresets: (await agentPresets?.list?.())?.map(({ id }) => id),
  }
}
