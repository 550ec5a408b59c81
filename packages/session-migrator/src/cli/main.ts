import { printable, reasonOf, Refusal } from '@dsh-housekeeping/core/base'
import { Command, CommanderError } from 'commander'
import { addShareCommand } from '../share/command.ts'
import { addBackupCommands } from './backup-commands.ts'

/** An action prints its result, and sets `process.exitCode` to 1 if faults remain. What it throws exits with 2. */
export async function main(args: readonly string[]): Promise<void> {
  // Node 22 announces that the lock's SQLite is experimental.
  process.removeAllListeners('warning')
  const program = new Command('dsh-session-migrator')
    .description('Backs up and shares DeepSeek Harness conversations. It only reads the DSH home.')
    .showHelpAfterError('Run with --help for the options.')
    .exitOverride()
  addBackupCommands(program)
  addShareCommand(program)
  try {
    await program.parseAsync(args, { from: 'user' })
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return
    process.exitCode = 2
    if (error instanceof CommanderError) return
    const { code, message } = error instanceof Refusal ? error : { ...reasonOf(error), code: 'failed' }
    if (program.commands.some((command) => command.opts().json))
      console.log(JSON.stringify({ ok: false, code, message }))
    else console.error(printable(message))
  }
}
