import { defineConfig } from 'rolldown';

export default defineConfig({
  input: 'test/bench/run.ts',
  platform: 'node',
  external: ['@lydell/node-pty', '@xterm/headless'],
  output: { dir: 'node_modules/.cache/bench', cleanDir: true },
});
