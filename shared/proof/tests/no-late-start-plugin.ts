// Holds back every timer of one second, which is how long a plugin waits after an ordinary start.
export function apply() {
  const { setTimeout } = globalThis
  globalThis.setTimeout = Object.assign(
    (run, ms, ...rest) => setTimeout(run, ms === 1000 ? 3_600_000 : ms, ...rest),
    setTimeout,
  )
}
