import type { Failure, Reply } from '@dsh-housekeeping/core/wire'
import { useEffect, useRef, useState } from 'react'

export interface Status {
  stage: string
  percent?: number
}

type Request<Result> = (options: {
  signal: AbortSignal
  onProgress: (status: Status) => void
}) => Promise<Reply<Result>>

/** One request at a time, with its progress and its failure. A newer one, or closing the dialog, cancels it. */
export function useWork() {
  const [status, setStatus] = useState<Status>()
  const [failure, setFailure] = useState<Failure>()
  const running = useRef<AbortController | undefined>(undefined)
  const cancel = () => running.current?.abort()
  useEffect(() => () => running.current?.abort(), [])

  /** Undefined when it failed or was cancelled. */
  async function run<Result>(stage: string, request: Request<Result>): Promise<Result | undefined> {
    cancel()
    const controller = (running.current = new AbortController())
    setFailure(undefined)
    setStatus({ stage })
    const reply = await request({ signal: controller.signal, onProgress: setStatus })
    if (running.current !== controller) return undefined
    setStatus(undefined)
    if (reply.ok) return reply
    if (reply.code !== 'cancelled') setFailure(reply)
    return undefined
  }

  return { status, failure, run, cancel }
}
