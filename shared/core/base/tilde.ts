import { homedir } from 'node:os'

/** Replaces a leading `~`, before either system's separator, and leaves the rest as it was typed. */
export const expandTilde = (path: string, userHome = homedir()): string => path.replace(/^~(?=$|[/\\])/, () => userHome)
