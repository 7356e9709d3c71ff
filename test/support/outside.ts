// Writers of other programs' formats, which share no code with the readers.

import { deflateSync } from 'node:zlib';
import { directions } from '../../source/engine/board';
import { InputError } from '../../source/engine/input-error';
import { games } from '../../source/games';
import { shiftTiles } from '../../source/games/2048/tiles';
import { formats } from '../../source/games/formats';
import { isSolved, movableTiles, slideTile, solvedBoard } from '../../source/games/sliding/tiles';
import { formatBoard } from '../../source/notation/board';
import { formatMoves } from '../../source/notation/moves';
import { readGames } from '../../source/notation/read-games';
import { dice } from './games';

/** Each game of a text or of bytes, or its error's message. */
export const gamesIn = (text, options = {}) =>
  Array.from(readGames(Buffer.from(text), games, formats, options), (reading) =>
    reading instanceof InputError ? reading.message : reading,
  );

const timeStarts = [0, 256, 1024, 4096, 16384, 65536, 266734, 1053166];
const timeSteps = [1, 3, 12, 48, 192, 768, 3072, 12288];

/** A 2048 game as records, of which the first two are its starting tiles. `choose` plays in place of chance. */
export function play2048(seed, { columns, rows }, most = Infinity, choose = undefined) {
  const roll = dice(seed);
  let board = { columns, rows, cells: Array(columns * rows).fill(0) };
  let [score, ms] = [0, 0];
  const records = [];
  while (records.length < most + 2) {
    let direction = 'U';
    const [scale, count] = [roll(20) === 0 ? roll(8) : roll(2), roll(255)];
    if (records.length >= 2) {
      const legal = directions.filter((each) => shiftTiles(board, each).changed);
      if (legal.length === 0) break;
      direction = choose?.(board) ?? legal[roll(legal.length)];
      const shift = shiftTiles(board, direction);
      [board, score] = [shift.board, score + shift.gain];
    }
    // The clock starts with the first move.
    if (records.length > 2) ms += timeStarts[scale] + count * timeSteps[scale];
    const empty = [...board.cells.keys()].filter((cell) => board.cells[cell] === 0);
    const [cell, four] = [empty[roll(empty.length)], Number(roll(10) === 0)];
    board = { ...board, cells: board.cells.with(cell, four ? 4 : 2) };
    records.push({ direction, four, row: Math.floor(cell / columns), column: cell % columns, scale, count });
  }
  return { records, board, score, ms, moves: records.length - 2 };
}

function verseDigit(value) {
  if (value < 62) return value < 36 ? value.toString(36) : (value - 26).toString(36).toUpperCase();
  return value < 126 ? String.fromCharCode(130 + value) : '¤¾'[value - 126];
}

export function verseText({ board, records }) {
  const written = records.map(({ direction, four, column, row, scale, count }) => {
    const number =
      'UDLR'.indexOf(direction) | (four << 2) | (column << 4) | (row << 7) | (scale << 10) | (count << 13);
    return [number >> 14, (number >> 7) & 127, number & 127].map(verseDigit).join('');
  });
  return `${board.rows}x${board.columns}-1_${written.join('')}`;
}

export function oldVerseText({ board, records }) {
  const written = records.map(({ direction, four, column, row }) => {
    const number = row | (column << 2) | (four << 4) | ('URDL'.indexOf(direction) << 5);
    return number < 95 ? String.fromCharCode(32 + number) : 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá'[number - 95];
  });
  return `replay_${board.cells.length === 16 ? '' : `${board.rows}x${board.columns}`}${written.join('')}`;
}

export const windows1252 = (text) => Buffer.from(text.replaceAll('ƒ', '\x83'), 'latin1');

/** A solve that goes back along a shuffle, with the time of each move since the first. */
export function playPuzzle(seed, shape, length = 20) {
  const roll = dice(seed);
  let board = solvedBoard(shape);
  const moves = [];
  while (moves.length < length) {
    const ways = movableTiles(board).filter(({ direction }) => !isSolved(slideTile(board, direction)));
    const { direction } = ways[roll(ways.length)];
    board = slideTile(board, direction);
    moves.unshift('RLDU'['LRUD'.indexOf(direction)]);
  }
  let ms = 0;
  const times = moves.map((_, index) => (ms += index > 0 && roll(5) > 0 ? 1 + roll(400) : 0));
  return { board, moves, times, ms };
}

export const pack = (text) => deflateSync(text).toString('base64');
export const link = (items) =>
  `https://example.org/replay?r=${encodeURIComponent(pack(JSON.stringify(items)))}`;

export const shortLink = ({ board, moves, times, ms }) =>
  link([formatMoves(moves), Math.round((moves.length * 1e6) / ms), formatBoard(board), times]);

export const playerName = 'Zebedee';

export function longLink(solves, details = {}, times = solves.map((solve) => solve.times).join(';')) {
  const [{ board }] = solves;
  const lists = [
    solves.map(({ moves }) => formatMoves(moves)),
    solves.map(({ ms }) => ms / 1000),
    solves.map(({ moves }) => moves.length),
  ];
  const about = {
    width: board.columns,
    height: board.rows,
    gameMode: 'Standard',
    avglen: 1,
    nameFilter: playerName,
  };
  const text = `${lists.join(';')};;[${times}]`;
  return link([{ ...about, ...details }, pack(text), {}, 1, 4, 4, `<b>${playerName}</b>`, -1, '', false]);
}

export const botText = ({ board, moves }) =>
  `Scramble: ${formatBoard(board)}\nSolution [${moves.length}]: ||${formatMoves(moves)}||\nTime: 0.5\n`;
