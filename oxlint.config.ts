import { defineConfig } from 'oxlint'

/** A folder of the core imports only those before it. */
const CORE = [
  'wording',
  'base',
  'session-log',
  'verdict',
  'mend',
  'site',
  'registry',
  'http',
  'host',
  'sandbox',
  'operation',
  'plugin',
  'contract',
]

const PLUGINS = {
  group: [
    '@dsh-housekeeping/move-to-workspace*',
    '@dsh-housekeeping/session-*',
    '@dsh-housekeeping/workspace-merge*',
    '@dsh-housekeeping/registry-doctor*',
    '**/packages/**',
  ],
  message: 'Nothing imports a plugin. Move what is shared to shared/.',
}
const UNSHIPPED = {
  group: ['@dsh-housekeeping/testkit/**', '@deepseek-ai/**'],
  message: 'Shipped code imports neither the test kit nor a host package. Use importFromHost.',
}
const BROWSER = { group: ['@dsh-housekeeping/ui', 'react'], message: "The host half does not import the browser's." }
const HOST_HALF = {
  group: ['node:*', '@dsh-housekeeping/core/**', '!@dsh-housekeeping/core/wire', '!@dsh-housekeeping/core/wording'],
  message: 'The browser takes only the wire types and the wording from the core.',
}
const JUDGED = {
  group: ['@dsh-housekeeping/core/**', '**/core/**'],
  message: 'The test kit judges the core, so it shares no code with it.',
}

const laterThan = (folder: string) =>
  CORE.slice(CORE.indexOf(folder) + 1).map((later) => ({
    group: [`../${later}/**`, `../../${later}/**`],
    message: `The core imports one way, and ${later} comes after ${folder}.`,
  }))

const forbid = (files: string[], ...patterns: { group: string[]; message: string }[]) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [PLUGINS, ...patterns] }] as ['error', object] },
})

export default defineConfig({
  plugins: ['typescript', 'unicorn', 'oxc', 'import', 'react', 'jsx-a11y', 'vitest'],
  categories: { correctness: 'error' },
  rules: {
    'import/no-cycle': 'error',
    'typescript/no-explicit-any': 'error',
    'typescript/no-floating-promises': 'error',
    'typescript/no-misused-promises': 'error',
    'react/rules-of-hooks': 'error',
    'vitest/valid-expect': ['error', { maxArgs: 2 }],
    eqeqeq: 'error',
  },
  overrides: [
    {
      files: ['shared/ui/**', 'packages/session-archive/**'],
      rules: {
        // The kit builds the widgets that the native tags cannot be styled into.
        'jsx-a11y/prefer-tag-over-role': 'off',
        // Only matters to React Compiler, which is not used.
        'react/incompatible-library': 'off',
      },
    },
    forbid(['packages/*/src/**'], UNSHIPPED, BROWSER),
    forbid(['packages/*/src/client/**'], UNSHIPPED, HOST_HALF),
    ...CORE.map((folder) => forbid([`shared/core/${folder}/**`], UNSHIPPED, BROWSER, ...laterThan(folder))),
    forbid(['shared/transcript/{markdown,matching,model,render,secrets,share}/**'], UNSHIPPED, BROWSER),
    forbid(
      ['shared/ui/*.ts', 'shared/ui/{controls,conversations,host,requests,text,workspaces}/**'],
      UNSHIPPED,
      HOST_HALF,
    ),
    forbid(['shared/testkit/**'], JUDGED),
  ],
})
