/** Why something happened, as a code with values, so that a page can say it in the user's language. */
export interface Reason {
  code: string
  /** Names, paths and numbers, or a deeper reason. Never a sentence. */
  values?: Record<string, string | number | Reason>
  /** The English text, for scripts and terminals. */
  message: string
}

/** Texts by code. `{name}` stands for a value. Codes are unique across the core and any one plugin. */
export type Wording = Record<string, { en: string; zh: string }>

type Names<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Names<Rest> : never
type Values<Text> = [Names<Text>] extends [never] ? [] : [values: Record<Names<Text>, string | number | Reason>]

/** Gives the function that makes the reasons of one wording. */
export function reasonsOf<const Texts extends Wording>(wording: Texts) {
  return <Code extends keyof Texts & string>(code: Code, ...given: Values<Texts[Code]['en']>): Reason => {
    const values: Reason['values'] = given[0]
    const message = wording[code]!.en.replace(/\{(\w+)\}/g, (_, name: string) => {
      const value = values![name]!
      return typeof value === 'object' ? value.message : String(value)
    })
    return { code, ...(values && { values }), message }
  }
}
