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
  const texts = [folder, ...(name === 'meow' ? [join(folder, 'build')] : [])].flatMap((each) =>
    readdirSync(each)
      .filter((file) => /^licen[cs]e/i.test(file))
      .map((file) => readFileSync(join(each, file), 'utf8')),
  );
  // Yoga is under the MIT licence, but its package leaves the text out.
  const mit = readFileSync('license', 'utf8').replace(
    /Copyright .*/,
    `Copyright (c) ${author?.name ?? author}`,
  );
  return [`${name} ${version} (${license})`, ...(texts.length > 0 ? texts : [mit])].join('\n\n');
}
