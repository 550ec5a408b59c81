import { pluginBuild } from '../../tsup.preset.ts'

export default pluginBuild('@dsh-housekeeping/workspace-merge', { 'diff-worker': 'src/diff/worker.ts' }).map(
  (options) => ({
    ...options,
    // The `main` of jsonc-parser is a UMD file whose own requires cannot be bundled.
    ...(options.platform === 'node' && { esbuildOptions: (build) => void (build.mainFields = ['module', 'main']) }),
  }),
) satisfies ReturnType<typeof pluginBuild>
