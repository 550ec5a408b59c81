import { Refusal } from '@dsh-housekeeping/core/base'
import type { Reason } from '@dsh-housekeeping/core/wording'
import { why } from '../wording.ts'

export const COMMAND_HINT = '<zip | folder | jsonl> [--workspace <folder>] [--allow-missing] [--skip-unknown]'

export interface CommandLine {
  path: string
  workspace?: string
  allowMissing: boolean
  skipUnknown: boolean
}

/** A quote counts only around a whole word, so an apostrophe inside a name stays. */
const WORD = /(\s*)(--workspace=)?(?:"([^"]*)"(?!\S)|'([^']*)'(?!\S)|“([^”]*)”(?!\S)|(\S+))/gy

const FLAGS = ['--allow-missing', '--skip-unknown']

const usage = (fault: Reason) => new Refusal(400, 'invalid-body', why('usage', { fault, hint: COMMAND_HINT }))

/** A backslash is never an escape, and words without quotes join into one path, spaces and all. */
export function parseCommandLine(input: string): CommandLine {
  const values: { path?: string; workspace?: string } = {}
  let filling: keyof typeof values = 'path'
  const flags = new Set<string | undefined>()
  let isOpen = false
  for (const [, space, joinedOption, double, single, curly, bare] of input.matchAll(WORD)) {
    const isOption = joinedOption !== undefined || bare === '--workspace' || bare === '-w'
    if (isOption || FLAGS.includes(bare ?? '')) {
      if (isOption && (filling === 'workspace' || values.workspace !== undefined))
        throw usage(why('usage-one-workspace'))
      if (isOption) filling = 'workspace'
      else flags.add(bare)
      isOpen = false
      if (joinedOption === undefined) continue
    }
    if (bare?.startsWith('--') && bare.length > 2) throw usage(why('usage-no-option', { option: bare }))
    if (bare?.startsWith('"')) throw usage(why('usage-quote'))
    if (isOpen && bare !== undefined) values[filling] += space! + bare
    else {
      if (values[filling] !== undefined) filling = 'path'
      if (values[filling] !== undefined) throw usage(why('usage-one-path'))
      values[filling] = double ?? single ?? curly ?? bare
    }
    isOpen = bare !== undefined
  }
  if (!values.path) throw usage(why('usage-no-path'))
  if (values.workspace === '' || (filling === 'workspace' && !values.workspace)) throw usage(why('usage-no-workspace'))
  return {
    ...values,
    path: values.path,
    allowMissing: flags.has('--allow-missing'),
    skipUnknown: flags.has('--skip-unknown'),
  }
}
