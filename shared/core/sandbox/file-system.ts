import { readdir } from 'node:fs/promises'
import { Refusal } from '../base/refusal.ts'
import { service, type HostContext } from '../host/context.ts'

export type SandboxMode = 'read-only' | 'workspace-write' | 'danger-full-access'

export interface Policy {
  mode: SandboxMode
  workspaceRoot: string
}

/** A path after symlinks. Two targets with one key are one file. */
export interface Target {
  targetKey: string
  displayPath: string
}

export interface FileInfo {
  version: string
  type: 'file' | 'directory' | 'symlink' | 'other'
  size?: number
}

export type WriteIntent = { kind: 'createIfAbsent' } | { kind: 'replaceIfVersion'; version: string }

/** The part of `ctx.fs` that we use. */
export interface FileSystem {
  /** Undefined on a file system that confines nothing. */
  sandboxMode?: SandboxMode
  resolve(path: string, options?: { cwd?: string }): Promise<Target>
  contains(parent: Target, child: Target): boolean
  processPath(target: Target): string
  stat(target: Target): Promise<FileInfo | undefined>
  lstat(path: string, options?: { cwd?: string }): Promise<FileInfo | undefined>
  readBytes(target: Target, signal: AbortSignal | undefined, maxBytes: number): Promise<Uint8Array>
  streamText(target: Target, signal?: AbortSignal): Promise<AsyncIterable<string>>
  listDir(target: Target): Promise<{ name: string; type: FileInfo['type']; target: Target }[]>
  writeText(
    target: Target,
    content: string,
    intent: WriteIntent,
    signal: undefined,
    policy: Policy | undefined,
  ): Promise<{ version: string }>
  /** 0.2, whose files may be on another machine. */
  processPathFromHostPath?(hostPath: string): string | undefined
  /** Late 0.2. */
  writeBytes?(
    target: Target,
    content: Uint8Array,
    intent: WriteIntent,
    signal: undefined,
    policy: Policy | undefined,
  ): Promise<{ version: string }>
  /** Late 0.2. */
  deleteFile?(
    target: Target,
    expected: { version: string },
    signal: undefined,
    policy: Policy | undefined,
  ): Promise<unknown>
}

export function requireFileSystem(ctx: HostContext): FileSystem {
  const fs = service<FileSystem>(ctx, 'fs')
  if (fs) return fs
  throw new Refusal(
    501,
    'host-unsupported',
    'This DSH has no file system service (ctx.fs), so no file was read or changed. Use a profile that mounts one.',
  )
}

/** What `fs` calls a file of the machine that runs DSH. Undefined when it cannot reach that file. */
export const pathFromHost = (fs: FileSystem, hostPath: string): string | undefined =>
  fs.processPathFromHostPath ? fs.processPathFromHostPath(hostPath) : hostPath

// On 0.1 only the local file system confines.
export const isOnThisMachine = (fs: FileSystem, path: string): boolean =>
  fs.processPathFromHostPath ? fs.processPathFromHostPath(path) === path : fs.sandboxMode !== undefined

export interface FolderEntry {
  name: string
  /** False for a link that may lead elsewhere. */
  isDirectory: boolean
}

/** The entries of a directory, given by its real path, in no order. */
export async function listEntries(fs: FileSystem, path: string): Promise<FolderEntry[]> {
  // `listDir` resolves and stats every entry in turn, which takes seconds in a large directory.
  if (isOnThisMachine(fs, path)) {
    const entries = await readdir(path, { withFileTypes: true })
    return entries.map((entry) => ({ name: entry.name, isDirectory: entry.isDirectory() }))
  }
  const directory = await fs.resolve(path)
  return (await fs.listDir(directory)).map(({ name, type, target }) => ({
    name,
    isDirectory: type === 'directory' && target.targetKey !== directory.targetKey && fs.contains(directory, target),
  }))
}
