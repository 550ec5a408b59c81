import { lstat } from 'node:fs/promises'
import { resolve } from 'node:path'
import { expandTilde, Refusal, unlessMissing } from '@dsh-housekeeping/core/base'
import type { Command, HostContext } from '@dsh-housekeeping/core/plugin'
import { resolveFolder } from '@dsh-housekeeping/core/registry'
import type { Config } from '../config.ts'
import type { Adjustment, ImportResult } from '../protocol.ts'
import { Allowance } from '../source/allowance.ts'
import { quoted } from '../source/faults.ts'
import { filesAt } from '../source/files.ts'
import { parseCommandLine } from './command-line.ts'
import { connect } from './context.ts'
import { importEverything } from './direct.ts'

const NOTES: Record<Adjustment, string> = {
  permissions: 'Wider permissions were lowered to this DSH’s default.',
  'agent-preset': 'It continues with this DSH’s default agent preset.',
  'queued-messages': 'Queued messages were cancelled.',
  schedules: 'Schedules were cancelled.',
  goal: 'Its goal waits until you resume it.',
  'torn-tail': 'An unfinished last write was left out.',
}

/** Off the host's thread: a typed path may be on a share that does not answer. */
const exists = async (path: string) => (await unlessMissing(lstat(path))) !== undefined

async function locate(typed: string, cwd: string | undefined): Promise<string> {
  const path = resolve(cwd ?? '', expandTilde(typed))
  // A terminal writes a dragged file's spaces and brackets with a backslash before them.
  const unescaped = path.replace(/\\([ ()'&])/g, '$1')
  return !(await exists(path)) && (await exists(unescaped)) ? unescaped : path
}

async function destination(typed: string | undefined, cwd: string | undefined): Promise<string> {
  const path = typed === undefined ? cwd : await locate(typed, cwd)
  const folder = path === undefined ? undefined : await resolveFolder(path)
  if (folder !== undefined) return folder
  const fault = path === undefined ? 'This conversation has no folder.' : `There is no folder ${path}.`
  throw new Refusal(409, 'workspace-missing', `${fault} Name an existing one with --workspace.`)
}

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`

function describe({ conversations, sessionIds, attachmentCount, workspacePath, ...result }: ImportResult): string {
  const { title, sessionId } = conversations[0]!
  const what = conversations.length > 1 ? counted(conversations.length, 'conversation') : quoted(title ?? sessionId)
  const subagents = counted(sessionIds.length - conversations.length, 'subagent')
  const missing = conversations.flatMap((conversation) => conversation.missing).length
  return [
    `Imported ${what} into ${workspacePath}, with ${subagents} and ${counted(attachmentCount, 'attachment')}.`,
    ...(result.cloned ? ['An id was taken, so this is a copy with new ids.'] : []),
    ...(missing > 0 ? [`Left out ${counted(missing, 'missing attachment')}.`] : []),
    ...new Set(conversations.flatMap(({ adjustments }) => adjustments.map((adjustment) => NOTES[adjustment]))),
    `Session: ${result.rootSessionId}`,
  ].join(' ')
}

export const importCommand =
  (ctx: HostContext, config: Config): Command['run'] =>
  async (input, { cwd, signal }) => {
    const { path, workspace, allowMissing } = parseCommandLine(input)
    const context = await connect(ctx, config, { signal, progress() {} })
    const folder = await destination(workspace, cwd)
    const allowance = new Allowance(config)
    const files = await filesAt(await locate(path, cwd), allowance, signal)
    const refuseMissing = allowMissing ? undefined : 'Import the whole ZIP, or add --allow-missing to go without it.'
    return describe(await importEverything({ files, allowance, folder, refuseMissing }, context))
  }
