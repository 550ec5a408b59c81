import type { Reply } from '@dsh-housekeeping/core/wire'
import { Button, createStore, Notice, useStore } from '@dsh-housekeeping/ui'
import type { definePlugin, Translate } from '@dsh-housekeeping/ui'
import { PLUGIN, type StartResult } from '../protocol.ts'
import { Command } from './command.tsx'
import { messages, type Key } from './locales.ts'

type Context = Parameters<ReturnType<typeof definePlugin>['apply']>[0]

/** Stands apart from the kit's plugin, which waits for the lists of sessions and workspaces: they may never come. */
export function addStartNotice(ctx: Context, started: Promise<Reply<StartResult>>): void {
  const name = `dsh-housekeeping-${PLUGIN}-start`
  const shown = createStore<StartResult['failure']>(undefined)
  void started.then((reply) => reply.ok && shown.set(reply.failure))

  function StartNotice({ t }: { t: Translate<Key> }) {
    const failure = useStore(shown)
    if (!failure) return null
    const { cause, ...command } = failure
    const dismiss = (
      <Button small variant="ghost" onClick={() => shown.set(undefined)}>
        {t('start.dismiss')}
      </Button>
    )
    return (
      <div className="dshhk-registry-doctor-start">
        <Notice tone="error" action={dismiss}>
          <strong>{t('start.failed')}</strong>
          <p>
            {cause ? t('start.cause', { cause: t(`finding.${cause.code}`), file: cause.file }) : t('start.noCause')}
          </p>
          <Command t={t} {...command} />
        </Notice>
      </div>
    )
  }

  ctx.effect(() => ctx.locale.register(name, messages))
  ctx.slots.inject('shell.overlay', () =>
    ctx.slots.register({ name: 'shell.overlay', id: name, locale: name }, StartNotice),
  )
}
