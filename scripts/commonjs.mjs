// The Node entries once more as CommonJS, for loaders that cannot `require` an ES module, such as Jest's.
// Node and bundlers never load these: package.json gives them the ES modules for `require` too, so that a program
// which both imports and requires the package has one engine and one DesignError.
import { build } from 'vite';

export async function buildCommonJs() {
  await build({
    configFile: false,
    logLevel: 'warn',
    // This dependency is an ES module only.
    ssr: { noExternal: ['@hpcc-js/wasm-zstd'] },
    build: {
      ssr: true,
      outDir: 'pkg',
      emptyOutDir: false,
      rolldownOptions: {
        input: { node: 'pkg/node.js', export: 'pkg/export/node.js' },
        transform: {
          // jsdom lacks the first two, and its Blob cannot be read as Node's can.
          inject: {
            TextDecoder: ['node:util', 'TextDecoder'],
            TextEncoder: ['node:util', 'TextEncoder'],
            Blob: ['node:buffer', 'Blob'],
            URL: ['node:url', 'URL'],
          },
        },
        // Every file lies beside node.js, whose paths to the wasm file and the worker then hold.
        output: {
          format: 'cjs',
          entryFileNames: '[name].cjs',
          chunkFileNames: 'shared-[name].cjs',
          dynamicImportInCjs: false,
        },
      },
    },
  });
}
