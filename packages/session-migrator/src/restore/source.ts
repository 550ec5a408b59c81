// A backup folder, or an export on this computer, as the input of an import.
import { stat } from 'node:fs/promises'
import { isAbsolute, join } from 'node:path'
import { exists, expandTilde, pace, Refusal, unlessMissing } from '@dsh-housekeeping/core/base'
import { readBackup, type Backup, type BackedUpConversation, type ComputerState } from '../backup/read.ts'
import { why as whyOfBackup } from '../backup/wording.ts'
import { MANIFEST_NAME } from '../manifest.ts'
import type { Allowance } from '../source/allowance.ts'
import { aboutOf, readContents, type Contents, type IncomingLog, type ReadContext } from '../source/contents.ts'
import { asInputFault, badInput, quoted } from '../source/faults.ts'
import { filesAt } from '../source/files.ts'
import { admitHeader } from '../source/header.ts'
import { arrange } from '../source/lineage.ts'
import { LogReader } from '../source/lines.ts'
import type { Source } from '../source/sources.ts'
import { why } from '../wording.ts'

const named = ({ id, title }: { id: string; title: string | undefined }, fault: Refusal) =>
  new Refusal(
    400,
    fault.code,
    why('of-conversation', { title: quoted(title ?? id), fault: fault.reason ?? fault.message }),
  )

function logsOf({ logs }: BackedUpConversation, { allowance, hostVersion }: ReadContext): IncomingLog[] {
  return logs.map(({ header, file, ratings }) => ({
    header: admitHeader(header, { entry: file.label, line: 1 }, hostVersion),
    entry: file,
    reader: new LogReader(file, allowance),
    ratings,
  }))
}

async function addComputer(contents: Contents, state: ComputerState, context: ReadContext): Promise<void> {
  const { id, name, workspaces, groups, conversations } = state
  const origin = { computer: { id, name }, workspaces, groups }
  const source: Source = { name, entries: conversations.flatMap(({ attachments }) => attachments), logs: [], origin }
  const owners = new Map(workspaces.flatMap((workspace) => workspace.sessionIds.map((member) => [member, workspace])))
  contents.origins.push(origin)
  if (state.behind)
    contents.faults.push(new Refusal(400, 'backup-damaged', whyOfBackup('backup-behind', { computer: name })))
  for (const lacking of state.lacking) contents.faults.push(named(lacking, lacking.fault))

  for (const conversation of conversations) {
    const {
      title,
      archived,
      pinned,
      marks,
      kept,
      logs: [root],
    } = conversation
    // One that the home has lost is in no list there any more. Its folder says where it belongs.
    const workspace = owners.get(conversation.id) ?? (kept && workspaces.find(({ path }) => path === root!.header.cwd))
    const facts = { turns: conversation.turns, updatedAt: conversation.updatedAt, bytes: conversation.bytes }
    const isDeleted = kept === 'deleted' || kept === 'trashed'
    const about = {
      id: conversation.id,
      title,
      workspace,
      archived,
      pinned,
      marks,
      isDeleted,
      isKept: kept !== undefined,
      facts,
    }
    try {
      for (const logs of arrange(logsOf(conversation, context)).families.flat()) {
        const key = String(contents.conversations.length)
        contents.conversations.push({ key, source, family: logs, logs, about: aboutOf(logs[0], about) })
      }
    } catch (error) {
      contents.faults.push(named(conversation, asInputFault(error)))
    }
    await pace(context.signal)
  }
}

async function contentsOf({ computers, faults }: Backup, context: ReadContext): Promise<Contents> {
  const contents: Contents = { conversations: [], faults, origins: [], isBackup: true }
  for (const state of computers) await addComputer(contents, state, context)
  if (contents.conversations.length === 0 && faults[0]) throw faults[0]
  return contents
}

/** `ofBackup` takes the place of the context's allowance in a backup. */
export async function readFrom(typed: string, context: ReadContext, ofBackup: Allowance): Promise<Contents> {
  const path = expandTilde(typed)
  if (!isAbsolute(path)) throw badInput('source-not-found', { entry: typed }, why('not-a-full-path'), why('check-path'))
  try {
    return await contentsOf(await readBackup(path), { ...context, allowance: ofBackup })
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== 'backup-not-found') throw error
    // Any other folder may be a whole disk, so only one that is an unpacked export is read.
    const isExport = (await unlessMissing(stat(path)))?.isFile() || (await exists(join(path, MANIFEST_NAME)))
    if (!isExport) throw error
    return readContents(await filesAt(path, context.allowance, context.signal), context)
  }
}
