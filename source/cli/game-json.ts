import { formatCode, parseCode } from '../engine/code';
import { formatBoard } from '../notation/board';
import { type Recording, standingOf, type Status, statusOf } from '../engine/recording';
import { games } from '../games';

export function gameJson(recording: Recording): object {
  const { state, setup, ranked, abandoned } = recording;
  const { status, score, moves } = resultJson(recording);
  return {
    game: setup.game.id,
    status,
    board: formatBoard(standingOf(recording).board),
    score,
    moves,
    ranked,
    abandoned,
    daily: setup.daily,
    ...setup.game.details?.(state),
    rival: setup.rival && resultJson(parseCode(setup.rival, games)),
    code: formatCode(recording),
  };
}

function resultJson(recording: Recording): { status: Status; score: number; moves: number; ms?: number } {
  const { score, points, moves, ms } = standingOf(recording);
  return {
    status: statusOf(recording),
    score: points ?? score,
    moves,
    ms: points === undefined ? undefined : ms,
  };
}
