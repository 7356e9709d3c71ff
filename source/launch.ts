import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import type { main } from './cli/main';

// Compiling the bundle is a third of the start-up, so the build stores V8's bytecode beside each chunk. Node 20's
// own loader cannot use that, and this one can.

type Module = { exports: unknown };
type Factory = (
  module: Module,
  exports: unknown,
  require: (name: string) => unknown,
  filename: string,
) => void;

const modules = new Map<string, Module>();

/** Bytecode is safe only in the very Node that made it. Any other finds none, and compiles as usual. */
export function bytecodePath(filename: string): string {
  return `${filename}.${process.version}-${process.platform}-${process.arch}.bytecode`;
}

export function compileChunk(filename: string, cachedData?: Buffer): Script {
  const source = `(function (module, exports, require, __filename) {${readFileSync(filename, 'utf8')}\n})`;
  return new Script(source, { filename, cachedData });
}

function load(name: string): unknown {
  if (!name.startsWith('./')) return process.getBuiltinModule(name);
  let module = modules.get(name);
  if (!module) {
    modules.set(name, (module = { exports: {} }));
    const filename = join(import.meta.dirname, name);
    const bytecode = bytecodePath(filename);
    const factory = compileChunk(
      filename,
      existsSync(bytecode) ? readFileSync(bytecode) : undefined,
    ).runInThisContext() as Factory;
    factory(module, module.exports, load, filename);
  }
  return module.exports;
}

export function launch(argv: readonly string[]): void {
  void (load('./main.js') as { main: typeof main }).main(argv);
}
