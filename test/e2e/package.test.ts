import { execSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newHome } from '../support/home';
import { launch } from '../support/program';

test('the packed tarball is small, needs nothing else, and plays from outside the checkout', async () => {
  const folder = newHome();
  const shell = (command, cwd) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });
  // Packing a copy keeps npm from building again under the tests that are running beside this one.
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  const copy = newHome();
  cpSync('dist', join(copy, 'dist'), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const [{ filename, size }] = JSON.parse(shell(`npm pack --json --pack-destination "${folder}"`, copy));
  expect(size).toBeLessThan(5_000_000);

  writeFileSync(join(folder, 'package.json'), '{}');
  shell(`npm install --offline --no-audit ./${filename}`, folder);
  expect(JSON.parse(shell('npx --offline c2048 --size 3 --json', folder)).board.split('/')).toHaveLength(3);

  const installed = join(folder, 'node_modules', 'slidekick');
  expect(readFileSync(join(installed, 'dist', 'licences.txt'), 'utf8')).toMatch(/^ink 6[^]*^react 19/m);
  const game = launch('2048 --mode practice', {
    command: [process.execPath, join(installed, manifest.bin.slidekick)],
  });
  await game.see('Score');
  await game.press('t', 'Tip: move');
});
