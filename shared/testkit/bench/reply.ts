import assert from 'node:assert/strict'

interface Outcomes {
  ok?: boolean
  sessions?: { ok?: boolean }[]
  results?: { ok?: boolean }[]
}

/** The JSON of a reply that reports no failure, neither as a whole nor for any one conversation. */
export async function succeeded<Result = unknown>(pending: Promise<Response>): Promise<Result> {
  const reply = await pending
  const text = await reply.text()
  assert.equal(reply.status, 200, `The reply was ${reply.status} ${text.slice(0, 500)}`)
  const body = JSON.parse(text) as Result & Outcomes
  const failed = [body, ...(body.sessions ?? []), ...(body.results ?? [])].find(({ ok }) => ok === false)
  if (failed) throw new Error(`The reply reports a failure: ${JSON.stringify(failed).slice(0, 500)}`)
  return body
}
