import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

const imports = new Map();

function importsOf(file) {
  if (!imports.has(file)) {
    const paths = ts
      .preProcessFile(readFileSync(file, 'utf8'))
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => resolve(dirname(file), fileName));
    const endings = ['.ts', '.tsx', '/index.ts', '/index.tsx'];
    imports.set(
      file,
      paths.flatMap((path) => endings.map((ending) => resolve(path + ending)).find(existsSync) ?? []),
    );
  }
  return imports.get(file);
}

/** The files through which `from` imports `to`, if it does. */
function chainOfImports(from, to, seen) {
  for (const next of importsOf(from)) {
    if (next === to) return [next];
    if (seen.has(next)) continue;
    const rest = chainOfImports(next, to, seen.add(next));
    if (rest) return [next, ...rest];
  }
  return undefined;
}

/** An ESLint rule against import cycles. Unlike that of eslint-plugin-import, it counts imports of types too. */
export const noCycles = {
  create: (context) => ({
    Program(node) {
      const cycle = chainOfImports(context.filename, context.filename, new Set());
      const files = cycle?.map((file) => relative(context.cwd, file)).join(' > ');
      if (cycle) context.report({ node, message: `This file imports itself, through ${files}.` });
    },
  }),
};
