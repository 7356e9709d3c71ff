import { defineConfig } from 'rolldown';

export default defineConfig({
  input: 'test/bench/run.ts',
  platform: 'node',
  resolve: { mainFields: ['module', 'main'] },
  external: ['@lydell/node-pty', '@xterm/headless'],
  output: { dir: 'node_modules/.cache/bench', cleanDir: true },
});
