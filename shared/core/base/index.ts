export {
  exists,
  isMissing,
  makeDirectory,
  move,
  namesIn,
  readIfSmall,
  remove,
  retryBriefly,
  syncParents,
  unlessMissing,
  writeAtomically,
  writeSynced,
} from './files.ts'
export { parseJson, parseUnbounded } from './json.ts'
export { mapConcurrently, pace } from './pacing.ts'
export { codeOf, messageOf, reasonOf, Refusal, report } from './refusal.ts'
export { counted, printable } from './terminal.ts'
export { expandTilde } from './tilde.ts'
