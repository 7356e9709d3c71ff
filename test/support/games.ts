import { move } from '../../source/engine/action';
import { boardOf, directions, square } from '../../source/engine/board';
import { movesOf } from '../../source/engine/move-stack';
import { draw, seedFrom } from '../../source/engine/random';
import { playMoves, record, standingOf, startRecording, statusOf } from '../../source/engine/recording';
import { parseVariant } from '../../source/engine/scores';
import { games } from '../../source/games';
import { solvePuzzle } from '../../source/games/sliding/coach/solve';
import { isSolved, movableTiles, reversed, slideTile } from '../../source/games/sliding/tiles';

/** A game with its rules, from text such as "2048 classic 3x4". */
export const variant = (text) => parseVariant(text, games);

export const standard = variant('2048 standard');
export const classic = variant('2048 classic');
export const practice = variant('2048 practice');
export const speedslide = variant('speedslide');
export const sprint = (size: number | string = 4) => variant(`sprint ${size}`);

/** A board in the plain notation, unchecked. */
export function boardFrom(text) {
  const rows = text.split('/').map((row) => row.split(' ').map(Number));
  return boardOf({ columns: rows[0].length, rows: rows.length }, rows.flat());
}

export const shapeFrom = (size) =>
  typeof size === 'number' ? square(size) : { columns: parseInt(size), rows: Number(size.split('x')[1]) };

export function newGame({ game, rules }, seed = 'test', board?: string) {
  return startRecording({ game, rules, seed: seedFrom(seed), board: board && boardFrom(board), fair: true });
}

/** Letters are moves, numbers are waits, and other words are commands. */
export function play(recording, ...steps) {
  return steps
    .flatMap((step) => {
      if (typeof step === 'number') return [{ type: 'wait', ms: step }];
      return /^[LRUD]*$/.test(step) ? [...step].map(move) : [{ type: step }];
    })
    .reduce(record, recording);
}

/** A seeded source of whole numbers below a limit. */
export function dice(seed) {
  let random = seedFrom(seed);
  return (sides) => {
    const [value, next] = draw(random, (roll) => roll(sides));
    random = next;
    return value;
  };
}

export function playRandomly(recording, seed = 'moves', most = Infinity) {
  const roll = dice(seed);
  let game = recording;
  while (statusOf(game) === 'playing' && standingOf(game).moves < most)
    game = playMoves(game, [directions[roll(4)]]);
  return game;
}

/** Makes moves in a SpeedSlide level, there and back, without solving it. */
export function dawdle(recording, moves) {
  const { board } = recording.state.level.attempt;
  const { direction } = movableTiles(board).find((each) => !isSolved(slideTile(board, each.direction)));
  return play(
    recording,
    ...Array.from({ length: moves }, (_, index) => (index % 2 === 0 ? direction : 'undo')),
  );
}

/** Solves a SpeedSlide level by going back along the shuffle. */
export function solveLevel(recording) {
  const { shuffle, attempt } = recording.state.level;
  return play(recording, reversed([...shuffle, ...movesOf(attempt.trail)]).join(''));
}

/** Solves a game of one puzzle, with a wait after the first move. */
export function solve(recording, ms = 0) {
  let polls = 0;
  const moves = solvePuzzle(standingOf(recording).board, { spent: () => polls++ / 50 }).moves.join('');
  return play(recording, moves[0], ms, moves.slice(1));
}
