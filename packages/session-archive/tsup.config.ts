import { pluginBuild } from '../../tsup.preset.ts'

export default pluginBuild('@dsh-housekeeping/session-archive')
