export const inject = ['slots', 'locale']

export function apply(): void {}
