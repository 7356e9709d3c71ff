import { fileURLToPath } from 'node:url';

const source = (path) => fileURLToPath(new URL(`../source/${path}`, import.meta.url));

/** Libraries that give way to a module of ours. Each module says why. */
const replacements = [
  { name: './output.js', importer: 'ink/build/renderer.js', by: source('terminal/compositor.ts') },
  { name: 'string-width', importer: '', by: source('terminal/text-width.ts') },
];

const withoutCursor = ["import cliCursor from 'cli-cursor'", 'const cliCursor = { show() {}, hide() {} }'];

/** Small edits to libraries, as [old text, new text]. The versions of Ink and meow are pinned for their sake. */
const edits = {
  'ink/build/ink.js': [
    // A Screen takes each frame as it comes from the compositor. Any other stream gets it as text.
    [
      'this.options.stdout.write(this.fullStaticOutput + output);',
      'if (this.options.stdout.show) this.options.stdout.show(output); else $&',
    ],
    // A Screen sees to signals, size, the cursor and crashes. Ink's own means for them slow the start.
    ["import signalExit from 'signal-exit'", 'const signalExit = () => () => {}'],
    ["import terminalSize from 'terminal-size'", 'const terminalSize = () => {}'],
  ],
  'ink/build/log-update.js': [withoutCursor],
  'ink/build/components/App.js': [withoutCursor],
  'ink/build/components/ErrorBoundary.js': [
    ["import ErrorOverview from './ErrorOverview.js'", 'const ErrorOverview = () => null'],
  ],
  // These run for every text in every frame. Text has no padding or border, and styles need no sanitizing.
  'ink/build/render-node-to-output.js': [
    ["import widestLine from 'widest-line'", "import measureText from './measure-text.js'"],
    ['widestLine(text)', 'measureText(text).width'],
    ['getMaxWidth(yogaNode)', 'yogaNode.getComputedWidth()'],
  ],
  'ink/build/sanitize-ansi.js': [
    ['!hasAnsiControlCharacters(text)', String.raw`!/\x1b(?!\[[\d;]*m)|[\x80-\x9f]/.test(text)`],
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
    // Setting an array's length is slow, and every call into Yoga did it twice.
    ['r.length=0;p.length=g?2:1;p[0]=e;', 'var r=[],p=[e];'],
  ],
  // The formatter makes 1,200 indents as it loads. It makes others as needed, but for one of just this
  // length, which steps of two spaces never reach.
  'jsonc-parser/lib/esm/impl/string-intern.js': [['maxCachedValues = 200', 'maxCachedValues = 3']],
  // meow loads the means to find and check a package.json, which is most of its size. It is handed ours.
  'meow/build/options.js': [
    [
      "import { a as readPackageUpSync, n as normalizePackageData } from './dependencies.js'",
      'const readPackageUpSync = () => {}, normalizePackageData = () => {}',
    ],
  ],
  'meow/build/dependencies.js': [
    ['= requireLib$1()', '= {}'],
    ['= requireNormalize()', '= {}'],
    ["import { execFile } from 'node:child_process'", 'const execFile = () => {}'],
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
