export { importInstalled, importLinked } from './linked-dsh.ts'
export { siteOf, type Site } from './site.ts'
