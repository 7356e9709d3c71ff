import { defineConfig } from 'rolldown';

export default defineConfig({
  input: 'test/bench/run.ts',
  platform: 'node',
  resolve: { mainFields: ['module', 'main'] },
  external: ['@lydell/node-pty', '@xterm/headless', 'react-devtools-core'],
  output: { dir: 'node_modules/.cache/bench', cleanDir: true },
});
