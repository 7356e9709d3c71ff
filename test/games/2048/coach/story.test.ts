import { expect, test } from 'vitest';
import { rowsOf } from '../../../../source/engine/board';
import { cornerPlayers } from '../../../../source/games/2048/coach/human/players';
import { lessonOf } from '../../../../source/games/2048/coach/review/lesson';
import { shiftTiles } from '../../../../source/games/2048/tiles';
import { boardFrom } from './boards';
import { check } from './claims';
import { asPlayer, legalMoves, players, playTurns, review, twos } from './players';

// Stories, sequels and lessons are held against the boards of the game, by rules written again here.

const corners = ({ cells }) => [0, 3, 12, 15].map((cell) => cells[cell]);
const isCornered = (board) => corners(board).includes(Math.max(...board.cells));
const touches = (board, tile, other) =>
  board.cells.some(
    (value, cell) =>
      value === tile &&
      [cell - 4, cell + 4, cell % 4 > 0 && cell - 1, cell % 4 < 3 && cell + 1].some(
        (next) => board.cells[next] === other,
      ),
  );
const edgeOf = (board, name) =>
  ({
    'top row': rowsOf(board)[0],
    'bottom row': rowsOf(board)[3],
    'left column': rowsOf(board).map((row) => row[0]),
    'right column': rowsOf(board).map((row) => row[3]),
  })[name];
const after = (board, move) => shiftTiles(board, move).board;

/** A corner player who slips now and then, so that games are short and turn in many ways. */
function careless(game) {
  const careful = asPlayer(cornerPlayers[game % cornerPlayers.length], `story ${game}`);
  return (position) =>
    (position.moves > 100 && position.moves % (7 + game) === 0 ? players.random : careful)(position);
}

const games = await Promise.all(
  [
    ...Array.from({ length: 14 }, (_, game) =>
      playTurns(game < 12 ? careless(game) : players.corner, `story/${game}`, 900),
    ),
    // A careful game that a new tile ruins.
    playTurns(asPlayer(cornerPlayers[1], 'luck9'), 'luck/9', 1100),
  ].map(async (turns) => ({ turns, ...(await review(turns)) })),
);

test('a story gives the figure and the move of the turning point, and names no other move', () => {
  const lost = games.filter(({ turningPoint }) => turningPoint);
  expect(new Set(lost.map(({ turningPoint }) => turningPoint.cause))).toEqual(new Set(['move', 'tile']));
  for (const { story, turningPoint, turns, curve, lesson, moments } of lost) {
    const { number, before, after, cause } = turningPoint;
    expect(story).toMatch(
      new RegExp(`^You had an? ${Math.round(100 * before)}% chance of 2048 until move ${number}, when `),
    );
    expect(new Set(story.match(/\b(Left|Right|Up|Down)\b/g)?.map(([letter]) => letter)).size).toBeLessThan(2);
    expect(story.match(/\b(Left|Right|Up|Down)\b/)?.[0][0] ?? turns[number - 1].played).toBe(
      turns[number - 1].played,
    );
    expect(after).toBeLessThan(before);
    expect(Math.max(0, ...curve.slice(number))).toBeLessThan(before);
    expect(moments[0]).toBe(turningPoint);
    expect(story.includes('when a new')).toBe(cause === 'tile');
    if (cause === 'tile') expect(lesson).toBeUndefined();
  }
});

test("a moment's reasons and what came of it are true of the game", () => {
  let spells = 0;
  for (const { turns, moments } of games)
    for (const { number, reason, sequel, better } of moments) {
      const { board, played } = turns[number - 1];
      if (better) {
        const order = [better.mistake.best, played];
        const whole = better.mistake.reason;
        expect([whole, check(whole, board, played, twos, order)?.isTrue]).toEqual([whole, true]);
        // The better move has its own reason beside this one.
        expect(whole).toContain(reason.slice(0, -1));
        expect(reason.match(/\b(Left|Right|Up|Down)\b/g)).toHaveLength(1);
        if (!better.reason.includes('only move'))
          expect([better.reason, check(better.reason, board, order[0], twos, order)?.isTrue]).toEqual([
            better.reason,
            true,
          ]);
      }
      const later = turns.slice(number).map((turn) => turn.board);
      const ending = /^Your game ended (there|one|\d+)/.exec(sequel);
      if (ending) expect({ there: 0, one: 1 }[ending[1]] ?? Number(ending[1])).toBe(later.length);
      const [, words, isToEnd, length] = /^(.*) for (your last )?(\d+) moves/.exec(sequel) ?? [];
      if (!words) continue;
      const [one, other] = (words.match(/\d+/g) ?? []).map(Number);
      const holds = (shown) =>
        words.includes('beside')
          ? touches(shown, one, other)
          : words.includes('apart')
            ? !touches(shown, one, other)
            : words.includes('corner')
              ? !corners(shown).includes(one)
              : shown.cells.filter((tile) => tile === 0).length <= 2;
      expect([sequel, later.slice(0, length).every(holds), later.length === Number(length)]).toEqual([
        sequel,
        true,
        Boolean(isToEnd),
      ]);
      spells++;
    }
  expect(spells).toBeGreaterThan(5);
});

test('a lesson is true of the board on which the mistake was made', () => {
  const seen = new Set();
  for (const { turns, moments } of games)
    for (const { mistake } of moments.flatMap(({ better }) => better ?? [])) {
      const { board, played } = mistake;
      const { text = '', topic } = lessonOf([], mistake) ?? {};
      const edge = /\w+ (row|column)/.exec(text)?.[0];
      const highest = Math.max(...board.cells);
      const isTrue = text.startsWith('Fill')
        ? edgeOf(after(board, played), edge).includes(0)
        : text.startsWith('Bring')
          ? !isCornered(board)
          : text.startsWith('With your big')
            ? edgeOf(board, edge).includes(highest) && /play (\w)/.exec(text)[1].toUpperCase() === played
            : text.startsWith('Keep your')
              ? isCornered(board) && legalMoves(board).some((move) => isCornered(after(board, move)))
              : text.includes('few cells') || text.includes('fills up')
                ? after(board, played).cells.filter((tile) => tile === 0).length <= 6
                : true;
      expect([text, String(board.cells), isTrue && text.length <= 70]).toEqual([
        text,
        String(board.cells),
        true,
      ]);
      expect(turns[mistake.number - 1].board).toBe(board);
      seen.add(topic);
    }
  expect(seen.size).toBeGreaterThan(4);
});

test('a stray move with the corner row full is not told to fill that row', async () => {
  const board = boardFrom('0 4 0 0/0 8 2 0/8 16 32 4/1024 512 128 64');
  const turns = [
    { board, played: 'U', after: boardFrom('8 4 2 4/1024 8 32 64/0 16 128 0/2 512 0 0'), step: 0 },
  ];
  expect((await review(turns)).lesson).toEqual({
    text: 'With your big tiles on the bottom row, play up only when you must.',
    topic: 'corner',
  });
});

test('a game of random keys teaches the corner', async () => {
  expect((await review(playTurns(players.random, 'newcomer', 1000))).lesson?.text).toMatch(/^Pick a corner/);
});
