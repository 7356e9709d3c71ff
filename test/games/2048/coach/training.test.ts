import { expect, test } from 'vitest';
import { answersOf } from '../../../../source/engine/exercise';
import { seedFrom } from '../../../../source/engine/random';
import { playMoves, startRecording } from '../../../../source/engine/recording';
import { variantFor } from '../../../../source/engine/training';
import { games } from '../../../../source/games';
import { humanChances } from '../../../../source/games/2048/coach/human/chances';
import { cornerPlayers } from '../../../../source/games/2048/coach/human/players';
import { keyOf } from '../../../../source/games/2048/coach/late-game/endgames';
import { isCornered } from '../../../../source/games/2048/coach/reasons/outcome';
import { exercises } from '../../../../source/games/2048/coach/training';
import { drills } from '../../../../source/games/2048/drills';
import { habits } from '../../../../source/games/2048/habits';
import { highestTile, shiftTiles } from '../../../../source/games/2048/tiles';
import { boardFrom } from './boards';
import { asPlayer, legalMoves, playTurns, review } from './players';

const wish = { seed: 'a', count: 8, skills: {}, samples: [] };
const sample = (board, difficulty = '90') => [{ board: boardFrom(board), flags: { difficulty } }];
const first = exercises(wish);
const weak = exercises({
  ...wish,
  seed: 'd',
  skills: { pairs: 0.2, corner: 0.9 },
  samples: sample('0 0 0 2/0 0 4 8/0 2 16 128/0 4 32 1024'),
});

test('a player without games starts from the six habits, and two tasks to play out', () => {
  expect(first.map(({ topic }) => topic).slice(0, 6)).toEqual(habits.map(({ id }) => id));
  expect(first.map(({ kind }) => kind).slice(5)).toEqual(['move', 'playout', 'playout']);
});

test('the same wish gives the same exercises, and another seed gives others', () => {
  const short = { ...wish, topic: 'way-out', count: 3 };
  const made = exercises(short);
  expect(made.map(({ topic }) => topic)).toEqual(Array(3).fill('way-out'));
  expect(exercises(short)).toEqual(made);
  expect(new Set([...made, ...exercises({ ...short, seed: 'b' })].map(keyOf)).size).toBe(6);
});

test("most are on the weakest habit, in the player's corner and at their odds", () => {
  const moves = weak.filter(({ kind }) => kind === 'move');
  expect(moves.filter(({ topic }) => topic === 'pairs').length).toBeGreaterThan(3);
  const cornered = moves.filter(({ board }) => isCornered(board));
  expect(cornered.length).toBeGreaterThan(3);
  for (const { board, flags } of cornered)
    expect([board.cells[15], flags.difficulty]).toEqual([highestTile(board), '90']);
});

test('right answers are 15 points ahead, and a wrong one has a reason, a line that follows, and no word of the answer', () => {
  for (const exercise of [...first, ...weak].filter(({ kind }) => kind === 'move')) {
    const { board, verdicts, flags } = exercise;
    const chances = Object.fromEntries(
      humanChances(board, Number(flags.difficulty)).map(({ move, chance }) => [move, chance]),
    );
    const answers = answersOf(exercise);
    const wrong = legalMoves(board).filter((move) => !answers.includes(move));
    expect(
      Math.min(...answers.map((move) => chances[move])) - Math.max(...wrong.map((move) => chances[move])),
    ).toBeGreaterThanOrEqual(0.15);
    for (const move of wrong) {
      const { text, follows } = verdicts[move];
      expect(text.match(/\b(Left|Right|Up|Down)\b/g).map(([letter]) => letter)).toEqual([move]);
      const start = startRecording({
        ...variantFor(exercise, games),
        board,
        seed: seedFrom(follows.seed),
        fair: false,
      });
      expect([follows.moves[0], playMoves(start, follows.moves).state.now.moves]).toEqual([
        move,
        follows.moves.length,
      ]);
    }
  }
});

test('a task to play out is not done in one move, and from 4096 on it is the block', () => {
  const late = exercises({ ...wish, samples: sample('8192 512 8 2/4 2 0 0/0 0 0 0/0 0 0 0') });
  const playouts = [...first, ...weak, ...late].filter(({ kind }) => kind === 'playout');
  expect(new Set(playouts.map(({ goal }) => goal))).toEqual(new Set(Object.keys(drills)));
  for (const { goal, board } of playouts)
    for (const next of [board, ...legalMoves(board).map((move) => shiftTiles(board, move).board)])
      expect(drills[goal].isDone(next)).toBe(false);
});

test.each([
  ['free', '512 2 128 8/4 2 0 0/0 0 0 0/0 0 0 0', '512 128 8 0/4 4 0 0/0 0 0 0/0 0 0 0'],
  ['corner', '2 512 8 0/0 0 0 0/0 0 0 0/0 0 0 0', '0 0 0 0/0 0 0 0/0 0 0 8/0 0 2 512'],
  ['chain', '1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0', '2048 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0'],
  ['block', '4096 2048 512 256/128 4 0 0/0 0 0 0/0 0 0 0', '0 0 128 4096/0 4 256 2048/0 0 0 512/0 0 0 0'],
])('the drill %s is not done on %s, and is on %s', (id, before, after) => {
  expect([before, after].map((text) => drills[id].isDone(boardFrom(text)))).toEqual([false, true]);
});

test('a review finds the turning point as an exercise, and what its habit cost', async () => {
  const careful = asPlayer(cornerPlayers[0], 'slip');
  const turns = playTurns((now) => (now.moves === 620 ? 'D' : careful(now)), 'slip/8', 2000);
  const { exercise, costs, sample: shown } = (await review(turns)).findings;
  expect(exercise).toMatchObject({ source: 'own', topic: 'corner', board: turns[620].board });
  expect(answersOf(exercise)).not.toContain('D');
  expect(costs.corner).toBeGreaterThan(15);
  expect(highestTile(shown.board)).toBe(1024);
});
