import { defineConfig } from 'vitest/config';

const MOCKING = 'test/**/*.mocked.test.ts';
const SOAKING = 'test/**/*.soak.test.ts';

export default defineConfig({
  plugins: [
    {
      name: 'assets by their paths, as in the build',
      enforce: 'pre',
      load: (id) =>
        id.endsWith('?asset') ? `export default ${JSON.stringify(id.split('?')[0])}` : null,
    },
  ],
  test: {
    css: { include: [/\?raw$/] },
    server: { deps: { inline: [/\?asset$/] } },
    testTimeout: 300_000,
    maxWorkers: '100%',
    // Loading the whole app afresh for every file takes minutes, so only those that replace a
    // module are isolated.
    projects: [
      {
        extends: true,
        test: {
          name: 'plain',
          include: ['test/**/*.test.ts'],
          exclude: [MOCKING, SOAKING],
          isolate: false,
        },
      },
      { extends: true, test: { name: 'mocked', include: [MOCKING] } },
      { extends: true, test: { name: 'soak', include: [SOAKING], isolate: false } },
    ],
  },
});
