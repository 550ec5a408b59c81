import { readFileSync, realpathSync } from 'node:fs'
import { findPackageJSON } from 'node:module'
import { release } from 'node:os'
import { pathToFileURL } from 'node:url'
import { Host, type HostContext } from '@dsh-housekeeping/core/host'
import type { SelfTestReport } from './protocol.ts'

function orNull(read: () => string | undefined): string | null {
  try {
    return read() ?? null
  } catch {
    // The report is wanted most where little works.
    return null
  }
}

function versionOf(file: string, scope: string): string | undefined {
  const manifest = findPackageJSON(pathToFileURL(realpathSync(file)))
  const { name, version } = JSON.parse(readFileSync(manifest!, 'utf8')) as { name: string; version: string }
  return name.startsWith(scope) ? version : undefined
}

export function environmentOf(ctx: HostContext): Pick<SelfTestReport, 'versions' | 'store'> {
  const { node, electron } = process.versions
  return {
    versions: {
      // The command and the desktop app's host are both released with DSH's version.
      dsh: orNull(() => versionOf(process.argv[1]!, '@deepseek-ai/')),
      plugin: orNull(() => versionOf(import.meta.filename, '@dsh-housekeeping/')),
      node,
      ...(electron && { electron }),
      system: `${process.platform} ${/^[\d.]*\d/.exec(release())?.[0]} ${process.arch}`,
    },
    store: orNull(() => {
      const { files } = new Host(ctx).store
      return files && `v${files.version} ${files.encoding}`
    }),
  }
}
