// One long conversation as a file to share, with everything that goes in by default, beside its ZIP export.
import assert from 'node:assert/strict'
import { jobOn } from '@dsh-housekeeping/testkit/bench/index'
import type { Scenario, Scenarios, Stored, StoredInput, Way } from '@dsh-housekeeping/testkit/bench/index'
import type { Format } from '@dsh-housekeeping/transcript/share'
import { PLUGIN } from '../src/protocol.ts'
import { INCLUDED_BY_DEFAULT, type ShareRequest } from '../src/share/protocol.ts'
import { API, exportBundle } from './exports.ts'

const ZIP = 'the ZIP export'

function sharing(input: StoredInput): Scenario<Stored> {
  const job = jobOn(input, 'share', { memoryMb: 100, within: [{ way: ZIP, factor: 3 }] })
  const as = (name: string, format: Format): Way<Stored> => ({
    name,
    async run(sample, { subject }) {
      const host = await sample.boot({ plugins: [PLUGIN] })
      const options = {
        language: 'en' as const,
        include: INCLUDED_BY_DEFAULT,
        removeSecrets: true,
        words: [],
        keep: [],
      }
      const request: ShareRequest = { ...options, sessionIds: [subject.id], format }
      const pieces = await sample.measure(job, host, async () =>
        Array.fromAsync((await host.api.post(`${API}/share`, request, { accept: 'application/x-ndjson' })).body!),
      )
      const stream = Buffer.concat(pieces)
      assert(stream.includes('Zebra') && stream.includes('{"type":"result"') && stream.length > subject.bytes / 5)
    },
  })
  const zip: Way<Stored> = {
    name: ZIP,
    rival: 'reference',
    samples: 3,
    async run(sample, { subject }) {
      const host = await sample.boot({ plugins: [PLUGIN] })
      assert((await sample.measure(job, host, () => exportBundle(host.api, [subject.id]))).length > 0)
    },
  }
  return { name: `share: ${input.name}`, input, ways: [as('HTML', 'html'), as('Markdown', 'md'), zip] }
}

export const scenarios: Scenarios = ({ log10MB, log100MB, littleStreaming }) =>
  [log10MB, log100MB, littleStreaming].map(sharing)
