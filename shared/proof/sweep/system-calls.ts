// Single system calls. Each is announced before it runs, so that it can be failed, and is then repeated on the model.
import fs from 'node:fs'
import { resolve, sep } from 'node:path'
import { Directory, File, type Disk, type Inode } from './disk.ts'
import { coarse } from './image.ts'

export type Call = 'read' | 'create' | 'write' | 'sync' | 'close' | 'rename' | 'remove' | 'attributes'

export interface Step {
  call: Call
  path: string
}

export interface Watcher {
  /** Throws to fail the call. */
  before(step: Step): void
  disk?: Disk
  /** A directory that no rename or link enters or leaves. */
  otherVolume?: string | undefined
}

interface OpenFile {
  path: string
  inode: Inode | undefined
  writable: boolean
  /** Undefined when appending. */
  position: number | undefined
}

export const real = { ...fs }
export const openFiles = new Map<number, OpenFile>()
let watcher: Watcher | undefined

export function watch(next: Watcher | undefined): void {
  watcher = next
}

export const systemError = (code: string, { call, path }: Step): Error =>
  Object.assign(new Error(`${code}: injected, ${call} '${path}'`), { code, syscall: call, path })

export const isWithin = (directory: string, path: string): boolean => (path + sep).startsWith(directory + sep)

function announce(call: Call, target: string | number): void {
  watcher?.before({ call, path: typeof target === 'number' ? openFiles.get(target)!.path : target })
}

function announceBetween(call: Call, from: string, to: string): void {
  const volume = watcher?.otherVolume
  if (volume && isWithin(volume, from) !== isWithin(volume, to)) throw systemError('EXDEV', { call, path: to })
  announce(call, to)
}

function setBytes(fd: number, change: (bytes: Buffer) => Buffer): void {
  const { inode } = openFiles.get(fd)!
  if (!(inode instanceof File)) return
  inode.content = { bytes: change(inode.content.bytes), mtimeMs: coarse(Date.now()) }
  real.futimesSync(fd, inode.content.mtimeMs / 1000, inode.content.mtimeMs / 1000)
}

function writePiece(fd: number, piece: Buffer, at: number | undefined): void {
  announce('write', fd)
  real.writeSync(fd, piece, 0, piece.length, at)
  const file = openFiles.get(fd)!
  setBytes(fd, (bytes) => {
    const start = at ?? file.position ?? bytes.length
    return Buffer.concat([bytes.subarray(0, start), piece, bytes.subarray(start + piece.length)])
  })
  if (at === undefined && file.position !== undefined) file.position += piece.length
}

const reading =
  <Args extends unknown[], Result>(read: (target: never, ...args: Args) => Result) =>
  (target: string | number, ...args: Args): Result => {
    announce('read', target)
    return read(target as never, ...args)
  }

const removing = (remove: (path: string) => void) => (path: string) => {
  announce('remove', path)
  remove(path)
  watcher?.disk?.remove(resolve(path))
}

function sync(fd: number): void {
  announce('sync', fd)
  const { inode } = openFiles.get(fd)!
  if (inode) watcher?.disk?.sync(inode)
}

export const systemCalls = {
  stat: reading(real.statSync),
  lstat: reading(real.lstatSync),
  fstat: reading(real.fstatSync),
  readdir: reading(real.readdirSync),
  realpath: reading(real.realpathSync.native),
  read: reading(real.readSync as (fd: number, ...args: unknown[]) => number),
  unlink: removing(real.unlinkSync),
  rmdir: removing(real.rmdirSync),
  fsync: sync,
  fdatasync: sync,

  open(path: string, flags: string | number = 'r', mode?: fs.Mode): number {
    const has = (letters: RegExp, bits: number) => (typeof flags === 'number' ? !!(flags & bits) : letters.test(flags))
    const writable = has(/[wa+]/, fs.constants.O_WRONLY | fs.constants.O_RDWR)
    announce(writable ? 'create' : 'read', path)
    const fd = real.openSync(path, flags, mode)
    const found = watcher?.disk?.find(path)
    const inode = found ?? (writable ? watcher?.disk?.add(resolve(path), new File()) : undefined)
    openFiles.set(fd, { path, inode, writable, position: has(/a/, fs.constants.O_APPEND) ? undefined : 0 })
    if (writable && (!found || has(/w/, fs.constants.O_TRUNC))) setBytes(fd, () => Buffer.alloc(0))
    return fd
  },

  /** In two halves, so that a crash or a full disk can tear it. */
  write(fd: number, bytes: Buffer, at?: number): void {
    const half = bytes.length >> 1
    if (half > 0) writePiece(fd, bytes.subarray(0, half), at)
    if (bytes.length > 0) writePiece(fd, bytes.subarray(half), at === undefined ? at : at + half)
  },

  ftruncate(fd: number, length = 0): void {
    announce('write', fd)
    real.ftruncateSync(fd, length)
    setBytes(fd, (bytes) => Buffer.concat([bytes], length))
  },

  /** A close that fails has still closed. */
  close(fd: number): void {
    try {
      if (openFiles.get(fd)!.writable) announce('close', fd)
    } finally {
      openFiles.delete(fd)
      real.closeSync(fd)
    }
  },

  mkdir(path: string, mode?: fs.Mode): void {
    announce('create', path)
    real.mkdirSync(path, mode)
    watcher?.disk?.add(resolve(path), new Directory())
  },

  rename(from: string, to: string): void {
    announceBetween('rename', from, to)
    real.renameSync(from, to)
    watcher?.disk?.rename(resolve(from), resolve(to))
  },

  link(from: string, to: string): void {
    announceBetween('create', from, to)
    real.linkSync(from, to)
    watcher?.disk?.add(resolve(to), watcher.disk.find(from)!)
  },

  chmod(path: string, mode: fs.Mode): void {
    announce('attributes', path)
    real.chmodSync(path, mode)
  },

  utimes(path: string, accessed: fs.TimeLike, modified: fs.TimeLike): void {
    announce('attributes', path)
    real.utimesSync(path, accessed, modified)
    const inode = watcher?.disk?.find(path)
    if (!(inode instanceof File)) return
    inode.content = { ...inode.content, mtimeMs: coarse(real.statSync(path).mtimeMs) }
    real.utimesSync(path, accessed, inode.content.mtimeMs / 1000)
  },
}
