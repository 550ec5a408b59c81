import type { HostDefaults } from '@dsh-housekeeping/core/host'
import { isSubagent, SANDBOX_MODES, valueAt, type Header, type Row } from '@dsh-housekeeping/core/session-log'
import type { Adjustment } from '../protocol.ts'

export interface Ceiling extends HostDefaults {
  trustedAgentPresets: readonly string[]
}

export type NewEvent = Pick<Row, 'type' | 'data'>

// From narrow to wide. `never` rejects whatever would need approval.
const APPROVALS = ['never', 'ask']

/** A value that we do not know is taken for wider than any that we do. */
function exceeds(order: readonly unknown[], value: unknown, limit: string): boolean {
  const rank = order.indexOf(value)
  return value !== limit && (rank < 0 || rank > order.indexOf(limit))
}

/**
 * Holds one log to this host's defaults. Each setting is replaced where it stands, not overridden at the end, since a
 * fork of an earlier turn would inherit the earlier setting.
 */
export class PermissionCap {
  readonly adjustments = new Set<Adjustment>()
  readonly header: Header
  readonly #ceiling: Ceiling
  readonly #isSubagent: boolean
  readonly #logged = new Set<string>()
  #sandboxWasCapped = false

  constructor(header: Header, ceiling: Ceiling) {
    this.#ceiling = ceiling
    this.#isSubagent = isSubagent(header)
    const keepsPreset = header.agentPreset === undefined || this.#trusts(header.agentPreset)
    this.header = keepsPreset ? header : { ...header, agentPreset: ceiling.agentPreset }
    if (!keepsPreset) this.adjustments.add('agent-preset')
  }

  /** Rewrites the row in place, and says whether it did. */
  cap(row: Row): boolean {
    const data = row.data === undefined ? undefined : this.#replacement(row)
    if (data === undefined) return false
    row.data = data
    return true
  }

  /** For a log that names no permissions, where the host would give it more than it gives a new conversation. */
  closingEvents(): NewEvent[] {
    const { sandbox, approval } = this.#ceiling.unlogged
    const implied = [
      { type: 'sandbox/mode', data: { mode: sandbox } },
      { type: 'approval/policy', data: { policy: approval } },
    ]
    return implied.filter((event) => !this.#logged.has(event.type) && this.cap(event))
  }

  #replacement({ type, data }: Row): object | undefined {
    const ceiling = this.#ceiling
    switch (type) {
      case 'permission/preset':
        return this.#allowsPreset(valueAt(data, 'preset')) ? undefined : { preset: ceiling.preset }
      case 'sandbox/mode':
        this.#logged.add(type)
        this.#sandboxWasCapped = exceeds(SANDBOX_MODES, valueAt(data, 'mode'), ceiling.sandbox)
        return this.#sandboxWasCapped ? this.#narrowed({ mode: ceiling.sandbox }) : undefined
      case 'approval/policy': {
        this.#logged.add(type)
        // DSH lets no subagent ask.
        const limit = this.#isSubagent ? 'never' : ceiling.approval
        const policy = valueAt(data, 'policy')
        // Full access comes with `never`, which under a narrower sandbox would leave no way to approve anything.
        const replace = this.#sandboxWasCapped ? policy !== limit : this.#exceedsApproval(policy, limit)
        return replace ? this.#narrowed({ policy: limit }) : undefined
      }
      case 'agent-preset/selected':
        if (this.#trusts(valueAt(data, 'agentPreset'))) return undefined
        this.adjustments.add('agent-preset')
        return { agentPreset: ceiling.agentPreset }
      default:
        return undefined
    }
  }

  #narrowed(data: object): object {
    this.adjustments.add('permissions')
    return { ...data, ...(this.#isSubagent && { source: 'delegation' }) }
  }

  /** Where full access is the default, approval has nothing left to grant. */
  #exceedsApproval(policy: unknown, limit: string): boolean {
    return this.#ceiling.sandbox !== 'danger-full-access' && exceeds(APPROVALS, policy, limit)
  }

  /** On DSH 0.2 the name alone can matter: `auto` hands approval to a model. */
  #allowsPreset(name: unknown): boolean {
    const { preset, presets, sandbox, approval } = this.#ceiling
    if (name === preset) return true
    const offered = typeof name === 'string' && name !== 'auto' ? presets.get(name) : undefined
    if (!offered) return !exceeds(SANDBOX_MODES, name, sandbox)
    return !exceeds(SANDBOX_MODES, offered.sandbox, sandbox) && !this.#exceedsApproval(offered.approval, approval)
  }

  #trusts(name: unknown): boolean {
    const { agentPreset, agentPresets, trustedAgentPresets } = this.#ceiling
    if (name === agentPreset) return true
    return typeof name === 'string' && trustedAgentPresets.includes(name) && (agentPresets?.includes(name) ?? true)
  }
}
