import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Plugin } from 'esbuild'

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Record<
    string,
    string
  >
  const files = readdirSync(folder).filter((file) => /^licen[sc]e/i.test(file))
  return [
    `${name} ${version} (${license})`,
    ...files.map((file) => readFileSync(join(folder, file), 'utf8').trim()),
  ].join('\n\n')
}

/** Libraries are bundled, and their licences ask that the notices travel with the code. */
export const bundledLicences = (outputPath: string): Plugin => ({
  name: 'bundled-licences',
  setup(build) {
    build.initialOptions.metafile = true
    build.onEnd(({ metafile }) => {
      const inputs = Object.values(metafile?.outputs ?? {}).flatMap(({ inputs }) => Object.entries(inputs))
      const folders = inputs.flatMap(
        ([path, { bytesInOutput }]) => (bytesInOutput > 0 && PACKAGE_FOLDER.exec(path)?.[0]) || [],
      )
      if (folders.length === 0) return
      mkdirSync(dirname(outputPath), { recursive: true })
      writeFileSync(outputPath, `${[...new Set(folders)].map(noticeOf).sort().join('\n\n---\n\n')}\n`)
    })
  },
})
