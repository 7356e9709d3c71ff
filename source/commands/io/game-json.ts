import { standingOf } from '../../game/games';
import { formatBoard } from '../../game/notation/board';
import { formatCode } from '../../game/record/code';
import { type Recording, statusOf } from '../../game/record/recording';
import { levelName } from '../../game/speedslide/level';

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
