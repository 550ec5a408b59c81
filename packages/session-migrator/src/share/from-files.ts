import { randomUUID } from 'node:crypto'
import { stat } from 'node:fs/promises'
import { dirname, extname, join, resolve } from 'node:path'
import { pipeline } from 'node:stream/promises'
import {
  exists,
  expandTilde,
  move,
  printable,
  Refusal,
  remove,
  unlessMissing,
  writeSynced,
} from '@dsh-housekeeping/core/base'
import { resolveHome } from '@dsh-housekeeping/core/host'
import { readLog } from '@dsh-housekeeping/core/session-log'
import { heldKeys } from '@dsh-housekeeping/transcript/secrets'
import { Share, type Included, type ShareOptions, type ShareReport } from '@dsh-housekeeping/transcript/share'
import { openConversations } from './prepare.ts'
import { catalogOfHome, imageInHome } from './stopped-store.ts'

export interface CommandOptions extends Included, Pick<ShareOptions, 'turns' | 'language'> {
  format?: ShareOptions['format']
  out?: string
  home?: string
  remove?: string[]
  keep?: string[]
  keepSecrets: boolean
}

const STANDARD_OUTPUT = '-'
const REMOVALS_LISTED = 50

const refusal = (message: string) => new Refusal(400, 'invalid-argument', message)

function optionsOf(given: CommandOptions): ShareOptions {
  const { tools, reasoning, subagents, images, context, turns, language, out = '' } = given
  return {
    format: given.format ?? (/\.(?:md|markdown)$/i.test(out) ? 'md' : 'html'),
    language,
    include: { tools, reasoning, subagents, images, context },
    turns,
    removeSecrets: !given.keepSecrets,
    words: given.remove ?? [],
    keep: given.keep ?? [],
  }
}

async function freePath(folder: string, name: string): Promise<string> {
  const stem = name.slice(0, -extname(name).length)
  let path = join(folder, name)
  for (let number = 2; await exists(path); number++) path = join(folder, `${stem}-${number}${extname(name)}`)
  return path
}

/** The file appears whole or not at all. Only one that the user named is replaced. Gives its path. */
async function save(share: Share, out: string | undefined): Promise<string> {
  const wanted = resolve(expandTilde(out ?? '.'))
  const found = await unlessMissing(stat(wanted))
  if (found && !found.isFile() && !found.isDirectory()) throw refusal(`${wanted} is no file. For a pipe, use --out -.`)
  const folder = found?.isDirectory() ? wanted : dirname(wanted)
  if (!(await exists(folder))) throw refusal(`There is no folder ${folder}. Create it, or choose another --out.`)
  const temporary = join(folder, `.share-${randomUUID()}.tmp`)
  try {
    await writeSynced(temporary, share.write())
    const path = folder === wanted ? await freePath(folder, share.report.fileName) : wanted
    await move(temporary, path)
    return path
  } finally {
    await remove(temporary)
  }
}

/** It names no secret, since a terminal's output is often kept or pasted. */
function summaryOf({ removals, images, missingImages, partial }: ShareReport, options: ShareOptions): string[] {
  const made = removals.filter(({ kept }) => !kept)
  const listed = made
    .slice(0, REMOVALS_LISTED)
    .map(({ number, kind, count, id }) => `  #${number} ${kind}, ${count}x (--keep ${id})`)
  return [
    `Removals: ${made.reduce((sum, { count }) => sum + count, 0)}.`,
    ...listed,
    made.length > listed.length && `  and ${made.length - listed.length} more`,
    options.removeSecrets ? 'Rules can miss a secret, so read the file before you send it.' : 'Secrets were left in.',
    images > 0 && `Images are not checked for secrets, and the file has ${images}. --no-images leaves them out.`,
    missingImages > 0 && `Images that are no longer stored: ${missingImages}.`,
    partial.length > 0 &&
      `Conversations that could be read only in part: ${partial.length}. Check with dsh-registry-doctor --deep.`,
  ].filter((line) => line !== false)
}

/** It writes nothing in the home, so DSH may be stopped or running. */
export async function shareFromFiles(ids: readonly string[], given: CommandOptions): Promise<void> {
  const home = resolveHome(given.home ?? process.env.DSH_HOME)
  const options = optionsOf(given)
  const { conversations, leftOut } = await openConversations(await catalogOfHome(home), ids, ({ file }) =>
    readLog(file!),
  )
  const keys = await heldKeys({ home, folder: process.cwd(), environment: process.env })
  const share = await Share.survey(conversations, options, { keys, readImage: (image) => imageInHome(home, image) })
  const beyond = options.turns?.find(([first]) => first > share.turns)
  if (beyond) throw refusal(`There is no turn ${beyond[0]}: the last is ${share.turns}. Change --turns.`)

  if (given.out === STANDARD_OUTPUT) await pipeline(share.write(), process.stdout, { end: false })
  else console.log(printable(await save(share, given.out)))
  const faults = leftOut.map(({ sessionId, message }) => `Left out ${sessionId}: ${message}`)
  for (const line of [...summaryOf(share.report, options), ...faults]) console.error(printable(line))
  if (faults.length + share.report.partial.length > 0) process.exitCode = 1
}
