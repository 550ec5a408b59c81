export { arrivals } from './arrivals.ts'
export { AttachmentFiles, type StoredAttachment } from './attachment-files.ts'
export { logsUnder } from './log-files.ts'
export { referencesIn } from './references.ts'
