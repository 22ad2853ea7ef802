import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '*.spec.ts',
  timeout: 180_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  fullyParallel: true,
  // Under Xvfb, scripts/run.mjs asks for two.
  workers: 1,
  reporter: 'list',
});
