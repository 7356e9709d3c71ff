import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Writes the licence of every package that ends up in the bundle. */
export function licences() {
  return {
    name: 'licences',
    generateBundle(_, bundle) {
      const folders = Object.values(bundle)
        .flatMap((chunk) => chunk.moduleIds ?? [])
        .flatMap((id) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? []);
      const source = [...new Set(folders)]
        .map(noticeFor)
        .sort()
        .join(`\n\n${'-'.repeat(80)}\n\n`);
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
    },
  };
}

function noticeFor(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  // meow comes with its own dependencies bundled, and their licences in its build folder.
  const files = [folder, ...(name === 'meow' ? [join(folder, 'build')] : [])].flatMap((place) =>
    readdirSync(place)
      .filter((file) => /^licen[cs]e/i.test(file))
      .map((file) => readFileSync(join(place, file), 'utf8')),
  );
  // Yoga is under the MIT licence, but its package leaves the text out.
  const credit = readFileSync('license', 'utf8').replace(
    /Copyright .*/,
    `Copyright (c) ${author?.name ?? author}`,
  );
  return [`${name} ${version} (${license})`, ...(files.length > 0 ? files : [credit])].join('\n\n');
}
