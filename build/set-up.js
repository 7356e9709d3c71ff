// Makes `npm start` and `npm test` work alone: installs when a package is missing or out of date, and with --build,
// builds when the source is newer than dist/. It must need no package itself.

import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const read = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));

function isInstalled() {
  const { packages } = read('package-lock.json');
  return Object.keys(read('package.json').devDependencies)
    .map((name) => `node_modules/${name}`)
    .every((folder) => read(`${folder}/package.json`).version === packages[folder].version);
}

function isBuilt() {
  const builtAt = changedAt('dist/cli.js');
  return ['package.json', ...filesIn('source'), ...filesIn('build')].every(
    (path) => changedAt(path) <= builtAt,
  );
}

/** Its output goes to stderr, as stdout is the game's. */
function run(command) {
  console.error(`Running ${command} first.`);
  process.exitCode = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] }).status ?? 1;
}

// An install builds too.
if (!isInstalled()) run('npm ci');
else if (process.argv.includes('--build') && !isBuilt()) run('npm run build');
