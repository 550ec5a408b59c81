import type { Activity } from '../../http/wire.ts'
import type { Row } from '../../session-log/rows.ts'
import { agentOf, type Agent } from '../activity.ts'
import { importFromHost, service, type HostContext } from '../context.ts'

interface Job {
  id: string
  label: string
  status: string
  ownerSession?: string
}

interface ScheduleModule {
  foldScheduleEvents(
    events: readonly Row[],
    seedLength?: number,
  ): { active: readonly { id: string; prompt?: string }[] }
}

/** There is no one place to ask. Jobs and schedules exist only while their session is loaded. */
export async function workIn(ctx: HostContext, id: string): Promise<Activity[]> {
  const agent = agentOf(ctx, id)
  if (!agent) return []
  const jobs = (service<{ list(caller: Agent): Job[] }>(ctx, 'jobs')?.list(agent) ?? []).filter(
    (job) => job.ownerSession === id && (job.status === 'running' || job.status === 'stopping'),
  )
  const found: Activity[] = [{ kind: 'job', items: jobs.map((job) => ({ id: job.id, label: job.label })) }]
  if (service<{ get(name: string, agent: Agent): unknown }>(ctx, 'tools')?.get('schedule_list', agent)) {
    const schedules = await importFromHost<ScheduleModule>(ctx, '@deepseek-ai/dsh-schedule')
    const { events = [], header } = agent.session
    const { active } = schedules.foldScheduleEvents(events, header.seedLength as number | undefined)
    found.push({ kind: 'schedule', items: active.map(({ id, prompt }) => ({ id, ...(prompt && { label: prompt }) })) })
  }
  return found.filter(({ items }) => items.length > 0)
}
