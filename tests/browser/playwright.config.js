import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { binary, launchOptions } from './rig/programs.js';

// Workers inherit this, and so do not build again.
process.env.LADDERBOT_BIN = binary();

export default defineConfig({
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'list',
  outputDir: join(tmpdir(), 'ladderbot-browser-tests'),
  use: { launchOptions: launchOptions(), actionTimeout: 15_000 },
});
