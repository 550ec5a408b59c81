import type { Command } from 'commander'

/** Every run of the command loads this file, so the work itself is imported inside the action. */
export function addShareCommand(_program: Command): void {}
