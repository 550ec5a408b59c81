import type { Group } from '../protocol.ts'

/** One line for the model. Quoting keeps whatever the user typed from reading as an instruction. */
export function groupLine({ name, description, roots }: Group): string {
  const quote = (text: string) => JSON.stringify(text)
  const parts = roots.map(({ id, path, readOnly }) => `${quote(id)} at ${quote(path)}${readOnly ? ' (read-only)' : ''}`)
  return `- ${quote(name)}${description ? ` (${quote(description)})` : ''}: ${parts.join(', ') || 'no roots'}`
}

export const quotedList = (names: readonly string[]): string => names.map((name) => JSON.stringify(name)).join(', ')
