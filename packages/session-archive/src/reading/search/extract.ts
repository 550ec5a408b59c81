// Reads the messages out of a log. It needs nothing of the host, so another thread can run it too.
import { randomUUID } from 'node:crypto'
import { basename } from 'node:path'
import { pace } from '@dsh-housekeeping/core/base'
import { LogDamage, readLog } from '@dsh-housekeeping/core/session-log'
import { shownText } from '@dsh-housekeeping/transcript/markdown'
import { startOf, Transcriber, type Entry } from '@dsh-housekeeping/transcript/model'
import { PART_LENGTH, PART_LOG_BYTES, sealOf, type Extraction } from './extraction.ts'
import { StoredText, type Head } from './stored-text.ts'

/** Each new part, followed by a head that names it. The last head covers the whole log. */
export async function* extract(log: Extraction): AsyncGenerator<StoredText> {
  const { header, file, signal } = log
  const parts = [...(log.kept ?? [])]
  const resume = parts.at(-1)?.resume
  const position = resume ? structuredClone(resume.position) : await startOf(log)
  const transcriber = new Transcriber(header, position, { details: false })
  let run = { first: position.messages, texts: [] as string[], length: 0, offset: resume?.offset ?? 0 }

  async function add(entries: readonly Entry[]): Promise<void> {
    for (const entry of entries) {
      if (entry.index === undefined) continue
      const text = shownText(entry)
      run.texts.push(text)
      run.length += text.length
      const turn = pace(signal)
      if (turn) await turn
    }
  }

  function headed(stamp: string | null, damaged: boolean): StoredText {
    const head: Head = {
      stamp,
      file: file && { name: basename(file.path), inode: file.inode },
      parts: [...parts],
      title: position.title,
      lastActivityAt: Math.max(header.createdAt, position.lastPromptAt ?? 0),
      damaged,
    }
    return StoredText.of({ head, first: run.first }, run.texts)
  }

  let damaged = false
  try {
    for await (const { text, end } of file && resume ? readLog(file, { start: resume.offset, signal }) : log.read()) {
      await add(transcriber.take(text))
      if (run.length < PART_LENGTH && (end ?? 0) - run.offset < PART_LOG_BYTES) continue
      const part = { number: parts.length, token: randomUUID() }
      yield StoredText.of({ part, first: run.first }, run.texts)
      const next = file && end ? { offset: end, seal: await sealOf(file, end), position } : undefined
      parts.push({ token: part.token, resume: structuredClone(next) })
      run = { first: position.messages, texts: [], length: 0, offset: end ?? run.offset }
      // So that a search which is cancelled half-way through a long log has not read it for nothing.
      yield headed(null, false)
    }
    await add(transcriber.queued())
  } catch (error) {
    if (!(error instanceof LogDamage)) throw error
    damaged = true
  }
  yield headed(log.stamp, damaged || position.isPartial)
}
