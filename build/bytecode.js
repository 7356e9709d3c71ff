import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';

/** Stores V8's bytecode beside each chunk, for source/launch.ts to load. */
export function bytecode() {
  return {
    name: 'bytecode',
    writeBundle({ dir }, bundle) {
      const { compileChunk, storeBytecode } = createRequire(import.meta.url)(resolve(dir, 'launch.js'));
      for (const name of Object.keys(bundle).filter((file) => file.endsWith('.js'))) {
        if (bundle[name].code.startsWith('#!')) continue;
        // V8 would compile a function only when it is first called. It must see its usual flags again when storing.
        setFlagsFromString('--no-lazy');
        const chunk = compileChunk(join(dir, name));
        setFlagsFromString('--lazy');
        storeBytecode(chunk);
      }
    },
  };
}
