import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

/** The notices of the libraries that a bundle holds, which must travel with it. */
const license = { fileName: 'licences.md' };

/** Each takes all that its module imports and an earlier one has not, so a launch links few files. */
const groups = [
  // All that the window needs in order to open, and that `--help` needs under the user's own Node.
  { name: 'first', test: /(shell.settings|shared.(refusal|import-choices))\.ts$/ },
  { name: 'rules', test: /jobs.work\.ts$/ },
  { name: 'campaign', test: /safety.file-guard\.ts$/ },
];

export default defineConfig(({ mode }) => ({
  main: {
    // Its streaming half is never used, and brings in a library that has no licence.
    resolve: { alias: { exceljs: 'exceljs/lib/exceljs.bare.js' } },
    build: {
      minify: true,
      license,
      rollupOptions: {
        input: {
          index: 'main/index.ts',
          cli: 'main/cli/index.ts',
          worker: 'main/campaign/jobs/worker.ts',
          ...(mode === 'bench' && { bench: 'test/bench/index.ts' }),
        },
        // In one folder, so that `import.meta.dirname` is the same wherever a module ends up.
        // An asset has no hash, so that the background process, which is built apart, shares it.
        output: {
          chunkFileNames: '[name]-[hash].js',
          assetFileNames: '[name].[ext]',
          codeSplitting: { groups },
        },
        checks: { filenameConflict: false },
      },
    },
  },
  preload: {
    // A sandboxed preload must be one CommonJS file.
    build: {
      minify: true,
      rollupOptions: {
        input: {
          preload: 'main/shell/preload.ts',
          'players-preload': 'main/shell/players-preload.ts',
        },
        output: { format: 'cjs' },
      },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [react({ jsxImportSource: '#jsx' })],
    resolve: { alias: { '#jsx': resolve('renderer/ui/jsx') } },
    build: {
      minify: true,
      license,
      // The content security policy allows no data: fonts.
      assetsInlineLimit: 0,
      // The default warns about download time, and nothing here is downloaded.
      chunkSizeWarningLimit: 1000,
      rollupOptions: {
        input: { gm: 'renderer/index.html', players: 'renderer/player/index.html' },
        output: {
          // Chromium then caches every function compiled, and none is compiled as a key is handled.
          postBanner: '//# allFunctionsCalledOnLoad',
          // A script with one curly quote in it is kept in memory at two bytes a letter.
          minify: { compress: true, mangle: true, codegen: { asciiOnly: true } },
        },
      },
    },
  },
}));
