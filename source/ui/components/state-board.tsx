import type { ReactElement } from 'react';
import type { Direction } from '../../engine/board';
import { type GameState, standingOf } from '../../games/index';
import type { Geometry } from '../look/geometry';
import { Board2048 } from '../../games/2048/view/board';
import { PuzzleBoard } from '../../games/sliding/view/board';

type Props = {
  readonly state: GameState;
  /** The state one move earlier, to animate from. */
  readonly before?: GameState;
  readonly geometry: Geometry;
  readonly pointer?: Direction;
};

/** The board of any game, to look at. */
export function StateBoard({ state, before, ...rest }: Props): ReactElement {
  const { board, moves } = standingOf(state);
  const earlier = before && standingOf(before);
  const hasMoved = earlier !== undefined && earlier.moves < moves;
  if (state.game === '2048')
    return <Board2048 {...rest} board={board} turn={state.turn} isAnimated={hasMoved} />;
  return (
    <PuzzleBoard
      {...rest}
      board={board}
      before={hasMoved ? earlier.board : undefined}
      colouring={state.game === 'sprint' ? 'fringe' : 'home'}
      hidden={state.game === 'speedslide' ? state.level.hidden : undefined}
    />
  );
}
