import { lstat } from 'node:fs/promises'
import { resolve } from 'node:path'
import { counted, expandTilde, reasonOf, Refusal, unlessMissing } from '@dsh-housekeeping/core/base'
import type { Command, HostContext } from '@dsh-housekeeping/core/plugin'
import { resolveFolder } from '@dsh-housekeeping/core/registry'
import type { Config } from '../config.ts'
import type { Adjustment, CommandOutcome, ImportResult } from '../protocol.ts'
import { Allowance } from '../source/allowance.ts'
import { problemOf, quoted } from '../source/faults.ts'
import { filesAt } from '../source/files.ts'
import { why } from '../wording.ts'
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
  mended: 'Faults in its log were mended, and every message is kept.',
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
  throw new Refusal(
    409,
    'workspace-missing',
    path === undefined ? why('command-no-cwd') : why('command-no-folder', { path }),
  )
}

function describe({ conversations, sessionIds, attachmentCount, workspacePath, ...result }: ImportResult): string {
  const { title, sessionId } = conversations[0]!
  const what = conversations.length > 1 ? counted(conversations.length, 'conversation') : quoted(title ?? sessionId)
  const subagents = counted(sessionIds.length - conversations.length, 'subagent')
  const missing = conversations.flatMap((conversation) => conversation.missing).length
  const absent = conversations.reduce((sum, { missingSubagents }) => sum + missingSubagents, 0)
  const skipped = [...new Set(conversations.flatMap(({ unknownEvents }) => unknownEvents))]
  return [
    `Imported ${what} into ${workspacePath}, with ${subagents} and ${counted(attachmentCount, 'attachment')}.`,
    ...(result.cloned ? ['An id was taken or cannot name a folder, so this is a copy with new ids.'] : []),
    ...(missing > 0 ? [`Left out ${counted(missing, 'missing attachment')}.`] : []),
    ...(absent > 0 ? [`The export lacks ${counted(absent, 'subagent')}.`] : []),
    ...(skipped.length > 0 ? [`DSH skips these events: ${skipped.join(', ')}.`] : []),
    ...new Set(conversations.flatMap(({ adjustments }) => adjustments.map((adjustment) => NOTES[adjustment]))),
    `Id: ${result.rootSessionId}`,
  ].join(' ')
}

const OUTCOMES_KEPT = 20
const outcomes: { text: string; outcome: CommandOutcome }[] = []

function remember(text: string, outcome: CommandOutcome): void {
  outcomes.unshift({ text, outcome })
  outcomes.splice(OUTCOMES_KEPT)
}

/** A command answers in text, which DSH logs and which is English. The page finds by it what happened. */
export const commandOutcome = (shown: string): CommandOutcome =>
  outcomes.find(({ text }) => shown.startsWith(text))?.outcome ?? {}

export const importCommand =
  (ctx: HostContext, config: Config): Command['run'] =>
  async (input, { cwd, signal }) => {
    try {
      const { path, workspace, allowMissing, skipUnknown } = parseCommandLine(input)
      const context = await connect(ctx, config, { signal, progress() {} }, skipUnknown)
      const folder = await destination(workspace, cwd)
      const allowance = new Allowance(config)
      const files = await filesAt(await locate(path, cwd), allowance, signal)
      const refuseMissing = allowMissing ? undefined : why('allow-missing-option')
      const result = await importEverything({ files, allowance, folder, refuseMissing }, context)
      const text = describe(result)
      remember(text, { result })
      return text
    } catch (error) {
      const refusal = error instanceof Refusal ? error : new Refusal(500, 'import-failed', reasonOf(error))
      remember(refusal.message, { problem: problemOf(refusal) })
      throw error
    }
  }
