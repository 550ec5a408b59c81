// Secrets that are known by what they are given to: `.env` lines, settings, headers, flags and addresses.
import type { Finding, Report, SecretKind } from './finding.ts'
import { isAddress, isExpression, isPlaceholder, isWordLike, looksRandom } from './values.ts'

/** So much of an unquoted value decides what it is. Looking further for each would be quadratic in minified code. */
const GLANCE = 128
const UNQUOTED = /[!-~]{1,16000}/y

const KEYWORD =
  'pass(?:word|wd|phrase)?|pwd|_pw|secret|token|key|credentials?|auth(?:orization)?|salt|cookie|密码|密钥|口令'
const OPERATOR = String.raw`\\?["'\x60*\]]{0,2}[ \t]{0,20}(?:=>|:=|[:=：>是为])\*{0,2}[ \t]{0,20}| is | `
const QUOTED = String.raw`\\"([^"\\\n]{1,4000})\\"|"((?:[^"\\\n]|\\.){1,4000})"|'([^'\n]{1,4000})'|\x60([^\x60\n]{1,4000})\x60`
const NAME_END = new RegExp(String.raw`(${KEYWORD})((?:_[a-z\d]{1,12}){0,2})(${OPERATOR})`, 'gi')
/** Most keywords are only words of a sentence, and this passes over those without leaving the engine. */
const ASSIGNMENT = new RegExp(`${NAME_END.source}(?<=[^ ] *[^a-z ] *| is |--[\\w-]{1,40} )`, 'gi')
const VALUE = new RegExp(
  String.raw`(?:(?:Bearer|Basic|Token) +)?(?:${QUOTED}|([!#-&(-_a-~][!-~]{0,${GLANCE - 1}}))`,
  'y',
)
const NAME_START = /[\w.-]{0,60}$/

const PASSWORD_NAME =
  /(?:password|passwd|passphrase|(?:^|[_.-])(?:pass|pwd?)|密码|口令)(?:_(?:\d+|prod\w*|dev|staging|test))?$/i
const KEY_NAME =
  /(?:secret|(?:api|access|secret|private|app|auth|account|client|master|license|signing|encryption|subscription)[_-]?key|(?:api|access|auth|refresh|bot|session|private)[_-]?token|authorization|密钥)(?:_(?:base|\d+))?$/i
const PUBLIC_NAME = /public|publishable|_(?:file|path|dir|url|uri|name|type|header|prefix|hash|sha\d*)$/i
/** What stands after `password:` in code and in a form's labels. */
const NOT_A_PASSWORD =
  /pass|pwd|secret|^(?:string|str|any|unknown|boolean|bool|number|int|bytes|text|value|function|async|await|new|this|self|required|optional|hidden|input|void|never|object|options|yes|no|on|off)$/i

interface Assignment {
  name: string
  operator: string
  value: string
  isQuoted: boolean
  /** Nothing follows on its line. */
  isLast: boolean
}

/** In a `.env` line anything can be a password, so only this much is taken for code. */
const LOOK_UP = /^(?:os|process|settings|config|self|this|env)\.|^[\w.]+[[(]["']/

const isVariableName = (name: string) => /^[A-Z][A-Z\d_]*$/.test(name)

function isPassword({ name, operator, value, isQuoted, isLast }: Assignment): boolean {
  if (name === 'PWD' || name === 'OLDPWD') return !/^[/~]|^.:/.test(value) && operator === '='
  if (isVariableName(name) && operator === '=') return true
  if (value.length < 4 || /[^!-~]/.test(value) || isAddress(value)) return false
  const isSpoken = !/[:=>]|^ $/.test(operator)
  // `pass` is also what a test does.
  const needsMore = isSpoken || /^pass$/i.test(name)
  if (!isWordLike(value))
    return /\w/.test(value) && !/^(?:(?:Ui|I)nt\d|Base64|0x)/.test(value) && !(needsMore && !/\d/.test(value))
  if (needsMore || NOT_A_PASSWORD.test(value)) return false
  return (
    isQuoted ||
    operator === ' ' ||
    operator === '=' ||
    (isLast && (operator.includes(':') ? /^[a-z]/ : /^[a-z]{7,}$/).test(value))
  )
}

function kindOf(assignment: Assignment): SecretKind | undefined {
  const { name, operator, value, isQuoted } = assignment
  const isEnvironment = isVariableName(name) && operator === '='
  const isCode = !isQuoted && (isEnvironment ? LOOK_UP.test(value) : isExpression(value) && !looksRandom(value))
  if (isCode || isPlaceholder(value) || PUBLIC_NAME.test(name)) return undefined
  if (PASSWORD_NAME.test(name)) return isPassword(assignment) ? 'password' : undefined
  if (isAddress(value) && !looksRandom(value)) return undefined
  const kind = /key|密钥/i.test(name) ? 'api-key' : 'token'
  const isNamedSo = KEY_NAME.test(name) || (isEnvironment && /(?:_|^)TOKEN$/.test(name))
  if (isNamedSo && isEnvironment && value.length >= 6) return kind
  if (isEnvironment && /_(?:KEY|SALT|AUTH|CREDENTIALS?)$/.test(name) && /^(?=.*\d)(?=.*[a-z]).{8,}/i.test(value))
    return kind
  if (isNamedSo && /^(?=.*\d)(?=.*[a-z])[!-~]{12,}$/i.test(value) && (isQuoted || !/[(),;]/.test(value))) return kind
  // Alone, `key` is mostly a map's.
  const isMapKey = /key$/i.test(name) && !isNamedSo && !isVariableName(name) && operator !== '='
  return !isMapKey && looksRandom(value) ? kind : undefined
}

/** An unquoted value ends where its surroundings say: a query, a tag, a list of settings, a quoted command, a sentence. */
function trimmed(value: string, before: string, name: string, operator: string): string {
  if (operator === '>') return /^([^<]*)<\//.exec(value)?.[1] ?? ''
  const isLine = isVariableName(name) && operator === '=' && !/["'`?&;]$/.test(before)
  const cut = value.split(
    isLine ? /\\n(?=[A-Z_]+=|"|$)|["'`](?=[,;)}\]]*$)/ : /[?&]$/.test(before) ? /[&#"'`)<>]/ : /[;"'`]|\\n/,
  )[0]!
  return isLine ? cut.replace(/;$/, '') : cut.replace(cut.includes('(') ? /[,.]$/ : /\)*[,.:]?$/, '')
}

function findingAt(text: string, match: RegExpExecArray): Finding | undefined {
  const { index, 0: whole, 1: keyword, 2: suffix, 3: operator = '' } = match
  VALUE.lastIndex = index + whole.length
  const found = VALUE.exec(text)
  if (!found) return undefined
  const lead = text.slice(Math.max(0, index - 62), index)
  // In a JSON string, a line starts after the two characters `\n`.
  const start = NAME_START.exec(lead.replace(/\\[nt]/g, '  '))![0]
  const name = (start + keyword + suffix).replace(/^-+/, '')
  const quoted = found[1] ?? found[2] ?? found[3] ?? found[4]
  const written = quoted ?? found[5]!
  if (quoted === undefined && /^[=>]/.test(written)) return undefined
  const scheme = quoted === undefined ? '' : (/^(?:Bearer|Basic|Token) +/.exec(quoted)?.[0] ?? '')
  const trim = (run: string) => trimmed(run, lead.slice(0, lead.length - start.length), name, operator)
  const value = quoted?.slice(scheme.length) ?? trim(written)
  if (value === '' || (operator === '>' && quoted !== undefined)) return undefined
  const isLast = value === written && /^\r?(?:\n|$)/.test(text.slice(VALUE.lastIndex, VALUE.lastIndex + 2))
  const kind = kindOf({ name, operator, value, isQuoted: quoted !== undefined, isLast })
  if (!kind) return undefined
  if (quoted === undefined && value.length >= GLANCE - 2) {
    UNQUOTED.lastIndex = VALUE.lastIndex - written.length
    return { kind, name, value: trim(UNQUOTED.exec(text)![0]) }
  }
  const after = whole + found[0].slice(0, found[0].lastIndexOf(written)) + scheme
  return { kind, value, name, after, isLocal: isWordLike(value) && !isVariableName(name) && !looksRandom(value) }
}

/** The last `@` ends it, since people put that character in a password unescaped. */
const IN_ADDRESS = /:\/\/([^\s:/@"'`<>]{0,256})(?::([^\s/"'`<>]{1,256}))?@(?=[\w[$-])/g
const COMMANDS = ['curl ', 'mysql', 'sshpass', 'redis-cli']
const IN_COMMAND =
  /(?:curl [^\n]{0,300}?(?:-u|--user) ["']?[\w.@-]{1,80}:|mysql(?:dump|admin)? [^\n]{0,200}?(?<= )-p["']?|sshpass -p ?["']?|redis-cli [^\n]{0,200}?(?<= )-a ["']?)([^\s"'`]{3,200})/g
const BEARER = /Bearer +([\w+/=.~-]{16,})/g

export function findAssignments(text: string, report: Report): void {
  let foundTo = 0
  for (const match of text.matchAll(ASSIGNMENT)) {
    const finding = match.index >= foundTo && findingAt(text, match)
    if (!finding) continue
    report(finding)
    foundTo = match.index + finding.value.length
  }
  for (const [, user = '', password] of text.matchAll(IN_ADDRESS)) {
    // In `https://host:8080?to=a@b`, that is a port.
    if (password !== undefined && !isPlaceholder(password) && !/^\d{1,5}[?#]/.test(password)) {
      report({ kind: 'password', value: password, after: `://${user}:` })
    }
    if (looksRandom(user)) report({ kind: 'token', value: user })
  }
  for (const [whole, value = ''] of COMMANDS.some((name) => text.includes(name)) ? text.matchAll(IN_COMMAND) : []) {
    if (!isPlaceholder(value)) report({ kind: 'password', value, after: whole.slice(0, -value.length) })
  }
  for (const [, value = ''] of text.matchAll(BEARER)) if (looksRandom(value)) report({ kind: 'token', value })
}

/** Whether a setting of this name holds a secret. */
export const isSecretName = (name: string): boolean =>
  !PUBLIC_NAME.test(name) && (PASSWORD_NAME.test(name) || KEY_NAME.test(name) || /(?:^|_)(?:token|key)$/i.test(name))
