// The vocabulary of packages/core/session/src/known-event-types.ts @d3e8828a, and for 0.2.3 that of
// docs/persistence-catalog.md @88e9fa20.
import type { Flavour } from '../types.ts'

const FAMILIES = {
  'agent-preset': 'selected',
  agent: 'inbox/spliced',
  approval: 'asked decided policy',
  assistant: 'attempt message',
  command: 'done run',
  compaction: 'end prune start summary',
  deliverables: 'presented',
  developer: 'message',
  feedback: 'message-delete message-put record',
  goal: 'change',
  hook: 'invoked result',
  image: 'offload',
  job: 'registered settled',
  llm: 'retry retry-started',
  model: 'selection',
  permission: 'preset',
  plan: 'mode',
  request: 'context header',
  sandbox: 'mode',
  schedule: 'change',
  'session-log-deepseek': 'delivery-accepted',
  session: 'end-seed title title-llm-request',
  step: 'end start',
  subagent: 'catalog descriptor model-selection-policy',
  system: 'message',
  team: 'member message/delivered message/queued task',
  todo: 'write',
  'tool-workflow': 'agent-end agent-start run-end run-start',
  tool: 'call ptc-dispatch ptc-dispatch-start result',
  turn: 'end start',
  user: 'message',
  web: 'deepseek-search-llm-request',
  'working-directory': 'change',
  workspace: 'changes',
}

const ADDED_BY_0_2_3 = ['action-cards/decision', 'team/mode', 'workspace-root/change']

export const DELIVERY_MARKER = 'session-log-deepseek/delivery-accepted'

export function knownEventTypes(flavour: Flavour): ReadonlySet<string> {
  const types = Object.entries(FAMILIES).flatMap(([family, names]) =>
    names.split(' ').map((name) => `${family}/${name}`),
  )
  return new Set(flavour === '0.2.3' ? [...types, ...ADDED_BY_0_2_3] : types)
}
