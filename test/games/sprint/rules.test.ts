import { expect, test } from 'vitest';
import { formatShape } from '../../../source/engine/board';
import { progressOf } from '../../../source/engine/challenge';
import { seedFrom } from '../../../source/engine/random';
import {
  freshSetup,
  playMoves,
  standingOf,
  startRecording,
  statusOf,
} from '../../../source/engine/recording';
import { playedMovesOf } from '../../../source/engine/timeline';
import { formatBoard } from '../../../source/notation/board';
import { parseMoves } from '../../../source/notation/moves';
import { newGame, play, solve, sprint } from '../../support/games';
import { run } from '../../support/program';

const example = () => newGame(sprint(3), 'a', '8 2 0/4 6 1/3 7 5');

test('R2U2LDLDRURDLULDRULURDLU solves its board in 24 moves', () => {
  const game = playMoves(example(), parseMoves('R2U2LDLDRURDLULDRULURDLU'));
  expect([statusOf(game), game.state.attempt.moves]).toEqual(['won', 24]);
  expect(play(game, 'R', 500)).toBe(game);
});

test('the clock reads zero until the first move, and its ticks share one entry of the log', () => {
  expect(play(example(), 5000, 'L', 5000).state.ms).toBe(0);
  expect(play(example(), 5000, 'R', 100, 950, 'R')).toMatchObject({ log: 'R1050R', state: { ms: 1050 } });
});

/** Solves each board of a run, with this wait after its first move. */
const solveAll = (game, ms) =>
  statusOf(game) === 'playing' ? solveAll(play(solve(game, ms), 'continue'), ms) : game;

test.each([
  ['4 relay', ['4x4', '3x3', '2x2']],
  ['3x2 marathon 4', ['3x2', '3x2', '3x2', '3x2']],
])('%s is one game on one clock, with a split for each board', (rules, shapes) => {
  const game = solveAll(newGame(sprint(rules)), 1000);
  const stages = playedMovesOf(game);
  expect(stages.map(([{ board }]) => formatShape(board))).toEqual(shapes);
  expect(new Set(stages.map(([{ board }]) => String(board.cells))).size).toBe(shapes.length);
  expect(standingOf(game)).toMatchObject({
    isWinner: true,
    score: 1000 * shapes.length,
    moves: stages.flat().length,
    stage: shapes.length - 1,
  });
  expect(standingOf(game).splits).toEqual(
    Object.fromEntries(shapes.map((_, index) => [index + 1, 1000 * (index + 1)])),
  );
  expect(progressOf(game)).toBe(stages.reduce((sum, [{ board }]) => sum + board.cells.length - 1, 0));
});

test('a run that is given up between two boards is lost', () => {
  expect(statusOf(play(solve(newGame(sprint('3 relay'))), 'abandon'))).toBe('lost');
});

test('no random deal is solved by one move, and a seed that dealt one still does', () => {
  let count = 0;
  const nextSeed = () => seedFrom(String(count++));
  const singles = Array.from({ length: 50 }, () => startRecording(freshSetup(sprint(2), nextSeed)));
  expect(count).toBeGreaterThan(50);
  const solves = [...singles, newGame(sprint('2 marathon 100'))].flatMap((game) =>
    playedMovesOf(solveAll(game, 10)),
  );
  expect(Math.min(...solves.map(({ length }) => length))).toBe(2);
  expect(formatBoard(standingOf(newGame(sprint(2), 'e')).board)).toBe('1 0/3 2');
});

test('rows have splits of their own, beside the fringes', () => {
  const game = play(newGame(sprint(3), 'a', '1 2 0/5 6 3/4 7 8'), 'U', 100, 'RR', 200, 'U', 400, 'LL');
  expect(standingOf(game)).toMatchObject({ splits: { 1: 700, 2: 700 }, rowSplits: { 1: 0, 2: 300, 3: 700 } });
});

test('--relay and --marathon deal on after --moves, and refuse what does not go together', () => {
  const state = run(['sprint', '--relay', '--board', '1 2 3/4 5 6/0 7 8', '--moves', 'L2', '--json']).json();
  expect(state).toMatchObject({
    status: 'playing',
    moves: 2,
    board: expect.stringMatching(/^\d \d\/\d \d$/),
  });
  expect(run(['replay', state.code, '--json']).json()).toEqual(state);
  for (const [flags, message] of [
    ['--relay --size 4x3', '--relay takes a square board'],
    ['--marathon 3 --relay', 'without --relay'],
    ['--marathon 1', 'from 2 to 100'],
  ])
    expect(run(`sprint ${flags} --json`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
});
