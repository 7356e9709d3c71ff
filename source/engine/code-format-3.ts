// A `slide3-` code holds a game that was played in another program, or a challenge to one. Its body is that of
// format 2, for the log without its given tiles, and then with no padding between:
//
// 1. A bit for `isOutside`.
// 2. The number of `laterBoards`, and each of them as format 2 writes a board.
// 3. A bit for whether tiles are given. If so, a number of order 4 for each move: its `GivenTile` plus one, or 0.

import { actionsOf, hasGivenTiles } from './action';
import type { Budget } from './budget';
import { readBoard, readFormat2, writeBoard, writeFormat2 } from './code-format-2';
import type { Game } from './game';
import type { Setup, Transcript } from './recording';
import type { BitReader, BitWriter } from './varints';

/** The tiles of a 4x4 board take five or seven bits each. */
const usualTile = 15;

export function needsFormat3({ isOutside, laterBoards }: Setup): boolean {
  return Boolean(isOutside ?? laterBoards);
}

export function writeFormat3(writer: BitWriter, { setup, log }: Transcript): void {
  writeFormat2(writer, { setup, log: log.replace(/\(\d+\)/g, '') });
  writer.bits(setup.isOutside ? 1 : 0, 1);
  writer.number(setup.laterBoards?.length ?? 0);
  for (const board of setup.laterBoards ?? []) writeBoard(writer, board);
  writer.bits(hasGivenTiles(log) ? 1 : 0, 1);
  if (!hasGivenTiles(log)) return;
  for (const action of actionsOf(log))
    if (action.type === 'move') writer.number((action.tile ?? -1) + 1, usualTile);
}

/** Throws when the bits describe no game. */
export function readFormat3(reader: BitReader, games: readonly Game[], budget: Budget): Transcript {
  const { setup, log } = readFormat2(reader, games, budget);
  const isOutside = reader.bits(1) === 1 || undefined;
  const boards = [];
  for (let left = reader.number(); left > 0; left--) boards.push(readBoard(reader));
  const withTile = (move: string): string => {
    const tile = reader.number(usualTile) - 1;
    return tile < 0 ? move : `${move}(${tile})`;
  };
  return {
    setup: { ...setup, isOutside, laterBoards: boards.length > 0 ? boards : undefined },
    log: reader.bits(1) === 1 ? log.replace(/[LRUD]/g, withTile) : log,
  };
}
