// The files beside the conversations without which DSH does not start.
import { chmod, stat } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { basename, join } from 'node:path'
import { namesIn } from '@dsh-housekeeping/core/base'
import { isRecord, valueAt } from '@dsh-housekeeping/core/session-log'
import { importLinked, type Site } from '@dsh-housekeeping/core/site'
import { explained, why } from '../wording.ts'
import { encodingOf, readWithin, type FileCheck } from './files.ts'
import { checkJsonFile } from './json-file.ts'
import { credentials, hasNewerLayout, PATCHES, SETTINGS, type YamlKind } from './rules.ts'
import { checkStorages } from './storages.ts'
import { readYaml } from './yaml-file.ts'

const MAX_YAML_MIB = 2
const PATCH_FILE = 'cordis.patch.yml'
const OTHERS_MAY_READ = 0o077

async function checkYaml(
  file: string,
  code: 'settings-invalid' | 'patch-invalid' | 'credentials-invalid',
  kindFor: (text: string) => YamlKind | Promise<YamlKind>,
  { findings, steps }: FileCheck,
): Promise<void> {
  const bytes = await readWithin(file, MAX_YAML_MIB, findings)
  if (!bytes) return
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes)
  const kind = await kindFor(text)
  const { fault = encodingOf(bytes) === 'utf-8' ? undefined : { line: 1, reason: why('not-utf-8') } } = readYaml(
    text,
    kind.rule,
  )
  if (!fault) return
  const mended = [...kind.mends(text)].find((mend) => mend && !readYaml(mend.text, kind.rule).fault)
  const entries = mended?.entries
  findings.push({
    code,
    severity: 'blocks-start',
    file,
    line: fault.line,
    ...explained(fault.reason),
    fix: mended ? (entries ? 'comment-out' : 'mend-text') : 'edit-line',
    ...(entries && { kept: { entries } }),
  })
  if (mended) steps.push((repair) => repair.write(file, mended.text))
}

async function checkCredentials(home: string, isRunning: boolean, check: FileCheck): Promise<void> {
  const file = join(home, '.credentials.yaml')
  async function kindFor(text: string) {
    const isAsked = hasNewerLayout(text) && !isRunning
    const linked = isAsked && (await importLinked(home, '@deepseek-ai/dsh-credentials-local').catch(() => false))
    return credentials(!linked || 'DOCUMENT_VERSION' in (linked as object))
  }
  const { mode = 0 } = (await stat(file).catch(() => undefined)) ?? {}
  if (process.platform !== 'win32' && mode & OTHERS_MAY_READ) {
    check.findings.push({ code: 'credentials-open', severity: 'blocks-start', file, fix: 'make-private' })
    // First, so that an Undo does not open it again.
    check.steps.push(() => chmod(file, 0o600))
  }
  await checkYaml(file, 'credentials-invalid', kindFor, check)
}

async function isInstalled(manifest: string, name: string): Promise<boolean> {
  for (const folder of createRequire(manifest).resolve.paths(name) ?? [])
    if (await stat(join(folder, name, 'package.json')).catch(() => false)) return true
  return false
}

async function checkProfile(profile: string, check: FileCheck): Promise<void> {
  await checkYaml(join(profile, PATCH_FILE), 'patch-invalid', () => PATCHES, check)
  const file = join(profile, 'package.json')
  const faultsIn = (value: unknown) =>
    isRecord(value) ? Number(!valueAt(value, 'dsh', 'profile', 'bundles')) : Infinity
  const read = await checkJsonFile(file, 'profile-invalid', faultsIn, check)
  if (read?.finding && read.value === undefined) check.findings.push({ ...read.finding, fix: 'edit-line' })
  for (const name of [valueAt(read?.value, 'dsh', 'profile', 'bundles') ?? []].flat().map(String)) {
    // DSH's own bundles come from its installation, wherever that is.
    if (name.startsWith('@deepseek-ai/') || (await isInstalled(file, name))) continue
    check.findings.push({
      code: 'bundle-missing',
      severity: 'blocks-start',
      file,
      line:
        read!.text.split('\n').findLastIndex((line) => line.trim().replace(/,$/, '') === JSON.stringify(name)) + 1 || 1,
      ...explained(why('bundle-absent', { name, profile: basename(profile) })),
      fix: 'manual',
    })
  }
}

/** `isRunning`: DSH has started with these files, which shows that it reads their layout. */
export async function checkStartFiles(site: Site, isRunning = false): Promise<FileCheck> {
  const { home } = site
  const check: FileCheck = { findings: [], steps: [] }
  await checkYaml(join(home, 'settings.yaml'), 'settings-invalid', () => SETTINGS, check)
  await checkYaml(join(home, PATCH_FILE), 'patch-invalid', () => PATCHES, check)
  await checkCredentials(home, isRunning, check)
  for (const name of await namesIn(join(home, 'profiles')))
    if (name !== 'node_modules') await checkProfile(join(home, 'profiles', name), check)
  await checkStorages(site, check)
  return check
}
