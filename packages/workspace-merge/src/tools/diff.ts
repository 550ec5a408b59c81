import { observe } from '@dsh-housekeeping/core/sandbox'
import { diffDirectories } from '../diff/directories.ts'
import { diffFiles } from '../diff/files.ts'
import { select } from '../groups/select.ts'
import type { RootsValue } from '../protocol.ts'
import { addressOf } from '../roots/address.ts'
import { isResult, lookAtCopy, resultOf, type Found } from '../roots/copy.ts'
import { summarize } from '../roots/summary.ts'
import type { Call } from '../runtime.ts'
import { because } from '../wording/index.ts'
import type { Arguments } from './define.ts'

const isDirectory = ({ info }: Found) => info.type === 'directory'

export async function wsDiff(call: Call, args: Arguments<'ws_diff'>): Promise<RootsValue> {
  const selection = await select(call, args)
  // A file is compared with its counterparts, however it is named.
  const { path } = await addressOf(call, selection, args.path)
  const copies = await Promise.all(selection.roots.map((root) => lookAtCopy(call, root, path)))
  const found = copies.filter((copy): copy is Found => !isResult(copy))
  const ofDirectories = found[0] !== undefined && isDirectory(found[0])
  const alike = found.filter((copy) => isDirectory(copy) === ofDirectories)
  const compared = ofDirectories ? await diffDirectories(call, alike, path) : await diffFiles(call, alike)
  const shown = alike.filter((_, index) => !ofDirectories && compared[index]!.status !== 'unreadable')
  // A lone copy is compared with nothing, so the model learns nothing of it.
  if (shown.length > 1) for (const { target, info } of shown) observe(call, target, info.version)

  const detail = because(ofDirectories ? 'file-here' : 'directory-here')
  const results = copies.map((copy) =>
    isResult(copy) ? copy : (compared[alike.indexOf(copy)] ?? resultOf(copy, { status: 'differs', detail })),
  )
  return summarize({ title: `ws_diff ${path}`, group: selection.group.name, results })
}
