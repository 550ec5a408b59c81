import { InvalidArgumentError, Option, type Command } from 'commander'
import type { CommandOptions } from './from-files.ts'

function parseTurns(typed: string): [number, number][] {
  return typed.split(',').map((range) => {
    const [, from, dash, to] = /^\s*(\d+)(-)?(\d*)\s*$/.exec(range) ?? []
    const first = Number(from)
    const last = dash ? Number(to || Infinity) : first
    if (first >= 1 && last >= first) return [first, last]
    throw new InvalidArgumentError('Give numbers and ranges counted from 1, such as 1,3-5 or 4-.')
  })
}

const collect = (value: string, earlier: string[] = []) => [...earlier, value]

/** Every run of the command loads this file, so the work itself is imported inside the action. */
export function addShareCommand(program: Command): void {
  program
    .command('share')
    .description('write conversations as one HTML or Markdown file, without their secrets')
    .argument('<id...>', 'the id of each conversation')
    .addOption(new Option('--format <format>', 'default: by the name of --out, or html').choices(['html', 'md']))
    .option('--out <file>', 'where to write, or - for standard output (default: a new file here, named by the title)')
    .option('--home <dir>', 'the DSH home (default: $DSH_HOME, or ~/.dsh)')
    .option('--turns <list>', 'only these turns, such as 1,3-5', parseTurns)
    .option('--no-tools', 'leave out tool calls and their output')
    .option('--no-reasoning', 'leave out reasoning')
    .option('--no-subagents', 'leave out what subagents did')
    .option('--no-images', 'leave out images')
    .option('--context', 'include system prompts and injected context', false)
    .option('--remove <text>', 'also remove this word or phrase (repeatable)', collect)
    .option('--keep <removal>', 'leave in the removal with this id, from an earlier run (repeatable)', collect)
    .option('--keep-secrets', 'remove only what --remove names', false)
    .addOption(new Option('--language <language>', 'of the labels').choices(['en', 'zh']).default('en'))
    .action(async (ids: string[], options: CommandOptions) =>
      (await import('./from-files.ts')).shareFromFiles(ids, options),
    )
}
