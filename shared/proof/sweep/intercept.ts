// Rebuilds Node's three file APIs on `systemCalls`, for paths below one root. A recursive copy or removal becomes its
// single steps, and every step runs at once, so a run takes the same steps in the same order each time.
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { dirname, join } from 'node:path'
import { isWithin, openFiles, real, systemCalls as system } from './system-calls.ts'

type Data = string | Uint8Array
type Options = BufferEncoding | { encoding?: BufferEncoding; flag?: string; mode?: number } | null | undefined

const settingsOf = (options: Options) => (typeof options === 'string' ? { encoding: options } : (options ?? {}))

function withFile<Result>(
  target: string | number,
  flag: string,
  options: Options,
  work: (fd: number) => Result,
): Result {
  if (typeof target === 'number') return work(target)
  const fd = system.open(target, settingsOf(options).flag ?? flag, settingsOf(options).mode)
  try {
    return work(fd)
  } finally {
    system.close(fd)
  }
}

const writing = (flag: string) => (target: string | number, data: Data | Iterable<Data>, options?: Options) =>
  withFile(target, flag, options, (fd) => {
    for (const piece of typeof data === 'string' || data instanceof Uint8Array ? [data] : data) {
      system.write(fd, Buffer.from(piece))
    }
  })

const calls = {
  ...system,
  writeFile: writing('w'),
  appendFile: writing('a'),
  truncate: (path: string, length?: number) => withFile(path, 'r+', null, (fd) => system.ftruncate(fd, length)),

  exists(path: string): boolean {
    try {
      return !!system.stat(path)
    } catch {
      return false
    }
  },

  readFile: (target: string | number, options?: Options) =>
    withFile(target, 'r', options, (fd) => {
      const bytes = Buffer.alloc(real.fstatSync(fd).size)
      system.read(fd, bytes, 0, bytes.length, 0)
      const { encoding } = settingsOf(options)
      return encoding ? bytes.toString(encoding) : bytes
    }),

  write(fd: number, data: Data, offset?: number, length?: number, position?: number | null): number {
    const bytes = Buffer.from(data).subarray(offset ?? 0, length === undefined ? undefined : (offset ?? 0) + length)
    system.write(fd, bytes, position ?? undefined)
    return bytes.length
  },

  writev: (fd: number, pieces: Uint8Array[], at?: number) => calls.write(fd, Buffer.concat(pieces), 0, undefined, at),

  mkdir(path: string, options?: number | fs.MakeDirectoryOptions): string | undefined {
    const { recursive, mode } = typeof options === 'object' ? options : { recursive: false, mode: options }
    if (recursive && real.statSync(path, { throwIfNoEntry: false })?.isDirectory()) return undefined
    const first = recursive ? (calls.mkdir(dirname(path), options) ?? path) : undefined
    system.mkdir(path, mode)
    return first
  },

  rm(path: string, options: fs.RmOptions = {}): void {
    const stats = system.lstat(path, { throwIfNoEntry: !options.force })
    if (!stats) return
    if (!stats.isDirectory() || !options.recursive) return system.unlink(path)
    for (const name of real.readdirSync(path)) calls.rm(join(path, name), options)
    system.rmdir(path)
  },

  cp(from: string, to: string, options: fs.CopyOptions = {}): void {
    const stats = system.lstat(from) as fs.Stats
    if (stats.isDirectory()) {
      calls.mkdir(to, { recursive: true, mode: stats.mode })
      for (const name of real.readdirSync(from)) calls.cp(join(from, name), join(to, name), options)
      return
    }
    calls.writeFile(to, calls.readFile(from), { mode: stats.mode })
    if (options.preserveTimestamps) system.utimes(to, stats.atimeMs / 1000, stats.mtimeMs / 1000)
  },
}

type Pieces = Data | Iterable<Data> | AsyncIterable<Data>

async function writePieces(fd: number, data: Pieces): Promise<void> {
  if (typeof data === 'string' || data instanceof Uint8Array) return calls.writeFile(fd, data)
  for await (const piece of data) calls.writeFile(fd, piece)
}

function handleOf(fd: number) {
  let closed = false
  return {
    fd,
    read: async (buffer: Buffer, ...range: unknown[]) => ({ buffer, bytesRead: system.read(fd, buffer, ...range) }),
    write: async (buffer: Data, ...range: number[]) => ({ buffer, bytesWritten: calls.write(fd, buffer, ...range) }),
    readFile: async (options?: Options) => calls.readFile(fd, options),
    writeFile: (data: Pieces) => writePieces(fd, data),
    appendFile: (data: Pieces) => writePieces(fd, data),
    stat: async (options?: fs.StatOptions) => system.fstat(fd, options),
    truncate: async (length?: number) => system.ftruncate(fd, length),
    utimes: async (accessed: fs.TimeLike, modified: fs.TimeLike) =>
      system.utimes(openFiles.get(fd)!.path, accessed, modified),
    sync: async () => system.fsync(fd),
    datasync: async () => system.fsync(fd),
    async close() {
      if (closed) return
      closed = true
      system.close(fd)
    },
  }
}

/** A call that this leaves out would write past the model, which every run checks for. */
export function interceptFiles(root: string): void {
  const isOurs = (target: unknown) =>
    typeof target === 'number' ? openFiles.has(target) : typeof target === 'string' && isWithin(root, target)
  function divert(module: object, name: string, replacement: (args: unknown[]) => unknown): void {
    const original: unknown = Reflect.get(module, name)
    if (typeof original !== 'function') return
    const apply = (target: typeof original, self: unknown, args: unknown[]): unknown =>
      isOurs(args[0]) ? replacement(args) : Reflect.apply(target, self, args)
    Reflect.set(module, name, new Proxy(original, { apply }))
  }
  for (const [name, call] of Object.entries(calls) as [string, (...args: unknown[]) => unknown][]) {
    divert(fs, `${name}Sync`, (args) => call(...args))
    divert(fs.promises, name, async (args) => (name === 'open' ? handleOf(call(...args) as number) : call(...args)))
    divert(fs, name, (args) => {
      const done = args.pop() as (...results: unknown[]) => void
      try {
        process.nextTick(done, null, call(...args), args[1])
      } catch (error) {
        process.nextTick(done, error)
      }
    })
  }
  syncBuiltinESMExports()
}
