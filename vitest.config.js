import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  oxc: { jsx: { runtime: 'automatic' } },
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    // Every test has a folder of its own; this keeps one that forgets away from the real data.
    env: { SLIDEKICK_HOME: join(tmpdir(), 'slidekick-stray'), FORCE_COLOR: '0', TZ: 'UTC' },
    unstubEnvs: true,
    maxWorkers: '100%',
    testTimeout: 60_000,
    expect: { poll: { timeout: 15_000, interval: 5 } },
  },
});
