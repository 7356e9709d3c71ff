import { defineConfig } from 'rolldown';

export default defineConfig({
  input: { cli: 'source/cli.ts', c2048: 'source/c2048.ts', worker: 'source/worker.ts' },
  platform: 'node',
  external: ['react-devtools-core'],
  transform: { define: { 'process.env.NODE_ENV': '"production"' } },
  output: { dir: 'dist', cleanDir: true },
});
