// Secrets for tests, made from a seed: none of them is real, and none stands in the repository.
import { createHash } from 'node:crypto'

export interface Planted {
  name: string
  /** As a person, a model or a tool would show it. */
  text: string
  /** What must not be in the file. */
  secrets: string[]
}

const DIGITS = '0123456789'
const LOWER = 'abcdefghijklmnopqrstuvwxyz'
const UPPER = LOWER.toUpperCase()
const HEX = `${DIGITS}abcdef`
const ALNUM = DIGITS + LOWER + UPPER
const URL_SAFE = `${ALNUM}_-`
const BASE64 = `${ALNUM}+/`

export function plantedSecrets(seed: number): Planted[] {
  let drawn = 0
  function draw(length: number, alphabet = ALNUM): string {
    const bytes = createHash('shake256', { outputLength: length }).update(`${seed}:${drawn++}`).digest()
    return Array.from(bytes, (byte) => alphabet[byte % alphabet.length]).join('')
  }
  const tokens: Record<string, () => string> = {
    DeepSeek: () => `sk-${draw(32, HEX)}`,
    Moonshot: () => `sk-${draw(48)}`,
    SiliconFlow: () => `sk-${draw(48, LOWER)}`,
    OpenRouter: () => `sk-or-v1-${draw(64, HEX)}`,
    OpenAI: () => `sk-proj-${draw(74, URL_SAFE)}T3BlbkFJ${draw(73, URL_SAFE)}A`,
    Anthropic: () => `sk-ant-api03-${draw(93, URL_SAFE)}AA`,
    Zhipu: () => `${draw(32, HEX)}.${draw(1, UPPER)}${draw(15)}`,
    Google: () => `AIza${draw(35, URL_SAFE)}`,
    Groq: () => `gsk_${draw(52)}`,
    'Hugging Face': () => `hf_${draw(34, LOWER + UPPER)}`,
    GitHub: () => `ghp_${draw(36)}`,
    'GitHub, fine-grained': () => `github_pat_${draw(22)}_${draw(59)}`,
    GitLab: () => `glpat-${draw(20)}`,
    npm: () => `npm_${draw(36)}`,
    PyPI: () => `pypi-AgE${draw(90, URL_SAFE)}`,
    'AWS key id': () => `AKIA${draw(16, UPPER + DIGITS)}`,
    'Alibaba Cloud': () => `LTAI${draw(20)}`,
    'Tencent Cloud': () => `AKID${draw(32)}`,
    Slack: () => `xoxb-${draw(12, DIGITS)}-${draw(12, DIGITS)}-${draw(24)}`,
    Stripe: () => `sk_live_${draw(24)}`,
    SendGrid: () => `SG.${draw(22)}.${draw(43)}`,
    Docker: () => `dckr_pat_${draw(27)}`,
    Telegram: () => `${draw(10, DIGITS)}:AA${draw(33)}`,
    JWT: () => `eyJ${draw(33)}.eyJ${draw(80)}.${draw(43, URL_SAFE)}`,
  }
  const places: Record<string, (token: string) => string> = {
    'in a sentence': (token) => `Try it with ${token}.`,
    'in Chinese': (token) => `请用这个${token}试试`,
    'in code': (token) => `const client = new Client('${token}')`,
    'in JSON in JSON': (token) => JSON.stringify({ body: JSON.stringify({ note: `first\n${token}` }) }),
  }
  const password = () => `${draw(3, LOWER)}${draw(2, DIGITS)}${draw(1, UPPER)}${draw(1, '!#%^~')}${draw(5)}`
  const plainPassword = () => `${draw(7, LOWER)}${draw(2, DIGITS)}`
  const settings: Record<string, [make: () => string, show: (secret: string) => string]> = {
    '.env password': [password, (secret) => `DB_HOST=localhost\nDB_PASSWORD=${secret}\nDB_PORT=5432`],
    '.env password of letters': [() => draw(9, LOWER), (secret) => `SMTP_PASS=${secret}`],
    '.env password of digits': [() => draw(6, DIGITS), (secret) => `MYSQL_ROOT_PASSWORD=${secret}`],
    '.env password with spaces': [
      () => `${draw(6, LOWER)} ${draw(7, LOWER)}`,
      (secret) => `ADMIN_PASSWORD="${secret}"`,
    ],
    '.env, numbered': [password, (secret) => `1: PORT=80\n2: REDIS_PASSWORD=${secret}\n`],
    '.env, with CRLF': [plainPassword, (secret) => `PORT=80\r\nDB_PWD=${secret}\r\nDEBUG=1\r\n`],
    '.env, in a diff': [() => draw(40, HEX), (secret) => `+JWT_SECRET=${secret}`],
    '.env, from grep': [() => draw(32, HEX), (secret) => `./api/.env:4:WEATHER_API_KEY=${secret}`],
    '.env, of any name': [() => `a${draw(39)}Z`, (secret) => `ACME_LICENCE=${secret}`],
    'a long token': [() => draw(900), (secret) => `AWS_SESSION_TOKEN=${secret}`],
    '.env password that looks like code': [() => `${draw(6, LOWER)}.${draw(6, LOWER)}`, (secret) => `DB_PW=${secret}`],
    '.env, a short key': [plainPassword, (secret) => `MAPS_KEY=${secret}`],
    INI: [() => draw(10, LOWER), (secret) => `[client]\npassword = ${secret}\n`],
    export: [() => draw(24), (secret) => `export DEPLOY_TOKEN='${secret}'`],
    PowerShell: [() => draw(32), (secret) => `$env:SERVICE_API_KEY = "${secret}"`],
    'AWS secret': [() => draw(40, BASE64), (secret) => `aws_secret_access_key = ${secret}`],
    Azure: [() => `${draw(86, BASE64)}==`, (secret) => `AccountName=shop;AccountKey=${secret};EndpointSuffix=example`],
    'docker -e': [plainPassword, (secret) => `docker run -e POSTGRES_PASSWORD=${secret} postgres`],
    YAML: [password, (secret) => `db:\n  user: shop\n  password: ${secret}\n`],
    JSON: [password, (secret) => JSON.stringify({ user: 'shop', password: secret })],
    'JSON key': [() => draw(32), (secret) => JSON.stringify({ clientSecret: secret }, null, 2)],
    'JSON in JSON': [plainPassword, (secret) => JSON.stringify({ body: JSON.stringify({ password: secret }) })],
    XML: [plainPassword, (secret) => `<server><password>${secret}</password></server>`],
    Python: [() => draw(32, HEX), (secret) => `client = Client(api_key="${secret}")`],
    npmrc: [() => draw(36), (secret) => `//registry.example/:_authToken=${secret}`],
    'connection string': [plainPassword, (secret) => `Server=db;User Id=sa;Password=${secret};Encrypt=true`],
    'Postgres URL': [plainPassword, (secret) => `postgres://shop:${secret}@db.example:5432/shop`],
    'Redis URL': [plainPassword, (secret) => `redis://:${secret}@localhost:6379`],
    'URL with an @ in the password': [() => `${draw(5)}@${draw(6)}`, (secret) => `mysql://root:${secret}@db/shop`],
    'git remote': [() => draw(40, HEX), (secret) => `origin https://${secret}@git.example/shop.git (fetch)`],
    query: [() => draw(32, HEX), (secret) => `https://api.example/v1?page=2&access_token=${secret}&sort=new`],
    bearer: [() => draw(40), (secret) => `curl -H "Authorization: Bearer ${secret}" https://api.example`],
    basic: [() => `${draw(27)}=`, (secret) => `> Authorization: Basic ${secret}`],
    header: [() => draw(32, HEX), (secret) => `curl -H 'X-Api-Key: ${secret}' https://api.example`],
    flag: [plainPassword, (secret) => `deploy --user shop --password ${secret} --force`],
    'curl -u': [password, (secret) => `curl -s -u admin:${secret} https://api.example`],
    'mysql -p': [plainPassword, (secret) => `mysql -u root -p${secret} shop`],
    spoken: [plainPassword, (secret) => `The password is ${secret}.`],
    'spoken in Chinese': [plainPassword, (secret) => `数据库密码是${secret}，请连接`],
    'Slack webhook': [
      () => draw(24),
      (secret) => `https://hooks.slack.com/services/T${draw(8, UPPER)}/B${draw(8, UPPER)}/${secret}`,
    ],
  }
  const keyForms: Record<string, (lines: string[]) => string> = {
    whole: (lines) => lines.join('\n'),
    numbered: (lines) => lines.map((line, at) => `${at + 1}: ${line}`).join('\n'),
    'in JSON': (lines) => JSON.stringify({ type: 'service_account', private_key: lines.join('\n') }),
    'its head': (lines) => lines.slice(0, 5).join('\n'),
    'its tail': (lines) => lines.slice(-5).join('\n'),
  }
  return [
    ...Object.entries(tokens).flatMap(([provider, make]) =>
      Object.entries(places).map(([place, show]) => {
        const token = make()
        return { name: `${provider} ${place}`, text: show(token), secrets: [token.slice(-14)] }
      }),
    ),
    ...Object.entries(settings).map(([name, [make, show]]) => {
      const secret = make()
      return { name, text: show(secret), secrets: [secret, secret.slice(-6), secret.slice(0, 6)] }
    }),
    ...Object.entries(keyForms).map(([form, show]) => {
      const body = [...Array.from({ length: 12 }, () => draw(64, BASE64)), `${draw(14)}==`]
      const edge = (side: string) => `-----${side} RSA ${'PRIVATE'} KEY-----`
      const text = show([edge('BEGIN'), ...body, edge('END')])
      return { name: `private key, ${form}`, text, secrets: body.filter((line) => text.includes(line)) }
    }),
  ]
}
