import { fileURLToPath } from 'node:url';

const source = (path) => fileURLToPath(new URL(`../source/${path}`, import.meta.url));

/** Libraries that give way to a module of ours. Each module says why. */
const replacements = [
  { name: './output.js', importer: 'ink/build/renderer.js', by: source('terminal/compositor.ts') },
  { name: 'string-width', importer: '', by: source('terminal/text-width.ts') },
];

/** Small edits to libraries, as [old text, new text]. Ink's version is pinned for their sake. */
const edits = {
  // A Screen takes each frame as it comes from the compositor. Any other stream gets it as text.
  'ink/build/ink.js': [
    [
      'this.options.stdout.write(this.fullStaticOutput + output);',
      'if (this.options.stdout.show) this.options.stdout.show(output); else $&',
    ],
  ],
  // Ink keeps every string that it has measured or wrapped, which a clock or a score turns into a leak.
  'ink/build/measure-text.js': [['cache.set(', 'if (cache.size > 2000) cache.clear();\ncache.set(']],
  'ink/build/wrap-text.js': [['cache[cacheKey] = wrappedText;', '']],
  // Chalk builds a new style for each line of each tile in each frame. A theme has few colours, so keep them.
  'ink/build/colorize.js': [
    ['const colorize =', 'const kept = {};\nconst colorize ='],
    ['chalk.hex(color)', '(kept[color] ??= chalk.hex(color))'],
    ['chalk.bgHex(color)', '(kept[color + type] ??= chalk.bgHex(color))'],
  ],
  // React's developer tools bring a WebSocket client and a top-level await.
  'ink/build/reconciler.js': [
    ['if (isDev()) {', 'if (false) {'],
    ['= isDev()', '= false'],
  ],
  // The first segmenter loads ICU's rules, and text is seldom cut.
  'slice-ansi/tokenize-ansi.js': [
    [
      "new Intl.Segmenter(undefined, {granularity: 'grapheme'})",
      '{segment: (text) => new Intl.Segmenter().segment(text)}',
    ],
  ],
  // Yoga starts at once instead of in a top-level await, which bytecode cannot be stored for. Its way round also
  // touches `fetch`, which loads Node's whole HTTP client.
  'yoga-layout/dist/src/index.js': [['await loadYoga()', 'loadYoga()']],
  'yoga-layout/dist/binaries/yoga-wasm-base64-esm.js': [
    [
      'if(h.instantiateWasm)',
      'return a(new WebAssembly.Instance(new WebAssembly.Module(Buffer.from(H.slice(37),"base64")),d));if(false)',
    ],
    ['return loadYoga.ready', 'return loadYoga'],
  ],
};

const isIn = (id, path) => id.replaceAll('\\', '/').endsWith(path);

/** The packages that the substitutions reach. The tests must load these through the plug-in. */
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
      const replacement = replacements.find((each) => each.name === name && isIn(importer, each.importer));
      unused.delete(replacement?.name);
      return replacement?.by;
    },
    transform(code, id) {
      const path = Object.keys(edits).find((each) => isIn(id, each));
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
