import { ensureBrowser } from './find.ts'

console.log(`Browser tests use ${ensureBrowser()}`)
