// Bundles source/ and its dependencies into dist/, and stores the bytecode of a start.

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { licences } from './licences.js';
import { substitutions } from './substitutions.js';

// Rolldown needs a Node that can `require` an ES module, and on others it fails without saying why.
if (!process.features.require_module) {
  console.error(`Slidekick needs Node.js 20.19, or 22.12 or later, and you have ${process.version}.`);
  process.exit(1);
}
const { build } = await import('rolldown');

// CommonJS starts sooner than ES modules on Node 20, and only it can be loaded from bytecode.
const commonJs = {
  name: 'common-js',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
};

// Reading the late game's tables would hold up the first tip, so they are a file of their own, read at first use.
const lazyTables = '\0lazy-tables';
const lateGameTables = {
  name: 'late-game-tables',
  resolveId: {
    filter: { id: /^\.\/tables\.json$/ },
    handler: (id, importer) => (importer === lazyTables ? { id, external: 'absolute' } : lazyTables),
  },
  load: (id) =>
    id === lazyTables
      ? "export default new Proxy({}, { get: (_, key) => require('./tables.json')[key] });"
      : undefined,
  generateBundle() {
    const source = readFileSync('source/games/2048/coach/late-game/tables.json');
    this.emitFile({ type: 'asset', fileName: 'tables.json', source });
  },
};

// Commands without a screen, and the coach's thread, share some modules with the screens, and must not load Ink.
const drawing = /source.(app|ui|terminal|games.\w+.view)\b|cli.session/;
const isCommon = (id, graph) =>
  /source.(ui.table|app.scores.tables|cli.player-data)/.test(id) ||
  (/source.(engine|games|notation|storage|cli)\b/.test(id) &&
    !drawing.test(id) &&
    graph.getModuleInfo(id).importers.some((importer) => drawing.test(importer)));

await build({
  input: {
    cli: 'source/cli.ts',
    c2048: 'source/c2048.ts',
    launch: 'source/launch.ts',
    main: 'source/cli/main.ts',
    worker: 'source/worker.ts',
  },
  platform: 'node',
  // The `main` of jsonc-parser loads its parts in a way that no bundler can follow.
  resolve: { mainFields: ['module', 'main'] },
  external: ['react-devtools-core'],
  transform: { define: { 'process.env.NODE_ENV': '"production"' } },
  plugins: [substitutions({ mustUseAll: true }), licences(), commonJs, lateGameTables],
  output: {
    dir: 'dist',
    cleanDir: true,
    format: 'cjs',
    // Each chunk that is loaded slows the start, so modules that always load together share one.
    codeSplitting: {
      groups: [
        { name: 'core', tags: ['$initial'], test: (id) => !/(cli|c2048|launch|worker|main)\.ts$/.test(id) },
        { debugName: 'common', name: (id, graph) => (isCommon(id, graph) ? 'common' : undefined) },
        { name: 'screen', test: /source.(app|games.\w+.view).|cli.session/ },
      ],
    },
    // Functions keep their names for stack traces. ASCII source takes V8 half the memory, and needs no decoding.
    minify: { mangle: { keepNames: true }, codegen: { asciiOnly: true } },
  },
});

// The game works without bytecode, so a failure here must not stop an install.
spawnSync(process.execPath, ['build/rehearsal.js'], {
  stdio: ['ignore', 'ignore', 'inherit'],
  timeout: 30_000,
});
