import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { substitutedPackages, substitutions } from './build/substitutions.js';

const substituted = new RegExp(`/node_modules/(${substitutedPackages.join('|')})/`);

// Ink's source maps name files that its package leaves out, and Vite would warn of each.
const withoutSourceMaps = {
  name: 'without-source-maps',
  load: (id) => (substituted.test(id) ? readFileSync(id, 'utf8') : undefined),
};

export default defineConfig({
  // The tests run the Ink that ships.
  plugins: [substitutions({ mustUseAll: false }), withoutSourceMaps],
  oxc: { jsx: { runtime: 'automatic' } },
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    // Every test has a folder of its own; this keeps one that forgets away from the real data.
    env: { SLIDEKICK_HOME: join(tmpdir(), 'slidekick-stray'), TZ: 'UTC' },
    server: { deps: { inline: [substituted], external: [/unmodified-ink/] } },
    unstubEnvs: true,
    maxWorkers: '100%',
    testTimeout: 60_000,
    expect: { poll: { timeout: 15_000, interval: 5 } },
  },
});
