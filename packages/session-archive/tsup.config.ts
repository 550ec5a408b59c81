import { pluginBuild } from '../../tsup.preset.ts'

export default pluginBuild('@dsh-housekeeping/session-archive', { 'search-worker': 'src/reading/search/worker.ts' })
