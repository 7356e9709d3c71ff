// Makes the 2048 coach's data, the same on any machine. `npm run train` makes all of it, and `npm run train -- NAME` one
// part: `endgames`, `network` or `chances`. Each learns from play that uses those before it. All of it takes about an
// hour and, for the endgames, 10 GB of memory; the chances alone take ten minutes.
import { writeFileSync } from 'node:fs';
import { brotliCompressSync, constants } from 'node:zlib';
import { fillRowTables } from '../source/games/2048/coach/bitboards';
import tables from '../source/games/2048/coach/late-game/tables.json' with { type: 'json' };
import { makeBook } from './endgames';
import { playRuns } from './human-games';
import { learnChances } from './human-network';
import { trainNetwork } from './network';

function compress(data: Uint8Array | Int8Array | Int16Array): string {
  return brotliCompressSync(data, { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } }).toString('base64');
}

function save(path: string, data: object): void {
  writeFileSync(`source/games/2048/coach/${path}`, `${JSON.stringify(data, undefined, 2)}\n`);
}

function saveTables(made: Partial<typeof tables>): void {
  save('late-game/tables.json', Object.assign(tables, made));
}

const makers = {
  endgames: () => saveTables({ endgames: makeBook().map(compress) }),
  network: () => saveTables({ network: compress(trainNetwork()) }),
  chances: () => save('human/weights.json', { weights: compress(learnChances(playRuns(200e6))) }),
};

fillRowTables();
for (const [name, make] of Object.entries(makers)) {
  if (process.argv.length > 2 && !process.argv.includes(name)) continue;
  console.log(`Making the ${name}`);
  make();
}
