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

// These replace no module and draw no screen, so they can share a process, which spares loading the games for each file.
const sharing = ['test/{e2e,engine,notation}/*.test.ts', 'test/games/*/coach/!(late-game).test.ts'];

export default defineConfig({
  // The tests run the Ink that ships.
  plugins: [substitutions({ mustUseAll: false }), withoutSourceMaps],
  oxc: { jsx: { runtime: 'automatic' } },
  test: {
    projects: [
      { extends: true, test: { name: 'shared', include: sharing, isolate: false } },
      { extends: true, test: { name: 'isolated', include: ['test/**/*.test.{ts,tsx}'], exclude: sharing } },
    ],
    // Every test has a folder of its own; this keeps one that forgets away from the real data.
    env: { SLIDEKICK_HOME: join(tmpdir(), 'slidekick-stray'), TZ: 'UTC' },
    server: { deps: { inline: [substituted], external: [/unmodified-ink/] } },
    unstubEnvs: true,
    maxWorkers: '100%',
    testTimeout: 60_000,
    expect: { poll: { timeout: 15_000, interval: 5 } },
  },
});
