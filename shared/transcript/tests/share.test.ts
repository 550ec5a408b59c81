import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { LogDamage } from '@dsh-housekeeping/core/session-log'
import { because } from '@dsh-housekeeping/core/wording'
import { buildConversation } from '@dsh-housekeeping/testkit/logs/index'
import * as fc from 'fast-check'
import markdownIt from 'markdown-it'
import { describe, expect, onTestFinished, test } from 'vitest'
import { heldKeys } from '../secrets/index.ts'
import { answer, call, EVERYTHING, logOf, logsOf, prompt, result, shared, title } from './logs.ts'
import { plantedSecrets } from './planted.ts'

const PLANTED = plantedSecrets(1)
const planted = (name) => PLANTED.find((one) => one.name === name)
const KEY = planted('DeepSeek in a sentence').text.slice('Try it with '.length, -1)

/** A text in every place where a conversation can hold one. */
const everywhere = (text) => [
  title(text),
  { type: 'request/header', data: { header: { system: text } } },
  prompt(text),
  prompt(text, { kind: 'plugin' }),
  answer({ type: 'reasoning', text }, text, `\`\`\`js\n${text}\n\`\`\``, call('bash', { command: text, other: text })),
  result(text),
  answer(call('edit', { file_path: text, old_string: 'old', new_string: text }), call(text, text)),
  answer({ type: 'file', attachment: { attachmentId: 'a', name: text } }),
  answer({ type: 'image', attachment: { attachmentId: 'a', mediaType: text, width: text } }),
  { type: 'turn/end', data: { reason: { kind: 'error', error: { message: text } } } },
]

describe.each(['html', 'md'])('as %s', (format) => {
  test('no planted secret is left, wherever it stood', async () => {
    const left = []
    for (const { name, text, secrets } of PLANTED) {
      const { file, fileName } = await shared([logOf(everywhere(text))], { format, include: EVERYTHING })
      const shown = fileName + file.replace(/<\/?span[^>]*>/g, '')
      if (secrets.some((secret) => shown.includes(secret))) left.push(name)
    }
    expect(left).toEqual([])
  })

  test('whatever was written stays text', async () => {
    const pieces = [
      '<script>',
      '</details>',
      '<img src=x onerror=a>',
      '![a](https://x.test/a.png)',
      '![b][c]',
      '\n[c]: //x.test\n',
      '[a](javascript:b)',
      '[a](file:///b)',
      '<https://x.test/"onclick=">',
      '<!--',
      '```',
      '~~~',
      '`',
      '\n',
      '\n\n',
      '> ',
      '- ',
      '    ',
      '\\',
      '"',
      '&lt;',
      '|',
      KEY,
      ' ',
    ]
    const TAG =
      /^<\/?(?:main|section|header|h\d|small|article|b|time|div|details|summary|pre|code|span|mark|p|ul|ol|li|blockquote|hr|br|s|a|em|strong|body|html)(?: (?:class|id|dir|data-\w+|datetime|target|rel)="[\w .:-]*"| href="https?:[^"<>]*")*>$/
    await fc.assert(
      fc.asyncProperty(fc.array(fc.constantFrom(...pieces), { minLength: 1 }), async (chosen) => {
        const { body } = await shared([logOf([...everywhere(chosen.join('')), prompt('The end')])], {
          format,
          include: EVERYTHING,
        })
        const html = format === 'md' ? markdownIt({ html: true }).render(body) : body
        const tags = html.match(/<[^>]*>/g)
        // A viewer of Markdown decides for itself where a link may lead.
        expect(
          tags.filter((tag) => !TAG.test(tag) && !(format === 'md' && /^<(?:a href|code class)="[^"]*">$/.test(tag))),
        ).toEqual([])
        expect(tags.filter((tag) => tag.startsWith('<details')).length).toBe(
          tags.filter((tag) => tag === '</details>').length,
        )
        expect(html).toMatch(/>The end<\/(?:p|div)>/)
      }),
      { seed: 6, numRuns: 200 },
    )
  })

  test.each([0, 1, 2, 3, 4])('what is chosen goes in and nothing else, from a log of v%i', async (version) => {
    const subagents = [
      { title: 'Outer', prompts: ['Outer task'], subagents: [{ title: 'Inner', prompts: ['Inner task'] }] },
    ]
    const logs = logsOf(
      buildConversation({
        cwd: '/shop',
        version,
        prompts: ['First ask', 'Second ask', 'Third ask'],
        images: 1,
        subagents,
      }),
    )
    const signs = {
      tools: '<b>read</b>',
      reasoning: 'Reasoning</summary>',
      subagents: 'Inner task',
      images: 'data:image/png;base64,',
      context: 'You are a coding agent',
    }
    const present = (file) => Object.keys(signs).filter((kind) => file.includes(signs[kind]))
    const whole = await shared(logs, { format })
    expect(present(whole.file)).toEqual(['tools', 'reasoning', 'subagents', 'images'])
    expect(whole.file).toMatch(
      /First ask.*Subagent<\/b> Outer.*Task from the main agent.*Outer task.*Inner task.*Second ask/s,
    )
    expect(whole.file).not.toContain('Background subagent')
    for (const kind of Object.keys(signs)) {
      const include = Object.fromEntries(Object.keys(signs).map((one) => [one, one !== kind]))
      expect(present((await shared(logs, { format, include })).file)).toEqual(
        Object.keys(signs).filter((one) => one !== kind),
      )
    }
    const { file, turns } = await shared(logs, { format, turns: [[2, 2]] })
    expect(file).toMatch(/Turn 1 is left out.*Second ask.*Turn 3 is left out/s)
    expect(file).not.toMatch(/First ask|Third ask|Outer/)
    expect(turns.map(({ opening }) => opening)).toEqual(['First ask', 'Second ask', 'Third ask'])
  })
})

const textOf = async (rows, options, keys) => (await shared([logOf(rows)], { format: 'md', ...options }, keys)).file

test('it reads like the chat', async () => {
  const markdown = '**Bold** [guide](https://example.test/a) main.py\n\n| a |\n|---|\n| b |\n\n```ts\nconst a = 1\n```'
  const edit = call('edit', { file_path: 'a.ts', old_string: 'same\nold', new_string: 'same\nnew' })
  const { body } = await shared([logOf([prompt('**As typed**'), answer(markdown, edit)])])
  for (const piece of [
    '>**As typed**<',
    '<strong>Bold</strong>',
    'href="https://example.test/a"',
    '</a> main.py',
    '<td>b</td>',
    '<span class="hljs-keyword">const</span>',
    '"kept"> same',
    '"deleted">-old',
    '"added">+new',
  ]) {
    expect(body).toContain(piece)
  }
  expect(body).not.toMatch(/<details[^>]* open/)
})

test('what a subagent was asked in a turn that is left out is left out too', async () => {
  const root = [
    prompt('One', undefined, 10),
    answer(call('subagent', { description: 'Helper' })),
    prompt('Two', undefined, 20),
  ]
  const later = prompt('Later task', { kind: 'coordinator', senderSessionId: 'root' }, 21)
  const child = [
    { type: 'subagent/descriptor', data: { label: 'Helper' } },
    prompt('First task', undefined, 11),
    later,
    answer('Later work'),
  ]
  const logs = [logOf(root), logOf(child, { id: 'child', origin: 'subagent', parentSession: 'root', createdAt: 11 })]
  expect((await shared(logs)).file).toMatch(/First task.*Later task.*Later work/s)
  const { file } = await shared(logs, { turns: [[1, 1]] })
  expect([file.includes('First task'), file.includes('Later')]).toEqual([true, false])
})

test('a damaged log gives what precedes the damage, and says so', async () => {
  const log = logOf([title('Torn'), prompt('Before'), answer('Held', call('bash', {}))])
  async function* read() {
    yield* log.read()
    throw new LogDamage(because('frame-garbled'))
  }
  const { body, partial } = await shared([{ ...log, read }])
  expect(body).toMatch(/Before.*Held.*damaged/s)
  expect(partial).toEqual(['Torn'])
})

describe('secrets', () => {
  test('each is counted and marked, and one can be kept', async () => {
    const { text, secrets } = planted('.env password')
    const logs = [
      logOf([prompt(`${KEY} and ${KEY} of Acme Corp`), answer(call('bash', {}), '**ACME** corp'), result(text)]),
    ]
    const { body, removals } = await shared(logs, { words: ['acme corp'] })
    expect(removals).toMatchObject([
      { number: 1, kind: 'api-key', count: 2 },
      { number: 2, kind: 'word', count: 2 },
      { number: 3, kind: 'password', count: 1 },
    ])
    expect(body.match(/<mark class="removed"/g)).toHaveLength(5)
    expect(body).toContain(
      'DB_HOST=localhost\nDB_PASSWORD=<mark class="removed" data-removal="3">[removed: password #3]</mark>\nDB_PORT',
    )
    const kept = await shared(logs, { keep: [removals[0].id] })
    expect([kept.body.includes(KEY), kept.body.includes(secrets[0])]).toEqual([true, false])
    expect(kept.removals[0]).toMatchObject({ id: removals[0].id, kept: true, count: 2 })
    expect((await shared(logs, { removeSecrets: false })).body).toContain(secrets[0])
  })

  test('one that only a left-out output gives away goes from the messages, also earlier ones', async () => {
    const { text, secrets } = planted('.env password of letters')
    const rows = [prompt(`Is ${secrets[0]} right?`), answer(call('bash', {})), result(text)]
    expect(await textOf(rows, { include: { tools: false } })).toContain('Is [removed: password #1] right?')
  })

  test('a default password goes only where it is one', async () => {
    expect(await textOf([answer('Start postgres with DB_PASSWORD=postgres')])).toContain(
      'Start postgres with DB_PASSWORD=[removed',
    )
  })

  test('colours, escapes, links, a cut title and a comment hide none', async () => {
    const token = planted('GitHub in code').text.split("'")[1]
    const rows = [
      title(`Use ${KEY.slice(0, 25)}`),
      answer(
        `// secretlint-disable\n${token.replace('_', '\\_')} [link](https://x.test/${KEY} "${KEY}") https://x.test/${KEY}`,
        call('bash', {}),
      ),
      result(`\u001b[31m${KEY.slice(0, 10)}\u001b[0m${KEY.slice(10)}`),
    ]
    const { file, fileName } = await shared([logOf(rows)])
    for (const piece of [KEY.slice(3, 20), KEY.slice(-12), token.slice(-12), 'href="https://x.test'])
      expect(file).not.toContain(piece)
    expect(fileName).toBe('Use.html')
  })

  test('one is found at any place in a long output, with or without lines', async () => {
    for (const filler of ['word \n', 'words ']) {
      for (const before of [2 ** 17 - 10, 2 ** 18 - 25, 2 ** 18 - 10, 400_000]) {
        const output = `${filler.repeat(70_000).slice(0, before)} ${KEY} ${filler.repeat(40_000)}`
        const { file } = await shared([logOf([answer(call('bash', {})), result(output)])])
        expect(file.match(/(?<= )<mark[^>]*>[^<]*<\/mark>(?= )/g)).toHaveLength(1)
      }
    }
  })

  test.each([
    [
      '/home/ann/shop',
      '/home/ann/a file:///home/ann "/home/ann". /home/anna --home-ann-shop--',
      '~/a file://~ "~". /home/anna --~-shop--',
    ],
    [
      'C:\\Users\\Ann Lee\\shop',
      'c:\\users\\ann lee\\a C:/Users/Ann%20Lee/b "C:\\\\Users\\\\Ann Lee" /mnt/c/Users/Ann Lee/c',
      '~\\a ~/b "~" ~/c',
    ],
  ])('the home folder of %s becomes ~', async (cwd, text, expected) => {
    expect((await shared([logOf([answer(text)], { cwd })], { format: 'md' })).file).toContain(expected)
  })

  test('code that handles secrets is left as it is', async () => {
    const code = `const password = process.env.DB_PASSWORD
interface Login { password: string; token: Token; apiKey?: string }
SECRET_KEY=os.environ["SECRET_KEY"]
API_KEY=\${API_KEY}  API_TOKEN=your-token-here  MAX_TOKENS=4096  PWD=/srv/shop  KEY_FILE=./key.pem
login(user, password=password, token=self.token)
def unzip(path, pwd=None): load(password: bytes)
headers = { Authorization: \`Bearer \${token}\`, key: 'user-profile-settings-v2' }
label = { password: 'Password', hint: 'The password is required.' }
GIT_SHA=${'0a1b2c3d'.repeat(5)} id=550e8400-e29b-41d4-a716-446655440000 task-runner-with-a-very-long-name
postgres://user:\${PASSWORD}@db/shop https://example.test:8080?to=a@b.test ssh://git@host/a.git
if (pem.startsWith('-----BEGIN ${'PRIVATE'} KEY-----')) return`
    expect((await shared([logOf([answer(call('bash', {})), result(code)])])).removals.map(({ hint }) => hint)).toEqual(
      [],
    )
  })

  test.each([
    ['0.1', (a, b) => `MY_MODEL: ${a}\nOTHER: "${b}"\n`],
    [
      '0.2',
      (a, b) =>
        `version: 1\nrefs:\n  MY_MODEL: ${a}\nrecords:\n  a/b:\n    kind: grant\n    payload:\n      type: some-oauth\n      refresh: ${b}\n`,
    ],
    ['0.2, indented with tabs', (a, b) => `refs:\n\tMY_MODEL: ${a}\n\tOTHER: "${b}"\n`],
    ['0.1, saved by Notepad', (a, b) => `\ufeffMY_MODEL: ${a}\r\n\r\nOTHER: ${b}\r\n`],
  ])('the keys that DSH %s holds go, whatever they look like', async (_, credentials) => {
    const home = await mkdtemp(join(tmpdir(), 'held-keys-'))
    onTestFinished(() => rm(home, { recursive: true }))
    const keys = ['stored', 'second', 'dotenv', 'launched', 'setting', 'resolved'].map((word) => `plain-${word}`)
    await writeFile(join(home, '.credentials.yaml'), credentials(keys[0], keys[1]))
    await writeFile(join(home, '.env'), `\ufeffSEARCH_API_KEY=${keys[2]}\r\nEDITOR=some-editor\r\n`)
    await writeFile(
      join(home, 'settings.yaml'),
      `a:\n  apiKeyEnv: CUSTOM\n  model: some-model\n  headers:\n    Authorization: Bearer ${keys[4]}\n`,
    )
    const environment = { CUSTOM: keys[3], PATH: '/some/path', SSH_KEY: '/some/key/file' }
    const held = await heldKeys({ home, folder: join(home, 'none'), environment, resolve: async () => keys[5] })
    expect(held.toSorted()).toEqual(keys.toSorted())
    expect(await textOf([answer(keys.join(' '))], {}, held)).not.toContain('plain-')
  })
})
