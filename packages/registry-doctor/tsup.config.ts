import { pluginBuild } from '../../tsup.preset.ts'

const [host, client] = pluginBuild('@dsh-housekeeping/registry-doctor', { cli: 'src/cli.ts' })

export default [
  {
    ...host,
    // The `main` of jsonc-parser loads its parts at run time, where a bundle has none.
    esbuildOptions: (options: { mainFields?: string[] }) => void (options.mainFields = ['module', 'main']),
  },
  client,
]
