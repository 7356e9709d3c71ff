import { solvePuzzle } from '../../source/games/sliding/coach/solve';
import { rules2048 } from '../../source/games/2048/rules';
import { move } from '../../source/engine/action';
import { directions } from '../../source/engine/board';
import { standingOf } from '../../source/games/index';
import { parseBoard } from '../../source/engine/notation/read-boards';
import { reversed } from '../../source/games/sliding/attempt';
import { isSolved, movableTiles, slideTile } from '../../source/games/sliding/tiles';
import { draw, seedFrom } from '../../source/engine/random';
import { playMoves, record, startRecording, statusOf } from '../../source/engine/recording';

export const standard = rules2048('standard');
export const classic = rules2048('classic');
export const practice = rules2048('practice');
export const speedslide = { game: 'speedslide', debug: false } as const;
export const sprint = (size = 4) => ({ game: 'sprint', size }) as const;

export function newGame(rules, seed = 'test', board?: string) {
  const cells =
    board === undefined ? undefined : parseBoard(board, rules.game === '2048' ? '2048' : 'puzzle');
  return startRecording({ rules, seed: seedFrom(seed), board: cells, fair: true });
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
  while (statusOf(game) === 'playing' && standingOf(game.state).moves < most)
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
  return play(recording, reversed(shuffle + attempt.trail).join(''));
}

function solutionOf(board) {
  let polls = 0;
  return solvePuzzle(board, { spent: () => polls++ / 50 }).moves.join('');
}

export function solveSprint(recording, ms) {
  const moves = solutionOf(recording.state.attempt.board);
  return play(recording, moves[0], ms, moves.slice(1));
}
