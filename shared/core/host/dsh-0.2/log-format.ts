import { valueAt, type Row } from '../../session-log/rows.ts'
import { withListedSources } from '../../session-log/sequence.ts'
import type { SessionModule } from '../../verdict/index.ts'
import { CATALOG_PACKAGE, restoreBy, type CatalogModule } from '../../verdict/whole.ts'
import { because } from '../../wording/index.ts'
import { importFromHost, unsupported, type HostContext } from '../context.ts'
import type { ForeignLog, LogFormat } from '../log-format.ts'
import type { LoadedLog } from '../persistence.ts'

const isSeedMarker = ({ type, data }: Row) => type === 'session/end-seed' && valueAt(data, 'inherited') === true

const inheritedCount = ({ header, rows }: ForeignLog) =>
  Number(header.seedLength ?? rows.findLast(isSeedMarker)?.seq ?? 0)

/** What the migration of a parent to v4 needs to know of a subagent. */
function childFacts(child: ForeignLog): object {
  const inherited = inheritedCount(child)
  const descriptors = child.rows.filter(({ type, seq }) => type === 'subagent/descriptor' && seq! >= inherited)
  const { id: childId, createdAt: childCreatedAt } = child.header
  return { childId, childCreatedAt, descriptorCount: descriptors.length, descriptor: descriptors[0]?.data ?? null }
}

function decoderOf02(ctx: HostContext, version: number): LogFormat['decode'] {
  return async (log, children) => {
    const { header, rows } = log
    const catalog = await importFromHost<CatalogModule<LoadedLog>>(ctx, CATALOG_PACKAGE).catch(() => undefined)
    const restore = restoreBy(catalog, header, children.map(childFacts))
    if (restore) {
      for (const row of rows) restore.decodeRow(row)
      return restore.finish()
    }
    if (header.version === version) {
      return { header, inheritedEventCount: inheritedCount(log), events: rows.map(withListedSources) }
    }
    throw unsupported(because('no-converter', { version: header.version }))
  }
}

export function logFormatOf02(ctx: HostContext, dsh: SessionModule): LogFormat {
  const version = dsh.SESSION_FORMAT_VERSION
  return { dsh, version, inheritsQueue: true, decode: decoderOf02(ctx, version) }
}
