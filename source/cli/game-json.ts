import { standingOf } from '../games/index';
import { formatBoard } from '../engine/notation/board';
import { formatCode } from '../engine/code';
import { type Recording, statusOf } from '../engine/recording';
import { levelName } from '../games/speedslide/level';

export function gameJson(recording: Recording): object {
  const { state, setup, ranked, abandoned } = recording;
  const { board, score, moves } = standingOf(state);
  return {
    game: state.game,
    status: statusOf(recording),
    board: formatBoard(board),
    score,
    moves,
    ranked,
    abandoned,
    daily: setup.daily,
    ...(state.game === 'speedslide' && {
      level: levelName(state.level),
      target: state.level.target,
      max: state.level.max,
    }),
    code: formatCode(recording),
  };
}
