import { mapConcurrently } from '@dsh-housekeeping/core/base'
import type { Reason } from '@dsh-housekeeping/core/wording'
import type { RootResult } from '../protocol.ts'
import { MAX_FILE_BYTES, readBytes, resultOf, unreadable, type Found } from '../roots/copy.ts'
import { shareOf } from '../roots/output.ts'
import type { Call } from '../runtime.ts'
import { bomOf, decodeText } from '../text/decode.ts'
import { endingsOf, plainText } from '../text/endings.ts'
import { because, inTurn } from '../wording/index.ts'
import { diffStreams } from './streams.ts'
import { diffLimits, diffTexts, type DiffLimits } from './texts.ts'

type Verdict = Omit<RootResult, 'root' | 'path'>

function styleOf(text: string): Reason {
  const { usual, mixed } = endingsOf(text)
  const style = because(mixed ? 'style-mixed' : usual === '\r\n' ? 'style-crlf' : 'style-lf')
  return bomOf(text) ? because('with-bom', { style }) : style
}

const isHuge = ({ info }: Found) => (info.size ?? 0) > MAX_FILE_BYTES

async function compareHuge({ fs }: Call, baseline: Found, copy: Found, limits: DiffLimits): Promise<Verdict> {
  const open = ({ target }: Found) => fs.streamText(target, limits.signal)
  const found = await diffStreams(await open(baseline), await open(copy), limits)
  if (typeof found !== 'string') return { status: 'differs', ...found }
  // The host's stream drops a BOM, which only the size then shows.
  const same = found === 'identical' && baseline.info.size === copy.info.size
  return same ? { status: 'identical' } : { status: 'differs', detail: because('endings-only') }
}

interface Content {
  bytes: Buffer
  text: string | undefined
}

async function compareContents(baseline: Content, bytes: Buffer, limits: DiffLimits): Promise<Verdict> {
  if (bytes.equals(baseline.bytes)) return { status: 'identical' }
  const text = decodeText(bytes)
  if (text === undefined || baseline.text === undefined) {
    return {
      status: 'differs',
      detail: because('binary-differs', { bytes: bytes.length, baseline: baseline.bytes.length }),
    }
  }
  const [oldText, newText] = [plainText(baseline.text), plainText(text)]
  const [oldStyle, style] = [styleOf(baseline.text), styleOf(text)]
  const styles = because('styles', { here: style, baseline: oldStyle })
  if (oldText === newText) return { status: 'differs', detail: because('endings-only-as', { styles }) }
  const found = await diffTexts(oldText, newText, limits)
  return {
    status: 'differs',
    ...found,
    detail: oldStyle.message === style.message ? found.detail : inTurn([found.detail, styles]),
  }
}

/** Compares each copy with the first that can be read, preferring text. */
export async function diffFiles(call: Call, copies: readonly Found[]): Promise<RootResult[]> {
  const limits = diffLimits(shareOf(copies.length - 1), call.exec.signal)
  const failures = new Map<Found, RootResult>()
  let baseline: { copy: Found; content?: Content } | undefined
  for (const copy of copies) {
    try {
      const bytes = isHuge(copy) ? undefined : await readBytes(call, copy)
      const content = bytes && { bytes, text: decodeText(bytes) }
      const isText = !content || content.text !== undefined
      if (isText || !baseline) baseline = { copy, content }
      if (isText) break
    } catch (error) {
      failures.set(copy, unreadable(call, copy, error))
    }
  }

  async function compare(copy: Found): Promise<RootResult> {
    if (!baseline || failures.has(copy)) return failures.get(copy)!
    if (copy === baseline.copy) return resultOf(copy, { status: 'baseline' })
    try {
      const verdict =
        baseline.content && !isHuge(copy)
          ? await compareContents(baseline.content, await readBytes(call, copy), limits)
          : await compareHuge(call, baseline.copy, copy, limits)
      return resultOf(copy, verdict)
    } catch (error) {
      return unreadable(call, copy, error)
    }
  }
  return mapConcurrently(copies, compare, 2)
}
