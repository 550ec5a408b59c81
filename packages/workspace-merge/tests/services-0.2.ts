// Strict stand-ins for the services of DSH 0.2 that the test kit's double lacks. Paths are in deepseek-ai/deepseek-harness.
// The files live in memory, as on a remote file system, so any use of node:fs for a project would fail.
import { createRequire } from 'node:module'
import { posix } from 'node:path'
import { Readable } from 'node:stream'
import { pathToFileURL } from 'node:url'
import { repositoryRoot } from '@dsh-housekeeping/testkit/host/index'

const fail = (code) => {
  throw Object.assign(new Error(code), { code })
}
const isUnder = (parent, child) => child === parent || child.startsWith(`${parent}/`)

// packages/sandbox/sandbox/src/roots.ts @957cb750 and escalation.ts @2cc4d25b
function sandboxRules(installed, state) {
  return {
    ...installed,
    writableRoots({ mode, workspaceRoot, additionalWritableRoots = [] }) {
      if (additionalWritableRoots.includes('/invalid')) fail('SANDBOX_INVALID_ROOT')
      return mode === 'workspace-write' ? [workspaceRoot, ...additionalWritableRoots] : []
    },
    approveEscalation: async (request, approval) =>
      request.requestedMode === state.policy.mode
        ? request.effectiveMode
        : installed.approveEscalation(request, approval),
  }
}

// packages/fs/fs/src/index.ts @fac0bd08 and packages/fs/fs-sandbox/src/index.ts @1fdd6126; deleteFile and writeBytes are late 0.2
function fileSystem(state, rules, without) {
  const { files } = state
  let clock = 0
  const versions = new Map()
  const targetOf = (path) => ({ targetKey: `key:${path}`, displayPath: path })
  const pathOf = ({ targetKey }) => targetKey.slice('key:'.length)
  function infoOf(path) {
    if (files.has(path))
      return { type: 'file', version: `${versions.get(path) ?? path}:${files.get(path)}`, size: files.get(path).length }
    return [...files.keys()].some((file) => isUnder(path, file)) ? { type: 'directory', version: 'd' } : undefined
  }
  function guard(path, version, policy) {
    // The real one would fall back to the deployment's policy, and write unconditionally.
    if (!policy) fail('NO_POLICY')
    const allowed =
      policy.mode === 'danger-full-access' || rules.writableRoots(policy).some((root) => isUnder(root, path))
    if (!allowed) fail('FS_SANDBOX_DENIED')
    if (state.faults[path]) fail(state.faults[path])
    if (infoOf(path)?.version !== version) fail(version ? 'FS_STALE_VERSION' : 'FS_NOT_OBSERVED')
  }
  return {
    sandboxMode: 'workspace-write',
    processPathFromHostPath: () => undefined,
    resolve: async (path, { cwd = '/' } = {}) => targetOf(posix.resolve(cwd, path)),
    processPath: pathOf,
    contains: (parent, child) => isUnder(pathOf(parent), pathOf(child)),
    stat: async (target) => infoOf(pathOf(target)),
    lstat: async (path, { cwd }) => infoOf(posix.resolve(cwd, path)),
    readBytes: async (target) => Buffer.from(files.get(pathOf(target))),
    streamText: async (target) => ReadableStream.from([files.get(pathOf(target))]),
    async listDir(target) {
      const base = pathOf(target)
      const names = [...files.keys()]
        .filter((file) => isUnder(base, file))
        .map((file) => file.slice(base.length).split('/')[1])
      return [...new Set(names)].map((name) => ({
        name,
        ...infoOf(`${base}/${name}`),
        target: targetOf(`${base}/${name}`),
      }))
    },
    async writeText(target, content, intent, _signal, policy) {
      const path = pathOf(target)
      if (!intent) fail('NO_INTENT')
      guard(path, intent.version, policy)
      files.set(path, content)
      versions.set(path, `v${++clock}`)
      return { version: infoOf(path).version }
    },
    ...(!without.includes('deleteFile') && {
      writeBytes(...args) {
        return this.writeText(...args)
      },
      async deleteFile(target, expected, _signal, policy) {
        guard(pathOf(target), expected.version, policy)
        files.delete(pathOf(target))
      },
    }),
  }
}

/** `defineTool` and the schema check have one shape on every host, so the installed ones serve. */
function importInstalled(name) {
  const fromDsh = createRequire(createRequire(`${repositoryRoot}/`).resolve('@deepseek-ai/dsh/package.json'))
  return import(pathToFileURL(fromDsh.resolve(name)).href)
}

/** A plugin row that provides the services, less those in `without`, and a way to call a tool as a program does. */
export async function toolServices(without = []) {
  const toolsModule = await importInstalled('@deepseek-ai/dsh-tools')
  const state = { files: new Map(), faults: {}, policy: {}, approvals: [], sections: [], tools: new Map() }
  Object.assign(state, {
    preset: ['read', 'write', 'edit', 'glob', 'grep'],
    answer: 'allowed-once',
    denials: new Set(),
  })
  const isVisible = (name) =>
    state.preset.includes(name) || (state.tools.has(name) && ![...state.denials].flat().includes(name))
  const find = (name, scope) => (scope === agent && isVisible(name) ? {} : undefined)
  const scopedTools = {
    restrict({ deny }) {
      if (deny.some((name) => !state.tools.has(name))) fail('UNKNOWN_TOOL')
      state.denials.add(deny)
      return () => state.denials.delete(deny)
    },
  }
  const agent = { session: { header: { id: 'session-1', cwd: '/remote/elsewhere' } }, ctx: { get: () => scopedTools } }
  let context
  const rules = sandboxRules(await importInstalled('@deepseek-ai/dsh-sandbox'), state)
  const modules = { '@deepseek-ai/dsh-tools': toolsModule, '@deepseek-ai/dsh-sandbox': rules }
  if (!without.includes('ripgrep')) modules['@deepseek-ai/dsh-util-ripgrep'] = { resolveRgPath: async () => '/host/rg' }
  const services = {
    // As packages/fs/tool-fs-search/src/search-core.ts @3cbe0fbe uses it. It prints one match, naming how it was run.
    subprocess: {
      spawn: ({ argv, cwd }) => ({
        stdout: Readable.from([`./a\u00007:${argv[0]} ${argv[1]} in ${cwd}\n`]),
        done: Promise.resolve({ exitCode: 0 }),
      }),
    },
    // docs/cookbook/adding-a-tool.md @09604ac0
    // and packages/core/tools/src/index.ts @74cf97c2, where `get` shows a conversation that runs code only `run_code`
    tools: {
      ...(without.includes('native tools') ? { get: () => undefined, registered: find } : { get: find }),
      register(tool) {
        if (state.tools.has(tool.name)) fail('DUPLICATE_TOOL')
        state.tools.set(tool.name, tool)
        return () => state.tools.delete(tool.name)
      },
    },
    fs: fileSystem(state, rules, without),
    // packages/sandbox/sandbox-policy/src/index.ts @2cc4d25b
    sandboxPolicy: { resolve: () => (state.policy.mode ? state.policy : fail('unreadable mode')) },
    approval: { request: async ({ reason }) => state.approvals.push(reason) && state.answer },
    // packages/core/system-prompt/src/index.ts @014d02b9
    systemPrompt: {
      getSectionOrder: (name) => ({ TOOLS_SDK: 5000 })[name],
      section: (section) => (Number.isFinite(section.order) ? state.sections.push(section) : fail('BAD_ORDER')),
    },
  }
  const row = {
    name: 'tool-services',
    apply(ctx) {
      context = ctx
      const loader = ctx.get('loader')
      const fallback = loader.import
      loader.import = async (name) => modules[name] ?? fallback(name)
      for (const [name, value] of Object.entries(services)) if (!without.includes(name)) ctx.provide(name, value)
    },
  }
  async function call(name, args = {}) {
    const tool = state.tools.get(name)
    const value = await tool.execute(args, { agent, callId: 'call-1', signal: new AbortController().signal })
    const violations = toolsModule.validateJsonSchemaValue(tool.output.schema, value, '')
    if (violations.length > 0) throw new Error(violations.join('; '))
    return { ...value, statuses: value.results?.map(({ status }) => status) }
  }
  // packages/core/agent-loop/src/agent.ts claims the message, takes the tools, and then assembles the prompt. From 0.2.3
  // the assembly has no tools for a listener to filter.
  async function request() {
    context.emit('agent/inbox/claimed', { agent })
    const tools = [...state.tools.keys()].filter(isVisible)
    const assembly = { sections: state.sections.map(({ name, text }) => ({ name, text })), contexts: [], variables: {} }
    const { sections } = await context.waterfall(
      'system-prompt/assemble',
      assembly,
      { agent, scope: agent },
      async () => assembly,
    )
    return { tools, system: sections.map(({ text }) => text).join('') }
  }
  return { row, state, call, request }
}
