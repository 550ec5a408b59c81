export {
  callsIn,
  imageTypeOf,
  isInjected,
  isPrompt,
  mapTexts,
  saidIn,
  type Code,
  type Entry,
  type Part,
  type Speaker,
  type ToolCall,
} from './entry.ts'
export { entriesOf, startOf, transcriberOf, type Log } from './read.ts'
export { Transcriber, type Position } from './transcriber.ts'
export { SUMMARY_LENGTH } from './tool-call.ts'
