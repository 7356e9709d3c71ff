// All that the bundle and the tests change in Ink and its dependencies: two modules replaced, and nine edits.
// docs/architecture.md says what each buys. The version of Ink is pinned for their sake.

import { fileURLToPath } from 'node:url';

const source = (path) => fileURLToPath(new URL(`../source/${path}`, import.meta.url));

/** An import of `name`, by a file whose path matches `importer`, gets a module of ours. That module says why. */
const replacements = [
  { name: './output.js', importer: /ink.build.renderer\.js/, by: source('terminal/compositor.ts') },
  { name: 'string-width', importer: /node_modules.*\.js/, by: source('terminal/characters.ts') },
];

/** For each file, its edits as [old text, new text]. */
const edits = {
  // A Screen takes each frame as cells, straight from the compositor. Any other stream gets it as text.
  'ink/build/ink.js': [
    [
      'this.options.stdout.write(this.fullStaticOutput + output);',
      'if (this.options.stdout.show) this.options.stdout.show(output); else $&',
    ],
  ],
  // Ink keeps every string that it has measured or wrapped, which a clock or a score turns into a leak.
  'ink/build/measure-text.js': [['cache.set(', 'if (cache.size > 2000) cache.clear();\ncache.set(']],
  'ink/build/wrap-text.js': [['cache[cacheKey] = wrappedText;', '']],
  // Bytecode needs CommonJS, which has no top-level await. Ink has two, for React's developer tools.
  'ink/build/reconciler.js': [
    ['if (isDev()) {', 'if (false) {'],
    ['= isDev()', '= false'],
  ],
  // Yoga has one too, so it is made to start synchronously. `H` is its WebAssembly, as a data URL.
  'yoga-layout/dist/src/index.js': [['await loadYoga()', 'loadYoga()']],
  'yoga-layout/dist/binaries/yoga-wasm-base64-esm.js': [
    [
      'if(h.instantiateWasm)',
      'return a(new WebAssembly.Instance(new WebAssembly.Module(Buffer.from(H.slice(37),"base64")),d));if(false)',
    ],
    ['return loadYoga.ready', 'return loadYoga'],
  ],
  // The first segmenter loads Unicode's rules, so it is not made until a text is truncated.
  'slice-ansi/tokenize-ansi.js': [
    [
      "new Intl.Segmenter(undefined, {granularity: 'grapheme'})",
      '{segment: (text) => new Intl.Segmenter().segment(text)}',
    ],
  ],
};

/** The packages that are changed, or import one that is. The tests must load these through the plug-in. */
export const substitutedPackages = [
  'ink',
  'ink-testing-library',
  'yoga-layout',
  'slice-ansi',
  'widest-line',
  'wrap-ansi',
  'cli-truncate',
];

/**
 * A plug-in for the build and for the tests. It fails when a substitution no longer applies, so that an upgrade
 * cannot undo one unnoticed; a test run, which may load only part of the program, need not use them all.
 */
export function substitutions({ mustUseAll }) {
  const unused = new Set([...replacements.map(({ name }) => name), ...Object.keys(edits)]);
  return {
    name: 'substitutions',
    enforce: 'pre',
    resolveId(name, importer = '') {
      const replacement = replacements.find((each) => each.name === name && each.importer.test(importer));
      unused.delete(replacement?.name);
      return replacement?.by;
    },
    transform(code, id) {
      const path = Object.keys(edits).find((each) => id.replaceAll('\\', '/').endsWith(each));
      if (!path) return undefined;
      unused.delete(path);
      return edits[path].reduce((edited, [old, fresh]) => {
        if (!edited.includes(old)) this.error(`${path} no longer holds ${old}`);
        return edited.replace(old, fresh);
      }, code);
    },
    buildEnd(error) {
      if (mustUseAll && !error && unused.size > 0)
        this.error(`Nothing to substitute for ${[...unused].join(', ')}`);
    },
  };
}
