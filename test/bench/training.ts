import { boardOf, type Direction, directions, square } from '../../source/engine/board';
import { answersOf, type MoveExercise } from '../../source/engine/exercise';
import { meanOf } from '../../source/engine/scores';
import { nextTile } from '../../source/games/2048/coach/human/chances';
import { Simulation } from '../../source/games/2048/coach/human/simulation';
import { exercises } from '../../source/games/2048/coach/training';
import { shiftTiles } from '../../source/games/2048/tiles';
import { playTo } from '../games/2048/coach/players';
import { printRow, seeds, timed } from './coach-2048';
import { heldOutPlayers } from './held-out-players';

export function benchTraining({ full }: { full: boolean }): void {
  console.log(
    'New exercises, played out by a simulated player that did not choose them. Target: it agrees with 90%',
  );
  printRow('twos', 'exercises', 'agrees', 'mean gap', 'ms a set');
  for (const twos of [90, 60]) {
    const game = new Simulation('training', twos);
    const samples = [
      {
        board: boardOf(square(4), [1024, ...Array<number>(15).fill(0)]),
        flags: { difficulty: String(twos) },
      },
    ];
    const sets = seeds(full ? 20 : 2).map((seed) =>
      timed(() => exercises({ seed, count: 8, skills: {}, samples })),
    );
    const gaps = sets
      .flatMap(([set]) => set.filter(({ kind }) => kind === 'move'))
      .map((exercise) => gapOf(exercise, game, full ? 200 : 100));
    const agreed = gaps.filter((gap) => gap > 0).length;
    printRow(
      twos,
      gaps.length,
      `${((100 * agreed) / gaps.length).toFixed(0)}%`,
      (100 * meanOf(gaps)!).toFixed(0),
      meanOf(sets.map(([, ms]) => ms))!.toFixed(0),
    );
  }
}

/** How much oftener the best of the answers makes the next tile than the best of the other moves. */
function gapOf(exercise: MoveExercise, game: Simulation, playOuts: number): number {
  const chanceOf = (move: Direction): number => {
    const wins = Array.from({ length: playOuts }, () => {
      game.board = shiftTiles(exercise.board, move).board;
      return Number(playTo(game, nextTile(exercise.board), heldOutPlayers.loose));
    });
    return meanOf(wins)!;
  };
  const answers = answersOf(exercise);
  const others = directions.filter((move) => exercise.verdicts[move] && !answers.includes(move));
  return Math.max(...answers.map(chanceOf)) - Math.max(...others.map(chanceOf));
}
