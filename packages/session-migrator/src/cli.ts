#!/usr/bin/env node
import * as zlib from 'node:zlib'

// An older Node would answer an import of zstd by name with a syntax error.
if ('zstdDecompressSync' in zlib) await (await import('./cli/main.ts')).main(process.argv.slice(2))
else {
  console.error(
    `dsh-session-migrator needs Node.js 22.19 or later, and this is ${process.version}. Install a newer one.`,
  )
  process.exitCode = 2
}
