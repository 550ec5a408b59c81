import { defineConfig } from 'vitest/config'
import base from '../../../vitest.config.ts'
import { IS_NATIVE } from './system.ts'

export default defineConfig({
  test: {
    ...base.test,
    root: import.meta.dirname,
    include: ['tests/*.test.ts'],
    globalSetup: IS_NATIVE ? [] : 'global-setup.ts',
  },
})
