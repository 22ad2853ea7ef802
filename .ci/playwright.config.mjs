import { defineConfig } from '@playwright/test';

export default defineConfig({
  // An install waits on the network and on a whole build.
  timeout: 900_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  reporter: 'list',
});
