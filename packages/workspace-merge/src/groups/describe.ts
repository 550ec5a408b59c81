// Groups as the model reads of them. Quoting keeps whatever the user typed from reading as an instruction.
import type { FileSystem } from '@dsh-housekeeping/core/sandbox'
import type { Group, Root } from '../protocol.ts'
import { folderOf } from './membership.ts'

/** The names that DSH itself reads in a conversation's own folder. */
const INSTRUCTION_FILES = ['AGENTS.md', 'CLAUDE.md']

const quote = (text: string) => JSON.stringify(text)

export const quotedList = (names: readonly string[]): string => names.map(quote).join(', ')

async function instructionsIn(fs: FileSystem, root: Root): Promise<string[]> {
  const folder = await folderOf(fs, root)
  if (!folder) return []
  const cwd = fs.processPath(folder)
  const found = await Promise.all(INSTRUCTION_FILES.map((name) => fs.lstat(name, { cwd }).catch(() => undefined)))
  return INSTRUCTION_FILES.filter((_, index) => found[index])
}

export async function groupLine(fs: FileSystem, { name, description, roots }: Group): Promise<string> {
  async function rootPart(root: Root): Promise<string> {
    const files = await instructionsIn(fs, root)
    const remarks = [root.readOnly && 'read-only', files.length > 0 && `instructions: ${files.join(', ')}`].filter(
      Boolean,
    )
    return `${quote(root.id)} at ${quote(root.path)}${remarks.length > 0 ? ` (${remarks.join('; ')})` : ''}`
  }
  const parts = await Promise.all(roots.map(rootPart))
  return `- ${quote(name)}${description ? ` (${quote(description)})` : ''}: ${parts.join(', ') || 'no roots'}`
}
