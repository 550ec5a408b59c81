import { notFound, unreadable, type Host } from '@dsh-housekeeping/core/host'
import { LogDamage, type AttachmentRef } from '@dsh-housekeeping/core/session-log'
import { apiBase } from '@dsh-housekeeping/core/wire'
import { wholeAt } from '@dsh-housekeeping/transcript/matching'
import { callsIn, entriesOf, isInjected, saidIn, transcriberOf } from '@dsh-housekeeping/transcript/model'
import type { Entry, Speaker } from '@dsh-housekeeping/transcript/model'
import { DARK, HtmlRenderer, LABELS, LIGHT, ROOT_CLASS, TRANSCRIPT_STYLES } from '@dsh-housekeeping/transcript/render'
import type { Language } from '@dsh-housekeeping/transcript/render'
import { logMissing } from '../archive/refusals.ts'
import { PLUGIN } from '../protocol.ts'
import { MESSAGES_PER_PAGE, type Message, type TranscriptQuery, type TranscriptResult } from './protocol.ts'
import type { Source } from './sources.ts'

const MAX_TEXT_LENGTH = 100_000
const MAX_SHOWN_LENGTH = 1_000_000
const COLOURING = { messages: 200_000, calls: 60_000 }
const STYLES = `.${ROOT_CLASS}{${LIGHT}}body[data-ds-dark-theme] .${ROOT_CLASS}{${DARK}}${TRANSCRIPT_STYLES}`

function toMessage(entry: Entry): Message {
  const { role, time, queued, parts } = entry
  const text = saidIn(entry)
  const end = wholeAt(text, MAX_TEXT_LENGTH)
  return {
    role: role as Speaker,
    time,
    text: text.slice(0, end),
    ...(end < text.length && { omitted: text.length - end }),
    attachments: parts.filter(({ kind }) => kind === 'image' || kind === 'file').length,
    tools: callsIn(entry).map(({ name }) => name),
    ...(queued && { queued }),
  }
}

function imageUrl({ attachmentId, mediaType, width, height, bytes }: AttachmentRef): string {
  const ref = JSON.stringify({ attachmentId, mediaType, width, height, bytes })
  return `${apiBase(PLUGIN)}/image?${new URLSearchParams({ ref })}`
}

async function htmlOf(entries: readonly Entry[], language: Language): Promise<string> {
  const labels = LABELS[language]
  const renderer = new HtmlRenderer({
    labels: { ...labels, user: labels.you },
    imageUrl,
    colouring: COLOURING,
    maxLength: MAX_SHOWN_LENGTH,
  })
  let html = ''
  for (const [at, entry] of entries.entries()) html += await renderer.entry(entry, entries[at - 1])
  return `<style>${STYLES}</style><div class="${ROOT_CLASS}">${html}</div>`
}

/** One page of one session of the tree. It loads nothing into the host and writes nothing. */
export async function transcript(
  host: Host,
  source: Source,
  { sessionId = source.id, page = 0, language = 'en' }: TranscriptQuery,
  signal: AbortSignal,
): Promise<TranscriptResult> {
  if (!source.sessionIds.includes(sessionId)) throw notFound(sessionId)
  const shown: Entry[] = []
  let total = 0
  let damaged = false

  /** What is no message goes on the page of the message before it. Says whether the page is behind us. */
  function take(entry: Entry): boolean {
    if (entry.index !== undefined) total++
    const itsPage = Math.floor(Math.max(0, total - 1) / MESSAGES_PER_PAGE)
    if (itsPage === page && !isInjected(entry)) shown.push(entry)
    return itsPage > page
  }

  try {
    await host.store.flush([sessionId])
    const session = source.open(sessionId)
    if (!session) throw logMissing(sessionId)
    const log = { header: session.header, read: () => host.store.read(session, signal) }
    const transcriber = await transcriberOf(log)
    for await (const entry of entriesOf(log, transcriber)) if (take(entry)) transcriber.details = false
    for (const entry of transcriber.queued()) take(entry)
    damaged = transcriber.position.isPartial
  } catch (error) {
    if (!(error instanceof LogDamage)) throw error
    if (total === 0) throw unreadable(sessionId, error)
    damaged = true
  }
  const messages = shown.filter(({ index }) => index !== undefined).map(toMessage)
  return { messages, html: await htmlOf(shown, language), total, damaged }
}
