// Runs under Wine. Node itself opens every file so that others may rename or delete it, so this asks Windows directly.
const { dirname, toNamespacedPath } = require('node:path')
const koffi = require('node:module').createRequire('C:\\')('koffi')

const GENERIC_READ = 0x80_00_00_00
const FILE_SHARE_READ = 1
const OPEN_EXISTING = 3
const FILE_FLAG_BACKUP_SEMANTICS = 0x02_00_00_00

const createFile = koffi
  .load('kernel32.dll')
  .func('intptr_t __stdcall CreateFileW(str16, uint32, uint32, void *, uint32, uint32, void *)')
const path = toNamespacedPath(process.argv[2])
// Windows also refuses to rename the folder of an open file. Wine does so only if the folder itself is open.
for (const held of [path, dirname(path)]) {
  const handle = createFile(held, GENERIC_READ, FILE_SHARE_READ, null, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, null)
  if (handle === -1) throw new Error(`Cannot open ${held}`)
}
console.log('held')
setInterval(() => {}, 2 ** 30)
