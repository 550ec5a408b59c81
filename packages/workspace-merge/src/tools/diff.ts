import { relativePath } from '@dsh-housekeeping/core/sandbox'
import { diffDirectories } from '../diff/directories.ts'
import { diffFiles } from '../diff/files.ts'
import { select } from '../groups/select.ts'
import { findCopy, isResult, resultOf, type Found } from '../roots/copy.ts'
import { summarize } from '../roots/summary.ts'
import { defineTool } from './define.ts'
import { FILE_PATH, PER_ROOT, SELECTION } from './schemas.ts'

export const wsDiff = defineTool({
  name: 'ws_diff',
  description:
    'Compare one path across the roots of a workspace group, against the first root that has it. A file gives unified hunks; a directory ("." for all) lists which files are identical, differ, are missing or are extra.',
  parameters: { ...SELECTION, path: FILE_PATH },
  output: PER_ROOT,
  async run(call, args) {
    const { group, roots } = await select(call, args)
    const path = relativePath(args.path)
    const copies = await Promise.all(roots.map((root) => findCopy(call, root, path)))
    const found = copies.filter((copy): copy is Found => !isResult(copy))
    const isDirectory = ({ info }: Found) => info.type === 'directory'
    const ofDirectories = found[0] !== undefined && isDirectory(found[0])
    const alike = found.filter((copy) => isDirectory(copy) === ofDirectories)
    const compared = ofDirectories ? await diffDirectories(call, alike, path) : await diffFiles(call, alike)

    const detail = ofDirectories
      ? 'A file here, a directory in the baseline.'
      : 'A directory here, a file in the baseline.'
    const results = copies.map((copy) =>
      isResult(copy) ? copy : (compared[alike.indexOf(copy)] ?? resultOf(copy, { status: 'differs', detail })),
    )
    return summarize({ title: `ws_diff ${path}`, group: group.name, results })
  },
})
