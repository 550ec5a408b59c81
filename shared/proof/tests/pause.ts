// Stops an operation at a known step, by holding back the journal's own rename inside the host.

const STEPS = {
  /** Sessions are held and the plan is checked, and nothing has changed yet. */
  beginning: String.raw`journal[\\/][^.]+\.json$`,
  /** Logs and registry have changed, and it can still be rolled back. */
  committing: String.raw`\.committed\.json$`,
}

function holdRename(_, pattern) {
  const fs = process.getBuiltinModule('node:fs/promises')
  const { syncBuiltinESMExports } = process.getBuiltinModule('node:module')
  const { rename } = fs
  const pause = (globalThis.pause = { reached: Promise.withResolvers(), resumed: Promise.withResolvers() })
  fs.rename = async (from, to) => {
    if (new RegExp(pattern).test(to)) {
      fs.rename = rename
      syncBuiltinESMExports()
      pause.reached.resolve(true)
      await pause.resumed.promise
    }
    return rename(from, to)
  }
  syncBuiltinESMExports()
}

/** Starts an operation and returns once it has reached `step`. `resume` lets it go on, and gives its reply. */
export async function pausedAt(dsh, step, begin) {
  await dsh.evaluate(holdRename, STEPS[step])
  const reply = begin().catch((error) => ({ ok: false, code: error.code, message: error.message }))
  const first = await Promise.race([dsh.evaluate(() => globalThis.pause.reached.promise), reply])
  if (first !== true) throw new Error(`It ended before ${step}: ${JSON.stringify(first)}`)
  return {
    async resume() {
      await dsh.evaluate(() => globalThis.pause.resumed.resolve())
      return reply
    },
  }
}
