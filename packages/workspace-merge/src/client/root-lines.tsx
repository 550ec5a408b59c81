import { usePlugin } from '@dsh-housekeeping/ui'
import type { GroupList, Root } from '../protocol.ts'
import { css } from './classes.ts'
import type { Key } from './locales.ts'
import { shortPath } from './short-path.ts'

export function PathText({ path, home }: { path: string; home: string | undefined }) {
  return (
    <span className={`${css('muted')} ${css('path')}`} title={path}>
      <bdi dir="ltr">{shortPath(path, home)}</bdi>
    </span>
  )
}

interface RootLinesProps {
  roots: readonly Root[]
  granted?: readonly string[]
  list: GroupList
}

export function RootLines({ roots, granted = [], list: { missing, home } }: RootLinesProps) {
  const { t } = usePlugin<Key>()
  return (
    <div>
      {roots.map(({ id, path, label, readOnly }) => (
        <div key={id} className={css('line')}>
          <b title={label ?? id}>{id}</b>
          <PathText path={path} home={home} />
          {readOnly && <span className={css('tag')}>{t('root.readOnly')}</span>}
          {granted.includes(id) && <span className={css('tag')}>{t('grant.tag')}</span>}
          {missing.includes(path) && (
            <span className={css('status')} data-tone="warn">
              {t('status.missing-root')}
            </span>
          )}
        </div>
      ))}
    </div>
  )
}
