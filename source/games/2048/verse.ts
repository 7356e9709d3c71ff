// The replays of 2048verse: a header, and then a record for each starting tile and for each move with its new tile.
//
//   2x4-1_¾û0¾ûM¾únÌ9w   rows and columns, then three characters a record, with its time
//   replay_(!äfC         the older form: a character a record, and a space is one

import { type Direction, fillBoard } from '../../engine/board';
import { checkSides } from '../../engine/board-kind';
import { type Budget, mostActions, mostGames } from '../../engine/budget';
import { quote, refuse } from '../../engine/input-error';
import type { GameFormat, OutsideGame } from '../../notation/outside-game';
import { decodeText } from '../../notation/text';
import { game2048 } from '.';
import { boards } from './notation';
import { rulesFor } from './rules';
import { givenTile, placeTile } from './tiles';

/** A move, its new tile as a power of two, and the time since the move before. */
type Fields = { direction: Direction; row: number; column: number; power: number; ms?: number };

/** A record is a number in base 128, of `length` digits. `blank` matches what is not data. */
type Layout = { digits: string; length: number; blank: RegExp; fieldsOf: (record: number) => Fields };

const span = (first: number, count: number): string =>
  String.fromCharCode(...Array.from({ length: count }, (_, step) => first + step));

const bits = (record: number, from: number, count: number): number => (record >> from) % 2 ** count;

const timeStarts = [0, 256, 1024, 4096, 16384, 65536, 266734, 1053166];
const timeSteps = [1, 3, 12, 48, 192, 768, 3072, 12288];

const newer: Layout = {
  digits: `${span(48, 10)}${span(97, 26)}${span(65, 26)}${span(0xc0, 64)}¤¾`,
  length: 3,
  blank: /[\s\p{Cf}"'`\cZ]+/gu,
  fieldsOf(record) {
    const [scale, count] = [bits(record, 10, 3), bits(record, 13, 8)];
    return {
      direction: (['U', 'D', 'L', 'R'] as const)[bits(record, 0, 2)],
      power: 1 + bits(record, 2, 2),
      column: bits(record, 4, 3),
      row: bits(record, 7, 3),
      ms: scale === 7 && count === 255 ? undefined : timeStarts[scale] + count * timeSteps[scale],
    };
  },
};

const older: Layout = {
  digits: `${span(32, 95)}ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá`,
  length: 1,
  blank: /\n +(?=[\r\n]|$)|[\t\r\n\p{Cf}\cZ]/gu,
  fieldsOf: (record) => ({
    row: bits(record, 0, 2),
    column: bits(record, 2, 2),
    power: 1 + bits(record, 4, 1),
    direction: (['U', 'R', 'D', 'L'] as const)[bits(record, 5, 2)],
  }),
};

function readReplay(header: string, data: string, budget: Budget): OutsideGame {
  const { digits, length, blank, fieldsOf } = header.includes('replay') ? older : newer;
  const [rows, columns] = /\dx\d/.exec(header)?.[0].split('x').map(Number) ?? [4, 4];
  const size = { columns, rows };
  checkSides(size, boards);
  const text = data.replace(blank, '');
  // A last record that is cut short is left out.
  const [count, end] = [Math.floor(text.length / length), text.trimEnd().length];
  if (count < 2) refuse('this 2048verse replay ends before its two starting tiles');
  if (count > mostActions + 2) refuse('that is more than a million moves');

  const [first, second, ...moves] = Array.from({ length: count }, (_, index) => {
    const name = index < 2 ? `starting tile ${index + 1}` : `move ${index - 1}`;
    let record = 0;
    for (const digit of text.slice(index * length, (index + 1) * length)) {
      if (!digits.includes(digit)) refuse(`${name} has ${quote(digit)}, which is in no 2048verse replay`);
      record = 128 * record + digits.indexOf(digit);
    }
    const { direction, row, column, power, ms } = fieldsOf(record);
    if (power > 2) refuse(`${name} has a new tile that is neither a 2 nor a 4`);
    if (row >= rows || column >= columns) refuse(`${name} has its new tile off the board`);
    const tile = givenTile(row * columns + column, power === 2);
    return { direction, tile, ms, mayBePadding: index >= end };
  });
  budget.spend('actions', moves.length);
  const empty = fillBoard(size, () => 0);
  const started = placeTile(empty, first.tile);
  const both =
    (started && placeTile(started.board, second.tile)) ?? refuse('the starting tiles share a cell');
  return { game: game2048, rules: rulesFor('classic', size), board: both.board, moves };
}

/** A character is one byte, in Windows-1252, or else its UTF-8. Bytes of the first kind seldom make a digit of the second. */
function decodeReplay(bytes: Buffer): string {
  const utf8 = decodeText(bytes);
  const countOf = (characters: RegExp): number => utf8.length - utf8.replace(characters, '').length;
  // A file may be cut in the middle of a character.
  return countOf(/[£-ÿƒ]+/g) >= countOf(/\ufffd+/g)
    ? utf8.replace(/\ufffd$/, '')
    : decodeText(bytes, 'windows-1252');
}

const header = String.raw`\dx\d-1_|^[ \t]{0,16}replay_(?:\dx\d)?`;

export const verse: GameFormat = {
  pattern: new RegExp(`(${header})([^]*?)(?=${header}|(?![^]))`, 'gm'),
  split: ([, start, data], budget) => [() => readReplay(start, data, budget)],
  // Files that were joined may differ in their spelling.
  decode: (bytes) =>
    bytes
      .toString('latin1')
      .split(new RegExp(`(?=${header})`, 'm'), mostGames + 2)
      .map((part) => decodeReplay(Buffer.from(part, 'latin1')))
      .join(''),
};
