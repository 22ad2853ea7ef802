import { defineConfig } from '@playwright/test';
import windowTests from '../../playwright.config';

export default defineConfig({
  ...windowTests,
  testDir: '.',
  projects: [{ testMatch: 'scenes.ts' }],
});
