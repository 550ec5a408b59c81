export { importInstalled, importLinked } from './linked-dsh.ts'
export { ratingsFileOf, siteOf, type Site } from './site.ts'
