import { resolve } from 'node:path'
import { expandTilde, printable } from '@dsh-housekeeping/core/base'
import { resolveHome } from '@dsh-housekeeping/core/host'
import type { Command } from 'commander'
import { backUp } from '../backup/back-up.ts'
import { listBackup } from '../backup/list.ts'
import type { Remark } from '../backup/protocol.ts'
import { prune } from '../backup/prune.ts'
import { readBackup } from '../backup/read.ts'
import { stoppedHome } from '../backup/stopped-home.ts'
import { verifyBackup } from '../backup/verify.ts'
import * as text from './backup-text.ts'

const REPORT_FORMAT = 1

interface Flags {
  home?: string
  json?: boolean
  repair?: boolean
  all?: boolean
  dryRun?: boolean
}

const pathOf = (folder: string) => resolve(expandTilde(folder))
const homeOf = ({ home }: Flags) => stoppedHome(resolveHome(home ?? process.env.DSH_HOME))

function show(result: object, lines: string[], { json }: Flags): void {
  const { remarks = [] } = result as { remarks?: Remark[] }
  const ok = !remarks.some(({ severity }) => severity === 'fault')
  if (json) console.log(JSON.stringify({ format: REPORT_FORMAT, ok, ...result }, null, 2))
  else console.log([...lines, ...text.ofRemarks(remarks)].map(printable).join('\n'))
  if (!ok) process.exitCode = 1
}

export function addBackupCommands(program: Command): void {
  const command = (name: string, description: string) =>
    program
      .command(name)
      .description(description)
      .argument('<folder>', 'the backup folder')
      .option('--home <dir>', 'the DSH home (default: $DSH_HOME, or ~/.dsh)')
      .option('--json', 'print the result as JSON')

  command('backup', 'add what is new in the home to a backup folder')
    .option('--repair', 'read the backup back first, and store anew what is damaged')
    .action(async (folder: string, flags: Flags) => {
      const result = await backUp(await homeOf(flags), pathOf(folder), { repair: flags.repair })
      show(result, text.ofBackup(result), flags)
    })

  command('list', 'show what a backup folder holds of each computer')
    .option('--all', 'name every conversation')
    .action(async (folder: string, flags: Flags) => {
      // A new computer has no home yet.
      const home = await (flags.home ? homeOf(flags) : homeOf(flags).catch(() => undefined))
      const listing = await listBackup(pathOf(folder), home)
      const states = flags.all ? (await readBackup(pathOf(folder))).computers : []
      const computers = listing.computers.map((computer) => {
        const conversations = states.find(({ id }) => id === computer.id)?.conversations
        const all = conversations?.map(({ id, title, updatedAt, bytes }) => ({
          sessionId: id,
          title,
          updatedAt,
          bytes,
        }))
        return { ...computer, all }
      })
      show({ ...listing, computers }, computers.flatMap(text.ofComputer), flags)
    })

  command('verify', 'read a backup folder back, and compare it with its checksums').action(
    async (folder: string, flags: Flags) => {
      const result = await verifyBackup(pathOf(folder))
      show(result, text.ofVerification(result), flags)
    },
  )

  command('prune', "remove permanently deleted conversations from this computer's backup")
    .argument('[ids...]', 'remove what is kept of these instead, even if they were lost or are in the trash')
    .option('--dry-run', 'only name them')
    .action(async (folder: string, ids: string[], flags: Flags) => {
      const { dryRun } = flags
      const options = { sessionIds: ids.length > 0 ? ids : undefined, dryRun }
      const result = await prune(await homeOf(flags), pathOf(folder), options)
      show(result, text.ofPruning(result, dryRun), flags)
    })

  program.addHelpText('after', '\nExit: 0 done, 1 done but something needs attention, 2 bad usage or nothing was done.')
}
