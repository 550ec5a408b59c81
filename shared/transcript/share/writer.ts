import type { Entry } from '../model/index.ts'

/** Spells a shared file in one format. Titles and entries come with marks in place of their secrets. */
export interface Writer {
  /** With the title of each conversation. */
  start(title: string, titles: readonly string[]): string
  /** `number` is absent when it is the only one. */
  conversation(title: string, time: number | null, number: number | undefined): [opening: string, closing: string]
  subagent(label: string): [opening: string, closing: string]
  entry(entry: Entry, previous: Entry | undefined): Promise<string>
  note(text: string): string
  end(): string
}
