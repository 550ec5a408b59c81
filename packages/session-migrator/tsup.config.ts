import { pluginBuild } from '../../tsup.preset.ts'

export default pluginBuild('@dsh-housekeeping/session-migrator', {
  cli: 'src/cli.ts',
  'backup-worker': 'src/backup/worker.ts',
})
