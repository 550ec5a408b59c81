import { makeDirectory, messageOf, Refusal, unlessMissing, writeAtomically } from '@dsh-housekeeping/core/base'
import { unsupported } from '@dsh-housekeeping/core/host'
import { pathFromHost, type Escalation } from '@dsh-housekeeping/core/sandbox'
import { readFileSync, statSync } from 'node:fs'
import { realpath } from 'node:fs/promises'
import { dirname } from 'node:path'
import { commit } from '../change/commit.ts'
import type { Group } from '../protocol.ts'
import type { Call, Runtime } from '../runtime.ts'
import { decodeDocument, FaultAtLine } from './jsonc.ts'
import { parseGroups } from './parse.ts'

const MAX_BYTES = 2 ** 20

export type Update = (text: string, groups: Group[]) => string

/** Synchronous, because the prompt section is. Undefined when there is no file. */
export function readSmallFile(path: string): string | undefined {
  const info = statSync(path, { throwIfNoEntry: false })
  if (!info) return undefined
  if (!info.isFile()) throw new Error('it is not a file')
  if (info.size > MAX_BYTES) throw new Error('it is larger than 1 MiB')
  return decodeDocument(readFileSync(path))
}

function load(file: string): { text: string; groups: Group[] } {
  try {
    const text = readSmallFile(file) ?? ''
    return { text, groups: parseGroups(text) }
  } catch (error) {
    throw new Refusal(
      422,
      'group-file-broken',
      `${file}, ${messageOf(error)}. Correct the file; until then it is left as it is.`,
      error instanceof FaultAtLine ? { line: error.line } : {},
    )
  }
}

/** Reads the file afresh, so a hand edit counts at once. */
export const readGroups = (file: string): Group[] => load(file).groups

function rewrite(file: string, update: Update): { before: string; after: string } {
  const { text, groups } = load(file)
  const after = update(text, groups)
  if (Buffer.byteLength(after) > MAX_BYTES) {
    throw new Refusal(400, 'invalid-group', 'The group file would pass 1 MiB. Remove a group first.')
  }
  return { before: text, after }
}

/** For Settings, where the owner acts and no conversation's sandbox applies. */
export function saveAsOwner({ groupFile, exclusively }: Runtime, update: Update): Promise<void> {
  return exclusively(async () => {
    const { before, after } = rewrite(groupFile, update)
    if (before === after) return
    // A file kept among dotfiles stays a link.
    const file = (await unlessMissing(realpath(groupFile))) ?? groupFile
    await makeDirectory(dirname(file))
    await writeAtomically(file, after)
  })
}

/** For the model, whose write to the group file is judged like any other. */
export async function saveInSandbox(call: Call, escalation: Escalation, update: Update): Promise<void> {
  const path = pathFromHost(call.fs, call.groupFile)
  if (path === undefined) {
    throw unsupported('This conversation cannot reach the group file. Ask the user to use Settings → Workspace groups.')
  }
  const target = await call.fs.resolve(path)
  const version = (await call.fs.stat(target))?.version
  const { before, after } = rewrite(call.groupFile, update)
  if (before === after) return
  const { problems, denial } = await commit(call, [{ target, version, content: after, previous: before }], {
    escalation,
  })
  const [problem] = problems.values()
  if (!problem) return
  const message = `${call.groupFile} was not changed. ${problem.detail}`
  throw new Refusal(409, `group-file-${problem.status}`, denial ? `${message}\n${denial}` : message)
}
