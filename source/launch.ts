import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { crc32 } from 'node:zlib';
import type { main } from './cli/main';

// Compiling the bundle would nearly double the start-up, so V8's bytecode is stored beside each chunk. Node 20's own
// loader cannot use that, and this one can. What the build has not stored for this Node is stored on first use.

type Module = { exports: unknown };
type Factory = (module: Module, exports: unknown, require: typeof load, filename: string) => void;

const modules = new Map<string, Module>();
const withoutBytecode: { filename: string; source: Buffer; script: Script }[] = [];

function bytecodePath(filename: string): string {
  return `${filename}.${process.version}-${process.platform}-${process.arch}.bytecode`;
}

/** V8 checks only the length of the source, and crashes on damaged bytecode. The file ends with this sum of both. */
function checksum(source: Buffer, bytecode: Buffer): Buffer {
  return Buffer.from(Uint32Array.of(crc32(bytecode, crc32(source))).buffer);
}

function readBytecode(filename: string, source: Buffer): Buffer | undefined {
  try {
    const stored = readFileSync(bytecodePath(filename));
    const bytecode = stored.subarray(0, -4);
    return checksum(source, bytecode).equals(stored.subarray(-4)) ? bytecode : undefined;
  } catch {
    return undefined;
  }
}

/** Stores what has been compiled so far of each chunk that had no bytecode. */
export function storeBytecode(): void {
  try {
    for (const { filename, source, script } of withoutBytecode) {
      const bytecode = script.createCachedData();
      writeFileSync(bytecodePath(filename), Buffer.concat([bytecode, checksum(source, bytecode)]));
    }
  } catch {
    // An installation that cannot be written to only starts more slowly.
  }
}

function compileChunk(filename: string): Script {
  const source = readFileSync(filename);
  const cachedData = readBytecode(filename, source);
  // The build writes nothing but ASCII.
  const code = `(function (module, exports, require, __filename) {${source.toString('latin1')}\n})`;
  const script = new Script(code, { filename, cachedData });
  if (!cachedData || script.cachedDataRejected) withoutBytecode.push({ filename, source, script });
  return script;
}

function load(name: string): unknown {
  if (!name.startsWith('./')) return process.getBuiltinModule(name);
  if (name.endsWith('.json')) return JSON.parse(readFileSync(join(import.meta.dirname, name), 'utf8'));
  let module = modules.get(name);
  if (!module) {
    modules.set(name, (module = { exports: {} }));
    const filename = join(import.meta.dirname, name);
    (compileChunk(filename).runInThisContext() as Factory)(module, module.exports, load, filename);
  }
  return module.exports;
}

export function run(argv: readonly string[]): Promise<void> {
  return (load('./main.js') as { main: typeof main }).main(argv);
}

export async function launch(argv: readonly string[]): Promise<void> {
  if (!Object.keys(process).includes('getBuiltinModule')) {
    console.error(`slidekick: this needs Node.js 20.19, or 22.12 or later, and you have ${process.version}`);
    process.exit(1);
  }
  // FORCE_COLOR wins, and Node would print a warning over the screen if it saw both.
  if (process.env.FORCE_COLOR) delete process.env.NO_COLOR;
  else delete process.env.FORCE_COLOR;
  await run(argv);
  // By now the first screen is up. Later, V8 may have dropped the functions that only a start needs.
  storeBytecode();
}
