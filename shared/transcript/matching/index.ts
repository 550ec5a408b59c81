// A page imports this too, so that it highlights exactly what the search found. It imports nothing of Node's.
export { fold, wholeAt, type Range } from './fold.ts'
export { Query, type Term, snippetAt } from './query.ts'
