// zod's small build: the full one would add about 8 ms to DSH's start for each plugin.
import { config } from 'zod/mini'
import en from 'zod/v4/locales/en.js'

export * from 'zod/mini'

config(en())

/** For foreign input. Otherwise a long list of wrong values gets an issue for each, which can exhaust the heap. */
export const STOP_AT_FIRST_FAULT: object = { abortEarly: true }
