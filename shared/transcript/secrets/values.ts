// What a value looks like decides whether a name such as `token` holds a secret, or code that handles one.

const VARIABLE = /^(?:\$(?:\{.*|\(.*|[A-Z_][A-Z\d_]*|[a-z_]+|env:.*|\d)|%\w+%|%[sd].*|<.*>|\{.*\}|\{\{.*|\[.*\]|#\{.*)$/
const STAND_IN = /your[-_ ]|placeholder|redacted|x{4}|\*{3}|\.{3}|…|\$\{|^(?:true|false|null|none|undefined|nil)$/i
/** A call, a member or an index. */
const EXPRESSION =
  /^[!(&*@]*[A-Za-z_$][\w$]*(?:(?:\??\.|::|->)[A-Za-z_$][\w$]*)*(?:(?:\??\.|::|->)[A-Za-z_$][A-Za-z_$]*!?|[(<[]|[(<[].*[)>\]]|[(<[][\w.$]*)[),;:}\]]*$/
/** Parameters, a type, a pattern, a look-up, or the next field of minified code. */
const MORE_CODE = /^(?:\(\w*(?:[:),]|$)|<\w+>|\/[[^(\\])|^[A-Za-z_][\w.]*[[(]["']|^[\w$!.(),]{1,12},[\w$.]+[:=]/
const ADDRESS = /^(?:\.{0,2}\/[\w.-]+\/|~\/|[A-Za-z]:\\|[a-z]+:\/\/)/

/** The passwords of examples and defaults, which are also everyday words in a conversation about code. */
const EVERYDAY =
  /^(?:pass(?:word|wd)?|secret|admin|root|test(?:ing)?|example|default|guest|user(?:name)?|postgres(?:ql)?|mysql|mariadb|mongo(?:db)?|redis|rabbitmq|elastic|minioadmin|docker|localhost|development|production|database|\d{1,7})$/i

export const isPlaceholder = (value: string): boolean => VARIABLE.test(value) || STAND_IN.test(value)

export const isExpression = (value: string): boolean => EXPRESSION.test(value) || MORE_CODE.test(value)

export const isAddress = (value: string): boolean => ADDRESS.test(value)

export const isEveryday = (value: string): boolean => EVERYDAY.test(value)

export const isWordLike = (value: string): boolean => /^[A-Za-z_.:/-]+$/.test(value)

/** Generated text changes between digits, capitals and small letters far more often than a name does. */
export function looksRandom(value: string): boolean {
  if (value.length < 16 || !/^[\w+/=.:~%|-]+$/.test(value)) return false
  const changes = value.match(/\d(?=[A-Za-z])|[A-Za-z](?=\d)|[a-z](?=[A-Z](?![a-z]{2}))/g)?.length ?? 0
  return changes >= Math.max(3, value.length / 8)
}
