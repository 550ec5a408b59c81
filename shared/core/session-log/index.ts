export {
  ATTACHMENT_MARK,
  attachmentHash,
  attachmentsOf,
  objectPath,
  replaceAttachments,
  type AttachmentBlock,
  type AttachmentRef,
} from './attachments.ts'
export { NEWLINE, type Batch } from './batches.ts'
export { copyLog } from './copy.ts'
export { LogDamage } from './damage.ts'
export { LogDigest } from './digest.ts'
export { headerLine, isSubagent, isTopLevel, MAX_HEADER_BYTES, readHeader, type Header } from './header.ts'
export {
  decodeId,
  encodeId,
  LOCK_FILE,
  logFileName,
  NEWEST_FORMAT,
  parseLogFileName,
  projectKey,
  type Encoding,
  type LogName,
} from './layout.ts'
export { decodeLog, findLog, readLog, readRange, roomForSmallFiles, type LogFile } from './log-file.ts'
export { DIRECTORY_EVENTS, freshIds, remapHeader, remapRow, type Remapping } from './references.ts'
export { isCount, isRecord, parseLine, parseRow, rowPicker, SANDBOX_MODES, valueAt, type Row } from './rows.ts'
export { isPacked, seqRangeOf, withListedSources } from './sequence.ts'
export { listSessionDirectories, pathOf } from './store-scan.ts'
export { writeLog, type LogSink } from './writer.ts'
