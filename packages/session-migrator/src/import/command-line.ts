import { Refusal } from '@dsh-housekeeping/core/base'

export const COMMAND_HINT = '<zip | folder | jsonl> [--workspace <folder>] [--allow-missing]'

export interface CommandLine {
  path: string
  workspace?: string
  allowMissing: boolean
}

/** A quote counts only around a whole word, so an apostrophe inside a name stays. */
const WORD = /(\s*)(--workspace=)?(?:"([^"]*)"(?!\S)|'([^']*)'(?!\S)|“([^”]*)”(?!\S)|(\S+))/gy

const usage = (fault: string) => new Refusal(400, 'invalid-body', `${fault} Usage: /session-import ${COMMAND_HINT}`)

/** A backslash is never an escape, and words without quotes join into one path, spaces and all. */
export function parseCommandLine(input: string): CommandLine {
  const values: { path?: string; workspace?: string } = {}
  let filling: keyof typeof values = 'path'
  let allowMissing = false
  let isOpen = false
  for (const [, space, joinedOption, double, single, curly, bare] of input.matchAll(WORD)) {
    const isOption = joinedOption !== undefined || bare === '--workspace' || bare === '-w'
    if (isOption || bare === '--allow-missing') {
      if (isOption && (filling === 'workspace' || values.workspace !== undefined)) throw usage('Name one workspace.')
      if (isOption) filling = 'workspace'
      else allowMissing = true
      isOpen = false
      if (joinedOption === undefined) continue
    }
    if (bare?.startsWith('--') && bare.length > 2) throw usage(`There is no option ${bare}.`)
    if (bare?.startsWith('"')) throw usage('A quote is not closed.')
    if (isOpen && bare !== undefined) values[filling] += space! + bare
    else {
      if (values[filling] !== undefined) filling = 'path'
      if (values[filling] !== undefined) throw usage('Name one file or folder.')
      values[filling] = double ?? single ?? curly ?? bare
    }
    isOpen = bare !== undefined
  }
  if (!values.path) throw usage('Name the file or folder to import.')
  if (values.workspace === '' || (filling === 'workspace' && !values.workspace))
    throw usage('Name the workspace’s folder.')
  return { ...values, path: values.path, allowMissing }
}
