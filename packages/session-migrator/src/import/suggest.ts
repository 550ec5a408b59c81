interface Candidate {
  id: string
  path: string
  title: string
}

/** From the last segment up, whichever system wrote the path. */
const segmentsOf = (path: string) => path.normalize().toLowerCase().split(/[/\\]/).filter(Boolean).reverse()

/** The workspace at that very path, else the one whose path ends most like it, else one of the same name. */
export function likeliestWorkspace(
  folder: string,
  formerTitle: string | undefined,
  workspaces: readonly Candidate[],
): string | undefined {
  const wanted = segmentsOf(folder)
  const scores = workspaces.map(({ path, title }) => {
    if (path === folder) return Infinity
    const segments = segmentsOf(path)
    const differsAt = wanted.findIndex((segment, index) => segment !== segments[index])
    const sameName = title === formerTitle || segmentsOf(title)[0] === (wanted[0] ?? null)
    return 2 * (differsAt < 0 ? wanted.length : differsAt) + Number(sameName)
  })
  const best = Math.max(0, ...scores)
  return best > 0 ? workspaces[scores.indexOf(best)]?.id : undefined
}
