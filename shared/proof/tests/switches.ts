// Turns plugins off and on in a running real host, as a change to cordis.patch.yml does.

export const rowOf = (plugin) => `dsh-housekeeping-${plugin}`

export function setEnabled(host, plugins, enabled) {
  return host.evaluate(
    async (ctx, ids, disabled) => {
      for (const id of ids) {
        const row = [...ctx.loader.entries()].find(({ options }) => options.id === id)
        await row.update({ disabled })
        await row.fiber?.await()
      }
    },
    plugins.map(rowOf),
    !enabled,
  )
}

export const servedPaths = (host) => host.evaluate(({ webServer }) => [...webServer.exact.keys()])
