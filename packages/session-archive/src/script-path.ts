/** The documented path of a route, for scripts. */
export const script = (name: string): string => `/dsh-session-archive/${name}`
