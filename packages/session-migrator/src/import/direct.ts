import type { ImportResult } from '../protocol.ts'
import type { Allowance } from '../source/allowance.ts'
import { readContents } from '../source/contents.ts'
import type { LooseFile } from '../source/files.ts'
import type { ImportContext } from './context.ts'
import { importConversations, type ImportOptions } from './import.ts'

export interface DirectImport extends ImportOptions {
  files: readonly LooseFile[]
  allowance: Allowance
  folder: string
}

/** For the script route and the command. With no preview in which to choose, any fault refuses the whole input. */
export async function importEverything(
  { files, allowance, folder, ...options }: DirectImport,
  context: ImportContext,
): Promise<ImportResult> {
  const { format, signal } = context
  const { conversations, faults } = await readContents(files, { allowance, hostVersion: format.version, signal })
  if (faults[0]) throw faults[0]
  const choices = conversations.map((conversation) => ({ conversation, folder }))
  return importConversations(choices, context, options)
}
