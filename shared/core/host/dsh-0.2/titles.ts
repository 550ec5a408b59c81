// The projection cache is followed at 5428df15 and eb0a43c7.
import type { Header } from '../../session-log/header.ts'
import type { Row } from '../../session-log/rows.ts'
import { service } from '../context.ts'
import type { LoadedLog } from '../persistence.ts'
import { Titles, type Projections, type TitleSource } from '../titles.ts'

interface CacheService {
  coldSnapshot(header: Header, inheritedEventCount: number, events: readonly Row[]): Projections
}

/** Each record is a file, written as it is set. */
export class TitlesInFiles extends Titles {
  /** The host folds the log that it has just read. */
  async learn(_header: Header, _source: TitleSource, loaded: LoadedLog | undefined): Promise<Projections | undefined> {
    const { header, inheritedEventCount = 0, events } = loaded!
    // A record of the same identity would seed the fold, whichever log it came from.
    await this.set(header.id, undefined)
    const cache = service<CacheService>(this.ctx, 'sessionProjectionCache')
    const projections = cache?.coldSnapshot(header, inheritedEventCount, events)
    await this.settle()
    return projections
  }

  async save(): Promise<void> {}
}
