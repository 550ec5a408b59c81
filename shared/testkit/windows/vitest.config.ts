import { defineConfig } from 'vitest/config'
import base from '../../../vitest.config.ts'

export default defineConfig({
  test: {
    ...base.test,
    root: import.meta.dirname,
    include: ['tests/*.test.ts'],
    globalSetup: 'global-setup.ts',
  },
})
