// Node opens every file so that others may still rename or delete it, so this asks Windows directly.
const { createRequire } = require('node:module')
const { win32 } = require('node:path')

const [dsh, ...paths] = process.argv.slice(2)
// DSH's own way to Windows's libraries.
const koffi = createRequire(dsh)('koffi')

const GENERIC_READ = 0x80_00_00_00
const FILE_SHARE_READ = 1
const OPEN_EXISTING = 3
const ALSO_FOLDERS = 0x02_00_00_00

const createFile = koffi
  .load('kernel32.dll')
  .func('intptr_t __stdcall CreateFileW(str16, uint32, uint32, void *, uint32, uint32, void *)')
for (const path of paths) {
  const handle = createFile(
    win32.toNamespacedPath(path),
    GENERIC_READ,
    FILE_SHARE_READ,
    null,
    OPEN_EXISTING,
    ALSO_FOLDERS,
    null,
  )
  if (handle === -1) throw new Error(`Cannot open ${path}`)
}
console.log('held')
setInterval(() => {}, 2 ** 30)
