import { type Direction, directionsIn } from '../../engine/board';
import { advance, type Position } from './position';
import { modes, type Rules2048 } from './rules';

/**
 * The way back. Only now and then is a whole position kept, and those between are played again,
 * so that unlimited undo costs a few bytes a move.
 */
export type History = {
  readonly checkpoints: readonly Position[];
  /** The moves since the first checkpoint, including those that redo can bring back. */
  readonly line: string;
};

export const emptyHistory: History = { checkpoints: [], line: '' };

const checkpointEvery = 128;

export function remember(history: History, from: Position, direction: Direction, rules: Rules2048): History {
  switch (modes[rules.mode].undo) {
    case 'none':
      return history;
    case 'once':
      return { checkpoints: [from], line: direction };
    case 'unlimited': {
      const { checkpoints, line } = withoutRedo(history, from);
      return {
        checkpoints: from.moves % checkpointEvery === 0 ? [...checkpoints, from] : checkpoints,
        line: line + direction,
      };
    }
  }
}

function withoutRedo(history: History, { moves }: Position): History {
  if (history.line.length === moves) return history;
  return {
    checkpoints: history.checkpoints.filter((checkpoint) => checkpoint.moves < moves),
    line: history.line.slice(0, moves),
  };
}

export function hasPast({ checkpoints }: History, now: Position): boolean {
  return checkpoints.length > 0 && checkpoints[0].moves < now.moves;
}

export function positionBefore(
  { checkpoints, line }: History,
  now: Position,
  rules: Rules2048,
): Position | undefined {
  const checkpoint = checkpoints.findLast(({ moves }) => moves < now.moves);
  if (!checkpoint) return undefined;
  const origin = checkpoints[0].moves;
  return directionsIn(line.slice(checkpoint.moves - origin, now.moves - 1 - origin)).reduce(
    (position, direction) => advance(position, direction, rules.twos)?.position ?? position,
    checkpoint,
  );
}

export function moveToRedo({ line }: History, now: Position, rules: Rules2048): Direction | undefined {
  return modes[rules.mode].undo === 'unlimited' ? directionsIn(line.charAt(now.moves)).at(0) : undefined;
}
