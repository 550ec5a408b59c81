import { messageOf, Refusal } from '../base/refusal.ts'
import { importFromHost, service, type HostContext } from '../host/context.ts'
import type { FileSystem, Policy, SandboxMode, Target } from './file-system.ts'
import type { Agent, Execution } from './tools.ts'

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
    description: 'Only to retry a denied call.',
  },
  justification: { type: 'string', description: 'Why, for the user.' },
} as const

const WIDTH: Record<SandboxMode, number> = { 'read-only': 0, 'workspace-write': 1, 'danger-full-access': 2 }

const unresolved = (cause: string) =>
  new Refusal(
    503,
    'policy-unavailable',
    `The sandbox policy could not be resolved (${cause}), so nothing was changed. Correct DSH's sandbox settings.`,
  )

/** The conversation's own policy. Undefined only on a host that has no sandbox. */
function standingPolicy(ctx: HostContext, fs: FileSystem, agent: Agent | undefined): Policy | undefined {
  const policies = service<{ resolve(request: object): Policy }>(ctx, 'sandboxPolicy')
  if (!policies && fs.sandboxMode !== undefined) throw unresolved('the sandboxPolicy service is missing')
  try {
    return policies?.resolve(agent ? { session: agent.session } : {})
  } catch (error) {
    throw unresolved(messageOf(error))
  }
}

/** On 0.2 the policy follows the conversation into a worktree, and the header does not. */
export const sessionDirectory = (ctx: HostContext, fs: FileSystem, agent: Agent | undefined): string | undefined =>
  standingPolicy(ctx, fs, agent)?.workspaceRoot ?? agent?.session.header.cwd

export const standingMode = (ctx: HostContext, fs: FileSystem, agent: Agent | undefined): SandboxMode | undefined =>
  standingPolicy(ctx, fs, agent)?.mode

const sandboxRules = (ctx: HostContext) => importFromHost<SandboxRules>(ctx, '@deepseek-ai/dsh-sandbox')

const writableRoots = (rules: SandboxRules, fs: FileSystem, policy: Policy) =>
  Promise.all(rules.writableRoots(policy).map((root) => fs.resolve(root)))

export async function allows(ctx: HostContext, fs: FileSystem, policy: Policy, target: Target): Promise<boolean> {
  if (policy.mode === 'danger-full-access') return true
  return (await writableRoots(await sandboxRules(ctx), fs, policy)).some((root) => fs.contains(root, target))
}

export type PolicyFor = (target: Target) => Policy | undefined

interface Verdict {
  /** The targets that neither the standing mode nor the requested one covers. */
  denied: Target[]
  /** The host's marker and hint, and the one mode that covers every target. */
  denial: string
  /** Asks the user if the call requested a wider mode. `rejection` has the host's words for their no. */
  approve: () => Promise<{ policyFor: PolicyFor } | { rejection: string }>
}

/**
 * Judges all the writes of one call together, without writing or asking. `grantedFolder` gives the folder, if any, in
 * which the user has allowed a target to be written as if it were in the workspace.
 */
export async function judgeWrites(
  { ctx, fs, exec, toolName }: { ctx: HostContext; fs: FileSystem; exec: Execution; toolName: string },
  targets: readonly Target[],
  { sandbox_permissions: requested, justification }: Escalation,
  grantedFolder?: (target: Target) => string | undefined,
): Promise<Verdict> {
  const policy = standingPolicy(ctx, fs, exec.agent)
  if (!policy) return { denied: [], denial: '', approve: async () => ({ policyFor: () => undefined }) }
  const rules = await sandboxRules(ctx)
  rules.validateEscalationArgs(requested, justification)

  const writable =
    policy.mode === 'danger-full-access' ? [] : await writableRoots(rules, fs, { ...policy, mode: 'workspace-write' })
  const granted = policy.mode === 'workspace-write' ? grantedFolder : undefined
  const modeFor = (target: Target): SandboxMode =>
    granted?.(target) || writable.some((root) => fs.contains(root, target)) ? 'workspace-write' : 'danger-full-access'
  const beyond = (mode: SandboxMode) => targets.filter((target) => !(WIDTH[modeFor(target)] <= WIDTH[mode]))
  const denied = beyond(requested && WIDTH[requested] > WIDTH[policy.mode] ? requested : policy.mode)

  const needed = beyond('workspace-write').length > 0 ? 'danger-full-access' : 'workspace-write'
  const hint = [rules.escalationHintMarker('operation'), `The narrowest mode that covers every file is ${needed}.`]
  const denial = [rules.sandboxDenialMarker(policy.mode), ...(fs.sandboxMode === undefined ? [] : hint)].join('\n')

  const ask = (): Promise<SandboxMode> =>
    rules.approveEscalation(
      {
        requestedMode: requested,
        // The approval card shows no paths of its own.
        justification: `${justification} [${targets.map((target) => fs.processPath(target)).join(', ')}]`,
        effectiveMode: policy.mode,
        subject: 'operation',
      },
      { approver: ctx.get('approval'), agent: exec.agent, callId: exec.callId, toolName, signal: exec.signal },
    )
  const approve: Verdict['approve'] = async () => {
    try {
      const mode = requested === undefined ? policy.mode : await ask()
      return { policyFor: (target) => ({ ...policy, mode, workspaceRoot: granted?.(target) ?? policy.workspaceRoot }) }
    } catch (error) {
      // The host gives a rejection no code.
      if (!messageOf(error).includes('user rejected')) throw error
      return { rejection: messageOf(error) }
    }
  }
  return { denied, denial, approve }
}
