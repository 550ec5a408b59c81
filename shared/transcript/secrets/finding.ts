export type SecretKind = 'api-key' | 'token' | 'private-key' | 'password' | 'dsh-key' | 'home' | 'word'

export interface Finding {
  kind: SecretKind
  value: string
  /** The variable or setting that it was the value of. */
  name?: string | undefined
  /** What stood right before it. A short value is removed after this, even where it is not removed alone. */
  after?: string | undefined
  /** It could as well be an ordinary word, so it is removed only there. */
  isLocal?: boolean | undefined
  /** The texts to remove, where they are not the value. */
  spellings?: string[] | undefined
}

export type Report = (finding: Finding) => void
