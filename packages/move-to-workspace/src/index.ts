export const name = 'dsh-housekeeping-move-to-workspace'

export function apply(): void {}
