export { importInstalled, importLinked, linkedDsh } from './linked-dsh.ts'
export { siteOf, type Site } from './site.ts'
