import { defineConfig } from '@playwright/test';

const SOAKING = '*.soak.spec.ts';

export default defineConfig({
  testDir: 'test/e2e',
  projects: [
    { name: 'window', testMatch: '*.spec.ts', testIgnore: SOAKING },
    { name: 'soak', testMatch: SOAKING },
  ],
  timeout: 180_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  fullyParallel: true,
  // Under Xvfb, scripts/run.mjs asks for two.
  workers: 1,
  reporter: 'list',
});
