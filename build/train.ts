// Makes the tables of the 2048 coach's late game, the same on any machine. `npm run train` makes both, and
// `npm run train -- endgames` or `npm run train -- network` one. The network learns from the endgames.
import { writeFileSync } from 'node:fs';
import { brotliCompressSync, constants } from 'node:zlib';
import { fillRowTables } from '../source/games/2048/coach/bitboards';
import tables from '../source/games/2048/coach/late-game/tables.json' with { type: 'json' };
import { makeBook } from './endgames';
import { trainNetwork } from './network';

function compress(bytes: Uint8Array | Int8Array): string {
  return brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } }).toString('base64');
}

const makers = {
  endgames: (): string[] => makeBook().map(compress),
  network: (): string => compress(trainNetwork()),
};

fillRowTables();
for (const [name, make] of Object.entries(makers)) {
  if (process.argv.length > 2 && !process.argv.includes(name)) continue;
  console.log(`Making the ${name}`);
  Object.assign(tables, { [name]: make() });
  writeFileSync('source/games/2048/coach/late-game/tables.json', `${JSON.stringify(tables, undefined, 2)}\n`);
}
