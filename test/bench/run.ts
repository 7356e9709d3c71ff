import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { benchBoards } from './boards';
import { benchChances } from './chances';
import { benchCoach2048 } from './coach-2048';
import { benchFeel } from './feel';
import { benchKills } from './kills';
import { benchMemory } from './memory';
import { benchOutside } from './outside';
import { benchRecords } from './records';
import { benchReview2048 } from './review-2048';
import { benchSolver } from './solver';
import { benchTraining } from './training';

const parts = {
  feel: benchFeel,
  memory: benchMemory,
  records: benchRecords,
  kills: benchKills,
  boards: benchBoards,
  outside: benchOutside,
  solver: benchSolver,
  coach: benchCoach2048,
  review: benchReview2048,
  chances: benchChances,
  training: benchTraining,
};

const { values, positionals: files } = parseArgs({
  options: { full: { type: 'boolean', default: false }, only: { type: 'string' } },
  allowPositionals: true,
});
const names = values.only?.split(',') ?? (files.length > 0 ? ['solver'] : Object.keys(parts));
if (!names.every((name) => name in parts))
  throw new Error(`--only takes some of ${Object.keys(parts).join(',')}`);

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}`);
for (const name of names) {
  console.log(`\n== ${name}`);
  await parts[name]({ full: values.full, files });
}
