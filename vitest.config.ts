import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{packages,shared}/*/tests/**/*.test.ts'],
    // Many files boot a real DSH and a browser, which takes a core each.
    maxWorkers: 2,
    silent: 'passed-only',
    execArgv: ['--disable-warning=ExperimentalWarning'],
    testTimeout: 90_000,
    hookTimeout: 180_000,
    expect: { requireAssertions: true, poll: { timeout: 15_000 } },
  },
})
