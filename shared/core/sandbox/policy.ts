import { messageOf, Refusal } from '../base/refusal.ts'
import { importFromHost, service, type HostContext } from '../host/context.ts'
import type { FileSystem, Policy, SandboxMode, Target } from './file-system.ts'
import type { Execution } from './tools.ts'

/** `@deepseek-ai/dsh-sandbox`: the rules and the wording stay the host's own. */
interface SandboxRules {
  writableRoots(policy: Policy): string[]
  validateEscalationArgs(permissions: string | undefined, justification: string | undefined): void
  sandboxDenialMarker(mode: SandboxMode): string
  escalationHintMarker(subject: string): string
  approveEscalation(request: object, approval: object): Promise<SandboxMode>
}

export interface Escalation {
  sandbox_permissions?: SandboxMode | undefined
  justification?: string | undefined
}

export const ESCALATION_PARAMETERS = {
  sandbox_permissions: {
    type: 'string',
    enum: ['workspace-write', 'danger-full-access'],
    description: 'Only to retry, once, a call that the sandbox denied: the mode it named. The user is asked.',
  },
  justification: { type: 'string', description: 'With sandbox_permissions: one sentence telling the user why.' },
} as const

const WIDTH: Record<SandboxMode, number> = { 'read-only': 0, 'workspace-write': 1, 'danger-full-access': 2 }

const unresolved = (cause: string) =>
  new Refusal(
    503,
    'policy-unavailable',
    `The sandbox policy could not be resolved (${cause}), so nothing was changed. Correct DSH's sandbox settings.`,
  )

/** The conversation's own policy. Undefined only on a host that has no sandbox. */
function standingPolicy(ctx: HostContext, fs: FileSystem, { agent }: Execution): Policy | undefined {
  const policies = service<{ resolve(request: object): Policy }>(ctx, 'sandboxPolicy')
  if (!policies && fs.sandboxMode !== undefined) throw unresolved('the sandboxPolicy service is missing')
  try {
    return policies?.resolve(agent ? { session: agent.session } : {})
  } catch (error) {
    throw unresolved(messageOf(error))
  }
}

/** On 0.2 the policy follows the conversation into a worktree, and the header does not. */
export const sessionDirectory = (ctx: HostContext, fs: FileSystem, exec: Execution): string | undefined =>
  standingPolicy(ctx, fs, exec)?.workspaceRoot ?? exec.agent?.session.header.cwd

export interface Verdict {
  /** The targets that neither the standing mode nor the requested one covers. */
  denied: Target[]
  /** The host's marker and hint, and the one mode that covers every target. */
  denial: string
  /** The policy to write under. Asks the user if the call requested a wider mode, and throws unless they agree. */
  grant: () => Promise<Policy | undefined>
}

/** Judges all the writes of one call together, without writing or asking. */
export async function judgeWrites(
  { ctx, fs, exec, toolName }: { ctx: HostContext; fs: FileSystem; exec: Execution; toolName: string },
  targets: readonly Target[],
  { sandbox_permissions: requested, justification }: Escalation,
): Promise<Verdict> {
  const policy = standingPolicy(ctx, fs, exec)
  if (!policy) return { denied: [], denial: '', grant: async () => undefined }
  const rules = await importFromHost<SandboxRules>(ctx, '@deepseek-ai/dsh-sandbox')
  rules.validateEscalationArgs(requested, justification)

  const writable =
    policy.mode === 'danger-full-access'
      ? []
      : await Promise.all(rules.writableRoots({ ...policy, mode: 'workspace-write' }).map((root) => fs.resolve(root)))
  const modeFor = (target: Target): SandboxMode =>
    writable.some((root) => fs.contains(root, target)) ? 'workspace-write' : 'danger-full-access'
  const beyond = (mode: SandboxMode) => targets.filter((target) => !(WIDTH[modeFor(target)] <= WIDTH[mode]))
  const denied = beyond(requested && WIDTH[requested] > WIDTH[policy.mode] ? requested : policy.mode)

  const needed = beyond('workspace-write').length > 0 ? 'danger-full-access' : 'workspace-write'
  const hint = [rules.escalationHintMarker('operation'), `The narrowest mode that covers every file is ${needed}.`]
  const denial = [rules.sandboxDenialMarker(policy.mode), ...(fs.sandboxMode === undefined ? [] : hint)].join('\n')

  async function grant(standing: Policy): Promise<Policy> {
    if (requested === undefined) return standing
    // The approval card shows no paths of its own.
    const files = targets.map((target) => fs.processPath(target)).join(', ')
    const mode = await rules.approveEscalation(
      {
        requestedMode: requested,
        justification: `${justification} [${files}]`,
        effectiveMode: standing.mode,
        subject: 'operation',
      },
      { approver: ctx.get('approval'), agent: exec.agent, callId: exec.callId, toolName, signal: exec.signal },
    )
    return { ...standing, mode }
  }
  return { denied, denial, grant: () => grant(policy) }
}
