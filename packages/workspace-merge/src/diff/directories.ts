import { mapConcurrently, pace, readIfSmall } from '@dsh-housekeeping/core/base'
import { isOnThisMachine, locate } from '@dsh-housekeeping/core/sandbox'
import type { Reason } from '@dsh-housekeeping/core/wording'
import type { FileStatus, RootResult } from '../protocol.ts'
import { MAX_FILE_BYTES, readBytes, resultOf, type Found } from '../roots/copy.ts'
import { shareOf, takeWithin } from '../roots/output.ts'
import type { Call } from '../runtime.ts'
import { RootWalker, withinTimeLimit } from '../search/files.ts'
import { decodeText } from '../text/decode.ts'
import { plainText } from '../text/endings.ts'
import { because, inTurn, present } from '../wording/index.ts'
import { diffFiles } from './files.ts'

const MAX_FILES = 100_000
const LISTING_ORDER: FileStatus[] = ['differs', 'missing', 'extra', 'unreadable', 'endings-differ', 'identical']

/** A file of one root, whose bytes are read once and only if they are needed. */
type Side = (Found & { bytes: () => Promise<Buffer> }) | undefined

async function openSide(call: Call, directory: Found, path: string): Promise<Side> {
  const found = await locate(call.fs, directory.rootTarget, path)
  if ('invalid' in found || found.info?.type !== 'file') return undefined
  const copy = { ...directory, target: found.target, info: found.info }
  let bytes: Promise<Buffer> | undefined
  return { ...copy, bytes: () => (bytes ??= readBytes(call, copy)) }
}

async function compareSides(call: Call, baseline: Side, side: Side): Promise<FileStatus | undefined> {
  if (!baseline || !side) return baseline ? 'missing' : side && 'extra'
  if ([baseline, side].some(({ info }) => (info.size ?? 0) > MAX_FILE_BYTES)) {
    if (baseline.info.size !== side.info.size) return 'differs'
    const status = (await diffFiles(call, [baseline, side]))[1]?.status
    return status === 'identical' || status === 'differs' ? status : 'unreadable'
  }
  const [left, right] = await Promise.all([baseline.bytes(), side.bytes()])
  if (left.equals(right)) return 'identical'
  const [leftText, rightText] = [decodeText(left), decodeText(right)]
  const sameText = leftText !== undefined && rightText !== undefined && plainText(leftText) === plainText(rightText)
  return sameText ? 'endings-differ' : 'differs'
}

/**
 * Gives a function that tells whether a file is small and the same in every root, as most are. Through `ctx.fs` that
 * takes ten times as long. It reads only what ripgrep listed, so no link takes it out of a root.
 */
function sameEverywhere({ fs }: Call, directories: readonly Found[], listings: readonly { files: string[] }[]) {
  const roots = directories.map(({ rootTarget }) => fs.processPath(rootTarget))
  const listed = listings.map(({ files }) => new Set(files))
  const areHere = roots.every((root) => isOnThisMachine(fs, root))
  return async (file: string): Promise<boolean> => {
    if (!areHere || !listed.every((files) => files.has(file))) return false
    const [first, ...rest] = await Promise.all(
      roots.map((root) => readIfSmall(`${root}/${file}`).catch(() => undefined)),
    )
    return first !== undefined && rest.every((bytes) => bytes?.equals(first))
  }
}

function summarize(
  directory: Found,
  files: NonNullable<RootResult['files']>,
  maxBytes: number,
  gap?: Reason,
): RootResult {
  // Identical files come last, so they are the first to be cut.
  const ordered = LISTING_ORDER.flatMap((status) => files.filter((file) => file.status === status))
  const shown = takeWithin(
    ordered.map(({ status, path }) => `${status} ${path}`),
    maxBytes,
  ).length
  const counts = [...Map.groupBy(ordered, ({ status }) => status)].map(([status, { length }]) =>
    because(`files.${status}`, { count: length }),
  )
  const same = files.every(({ status }) => status === 'identical')
  return resultOf(directory, {
    status: same ? (gap ? 'skipped' : 'identical') : 'differs',
    detail: counts.length > 0 ? inTurn(counts) : because('no-files-here'),
    files: ordered.slice(0, shown),
    cut: present(gap, shown < files.length && because('files-counted', { count: files.length - shown })),
  })
}

/** Compares, with the first directory, every file that at least one root does not ignore. */
export async function diffDirectories(call: Call, directories: readonly Found[], path: string): Promise<RootResult[]> {
  const [baseline, ...others] = directories as [Found, ...Found[]]
  const signal = withinTimeLimit(call)
  const listings = await mapConcurrently(directories, (directory) =>
    new RootWalker(call, directory, signal).files(path, MAX_FILES),
  )
  const paths = [...new Set(listings.flatMap(({ files }) => files))].sort()

  await pace()
  const isSameEverywhere = sameEverywhere(call, directories, listings)
  const rows = await mapConcurrently(
    paths,
    async (file) => {
      if (signal.aborted) return undefined
      if (await isSameEverywhere(file)) return others.map((): FileStatus => 'identical')
      const first = openSide(call, baseline, file)
      const compare = async (directory: Found) =>
        compareSides(call, ...(await Promise.all([first, openSide(call, directory, file)])))
      const statuses = others.map((directory) => compare(directory).catch((): FileStatus => 'unreadable'))
      return (await Promise.all([Promise.all(statuses), first.catch(() => {})]))[0]
    },
    8,
  )
  call.exec.signal.throwIfAborted()
  const gap = signal.aborted
    ? because('comparison-timed-out', { count: rows.filter(Boolean).length })
    : listings.find(({ problem }) => problem)?.problem
  const results = [resultOf(baseline, { status: 'baseline' })]
  for (const [column, directory] of others.entries()) {
    const files = paths.flatMap((file, row) => {
      const status = rows[row]?.[column]
      return status ? [{ path: file, status }] : []
    })
    results.push(summarize(directory, files, shareOf(others.length), gap))
    await pace()
  }
  return results
}
