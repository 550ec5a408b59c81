import { callTool, continuableSubagent, subagent, type Host, type Step } from '../host/index.ts'
import { png } from '../logs/png.ts'

interface DemoConversation {
  workspace: keyof typeof PROJECTS
  /** Each prompt with the model's steps. The first prompt is the title. */
  turns: [[string, ...Step[]], ...[string, ...Step[]][]]
  image?: true
  archived?: true
}

const PROJECTS = {
  notes: { 'ideas.md': '# Ideas\n\n- Gift cards\n- A tea-of-the-month box\n' },
  'shop-mobile': {
    'README.md': '# shop-mobile\n\nThe tea shop as a phone app.\n',
    'src/price.js': 'export const price = (cents) => `$${cents / 100}`\n',
  },
  'shop-web': {
    'README.md': '# shop-web\n\nThe tea shop in the browser.\n',
    'src/price.js': 'export const price = (cents) => `$${cents / 100}`\n',
    'src/cart.js': 'export const total = (items) => items.reduce((sum, item) => sum + item.cents, 0)\n',
  },
}

const read = (file_path: string) => callTool('read', { file_path })

const CONVERSATIONS: DemoConversation[] = [
  {
    workspace: 'notes',
    archived: true,
    turns: [['Collect old meeting ideas', read('ideas.md'), 'Two are still open: gift cards and a monthly box.']],
  },
  {
    workspace: 'notes',
    turns: [
      ['Draft a weekly summary', 'This week:\n\n- Reviewed the checkout page\n- Planned the mobile release'],
      ['Make it one sentence', 'We reviewed the checkout page and planned the mobile release.'],
    ],
  },
  {
    workspace: 'notes',
    turns: [['Choose a payment provider', 'Compare fees, payout time and refunds. This belongs with `shop-web`.']],
  },
  {
    workspace: 'shop-mobile',
    turns: [['Plan the mobile release', 'Release to 5% on Monday, 25% on Wednesday and everyone on Friday.']],
  },
  {
    workspace: 'shop-mobile',
    turns: [['整理发布说明', read('README.md'), '发布说明：\n\n- 结账更快\n- 修复了价格显示']],
  },
  {
    workspace: 'shop-web',
    archived: true,
    turns: [['Explain the price format', read('src/price.js'), '`price(450)` gives `$4.5`. It needs two decimals.']],
  },
  {
    workspace: 'shop-web',
    image: true,
    turns: [
      [
        'Review the checkout page',
        read('README.md'),
        subagent('Audit the cart'),
        continuableSubagent('Check the prices'),
        'The cart total ignores quantities. A second subagent is checking the prices.',
      ],
    ],
  },
]

/** Makes the demo's workspaces and conversations through the host. After an interruption it adds what is missing. */
export async function fillDemo({ api, model, home }: Host): Promise<void> {
  model.on('Audit the cart', read('src/cart.js'), '`total` ignores quantities.')
  model.on('Check the prices', read('src/price.js'), 'Prices drop a trailing zero.')
  model.on(/^Background subagent/, 'The price check is back: prices drop a trailing zero.')
  const present = new Set((await api.sessions()).map(({ title }) => title))
  for (const { workspace: name, turns, image, archived } of CONVERSATIONS) {
    const [[title], ...later] = turns
    if (present.has(title)) continue
    for (const [prompt, ...steps] of turns) model.on(prompt, ...steps)
    const workspace = await api.createWorkspace(await home.project(name, PROJECTS[name]))
    const id = await api.converse(workspace, title, { images: image ? [png(40, 320, 200)] : [] })
    for (const [prompt] of later) await api.prompt(id, prompt)
    if (archived) await api.archive(id)
  }
}
