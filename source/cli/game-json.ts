import { formatCode, parseCode } from '../engine/code';
import { formatBoard } from '../notation/board';
import { type Recording, standingOf, type Status, statusOf } from '../engine/recording';
import { games } from '../games';

export function gameJson(recording: Recording): object {
  const { state, setup, ranked, abandoned } = recording;
  const { status, score, moves } = resultJson(recording);
  const board = formatBoard(standingOf(recording).board);
  const rival = setup.rival && resultJson(parseCode(setup.rival, games));
  const common = { game: setup.game.id, status, board, score, moves, ranked, abandoned, daily: setup.daily };
  return { ...common, ...setup.game.details?.(state), rival, code: formatCode(recording) };
}

function resultJson(recording: Recording): { status: Status; score: number; moves: number; ms?: number } {
  const { score, points, moves, ms } = standingOf(recording);
  const status = statusOf(recording);
  return points === undefined ? { status, score, moves } : { status, score: points, moves, ms };
}
