import type { Readable } from 'node:stream'
import { messageOf, Refusal } from '../base/refusal.ts'
import { importFromHost, requireService, type HostContext } from '../host/context.ts'

interface Subprocess {
  spawn(spec: object): {
    stdout: Readable
    collected: { stderr?: { readFrom(byte: number): { text: string } } }
    done: Promise<{ exitCode: number | null }>
    terminate(): void
  }
}

export interface RipgrepRun {
  args: readonly string[]
  cwd: string
  /** Ends the process; what it printed until then has been delivered. */
  signal: AbortSignal
  separator: '\n' | '\0'
  /** Return false to stop. */
  onRecord: (record: string) => boolean
}

// Later hosts keep the helper in a package of its own.
const RIPGREP_PACKAGES = ['@deepseek-ai/dsh-tool-fs-search', '@deepseek-ai/dsh-util-ripgrep']

async function ripgrepPath(ctx: HostContext): Promise<string> {
  const causes: string[] = []
  for (const name of RIPGREP_PACKAGES) {
    try {
      return await (await importFromHost<{ resolveRgPath(): Promise<string> }>(ctx, name)).resolveRgPath()
    } catch (error) {
      causes.push(messageOf(error))
    }
  }
  throw new Refusal(
    501,
    'host-unsupported',
    `DSH's own ripgrep was not found (${causes.join('; ')}). Update the plugin, or reinstall DSH.`,
  )
}

/** Runs the ripgrep that the host ships, where the host runs commands. Resolves to what it complained of, if anything. */
export async function runRipgrep(
  ctx: HostContext,
  { args, cwd, signal, separator, onRecord }: RipgrepRun,
): Promise<string> {
  // A configuration file could name a preprocessor, which would run outside the sandbox.
  const argv = [await ripgrepPath(ctx), '--no-config', ...args]
  if (signal.aborted) return ''
  const child = requireService<Subprocess>(ctx, 'subprocess').spawn({
    argv,
    cwd,
    stdio: { stdin: 'ignore', stdout: 'pipe', stderr: { maxBytes: 1000 } },
    graceMs: 1000,
    signal,
  })
  let stopped = false
  async function read(): Promise<void> {
    let rest = ''
    for await (const chunk of child.stdout.setEncoding('utf8') as AsyncIterable<string>) {
      if (stopped) continue
      const records = (rest + chunk).split(separator)
      rest = records.pop()!
      stopped = !records.every((record) => onRecord(record))
      if (stopped) child.terminate()
    }
  }
  const [{ exitCode }] = await Promise.all([child.done, read()])
  if (stopped || signal.aborted || exitCode === 0 || exitCode === 1) return ''
  return child.collected.stderr?.readFrom(0).text.trim() || `ripgrep ended early (exit code ${exitCode})`
}
