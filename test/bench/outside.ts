import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fillBoard, square } from '../../source/engine/board';
import { sortMoves } from '../../source/games/2048/coach/sort-moves';
import { shiftTiles } from '../../source/games/2048/tiles';
import { dice } from '../support/games';
import { verseText } from '../support/outside';
import { cli } from '../support/pty';
import { homeWith, probe, report, startTimes } from './probe';

const moves = 41_000;

/** As long as the best games on 2048verse. The coach plays it, and takes moves back whenever it has lost. */
function longGame() {
  const roll = dice('long game');
  const line = [{ board: fillBoard(square(4), () => 0) }];
  for (let [furthest, losses] = [0, 0]; line.length < moves + 3;) {
    const { board: before } = line.at(-1);
    const direction = line.length < 3 ? 'U' : sortMoves(before, 90, 1).at(0)?.move;
    if (!direction) {
      [furthest, losses] = line.length > furthest ? [line.length, 1] : [furthest, losses + 1];
      line.length = Math.max(3, line.length - 5 - roll(5 * losses));
      continue;
    }
    const { cells } = line.length < 3 ? before : shiftTiles(before, direction).board;
    const empty = [...cells.keys()].filter((cell) => cells[cell] === 0);
    const [cell, four] = [empty[roll(empty.length)], Number(roll(10) === 0)];
    const board = { ...before, cells: cells.with(cell, four ? 4 : 2) };
    line.push({ board, direction, four, row: cell >> 2, column: cell % 4, scale: 1, count: roll(255) });
  }
  return { board: line.at(-1).board, records: line.slice(1) };
}

export async function benchOutside() {
  const home = homeWith();
  const path = join(home, 'long.vrs');
  writeFileSync(path, verseText(longGame()));
  const command = [process.execPath, cli, 'replay', path];
  const [ms] = await startTimes([{ command, home, text: '41,000' }], 3);
  report('A 2048verse game of 41,000 moves opens in', `${Math.round(ms)} ms`);

  const session = probe([process.execPath, cli, 'review', path], home);
  let most = 0;
  const sampling = setInterval(() => (most = Math.max(most, session.megabytes())), 100);
  const seconds = ((await session.until('Accuracy')) / 1000).toFixed(1);
  clearInterval(sampling);
  report(
    '  and is reviewed in',
    `${seconds} s, with at most ${Math.round(Math.max(most, session.megabytes()))} MB`,
  );
  await session.close();
}
