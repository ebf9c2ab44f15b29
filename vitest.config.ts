import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    globalSetup: 'test/support/rebuild.ts',
    setupFiles: 'test/support/seed.ts',
    // Tests spend much of their time waiting, so more workers than cores pay off. Each loads discord.js only once.
    maxWorkers: availableParallelism() + 1,
    isolate: false,
    testTimeout: 40_000,
    expect: { requireAssertions: true, poll: { timeout: 10_000, interval: 10 } },
  },
});
