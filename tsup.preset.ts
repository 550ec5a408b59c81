import type { Options } from 'tsup'
import { bundledLicences } from './shared/release/bundled-licences.ts'

/** One build for every plugin: an ES module for the host, and the classic script that DSH's page loads. */
export function pluginBuild(packageName: string, hostEntries: Record<string, string> = {}): Options[] {
  return [
    {
      entry: { index: 'src/index.ts', ...hostEntries },
      outDir: 'lib',
      format: 'esm',
      platform: 'node',
      target: 'node22.19',
      // `node:sqlite` has no name without the prefix.
      removeNodeProtocol: false,
      // Bundled CommonJS libraries call `require` for Node's own modules.
      banner: {
        js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
      },
      clean: ['!client*'],
      esbuildPlugins: [bundledLicences('lib/index-licences.txt')],
    },
    {
      entry: { client: 'src/client/index.ts' },
      outDir: 'lib',
      format: 'cjs',
      platform: 'browser',
      target: 'es2022',
      minify: true,
      esbuildPlugins: [bundledLicences('lib/client-licences.txt')],
      external: ['react', 'react/jsx-runtime', 'react-dom'],
      loader: { '.css': 'text' },
      define: { 'process.env.NODE_ENV': '"production"' },
      esbuildOptions: (options) => {
        options.jsx = 'automatic'
        // Escaped, Chinese takes twice the bytes. DSH's own scripts are UTF-8 too.
        options.charset = 'utf8'
      },
      banner: {
        js: `window.__ModuleLoader__.load({id:${JSON.stringify(packageName)},factory(require){const module={exports:{}},exports=module.exports;`,
      },
      footer: { js: 'return module.exports}})' },
    },
  ]
}
