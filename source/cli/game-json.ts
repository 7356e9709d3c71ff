import { formatCode } from '../engine/code';
import { formatBoard } from '../engine/notation/board';
import { type Recording, standingOf, statusOf } from '../engine/recording';

export function gameJson(recording: Recording): object {
  const { state, setup, ranked, abandoned } = recording;
  const { board, score, moves } = standingOf(recording);
  return {
    game: setup.game.id,
    status: statusOf(recording),
    board: formatBoard(board),
    score,
    moves,
    ranked,
    abandoned,
    daily: setup.daily,
    ...setup.game.details?.(state),
    code: formatCode(recording),
  };
}
