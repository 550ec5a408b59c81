#!/usr/bin/env node
import * as zlib from 'node:zlib'

// Checked before anything imports zstd by name, which an older Node would answer with a syntax error.
if ('zstdDecompressSync' in zlib) {
  const { main } = await import('./cli/main.ts')
  process.exitCode = await main(process.argv.slice(2))
} else {
  console.error(
    `dsh-registry-doctor needs Node.js 22.19 or later to read DSH's compressed logs, and this is ${process.version}. Install a newer Node.js and run it again. Nothing was changed.`,
  )
  process.exitCode = 2
}
