import type { Action } from '../../engine/action';
import type { Board, Direction } from '../../engine/board';
import type { Random } from '../../engine/random';
import { emptyHistory, hasPast, type History, moveToRedo, positionBefore, remember } from './history';
import { advance, dealPosition, type Position, type Turn } from './position';
import { goalTile, type Rules2048, victoryTile } from './rules';
import { canMove } from './shift';

/** `choosing` is the pause at the goal tile. The last three end the game. */
type Phase = 'playing' | 'choosing' | 'stopped' | 'victory' | 'stuck';

export type State2048 = {
  readonly game: '2048';
  readonly rules: Rules2048;
  readonly now: Position;
  readonly history: History;
  readonly phase: Phase;
  /** The choice at the goal tile is offered only until the player has once gone on. */
  readonly wentOn: boolean;
  readonly turn?: Turn;
};

export function start2048(rules: Rules2048, seed: Random, board?: Board): State2048 {
  const now = board ? { board, random: seed, score: 0, moves: 0 } : dealPosition(rules, seed);
  return {
    game: '2048',
    rules,
    now,
    history: emptyHistory,
    phase: canMove(now.board) ? 'playing' : 'stuck',
    wentOn: holdsGoal(now.board, rules),
  };
}

export function reduce2048(state: State2048, action: Action): State2048 {
  switch (action.type) {
    case 'move': {
      const next = play(state, action.direction);
      // A blocked move must not use up the player's one undo.
      if (next === state) return state;
      return { ...next, history: remember(state.history, state.now, action.direction, state.rules) };
    }
    case 'undo': {
      const now = positionBefore(state.history, state.now, state.rules);
      return now ? { ...state, now, phase: 'playing', turn: undefined } : state;
    }
    case 'redo': {
      const direction = moveToRedo(state.history, state.now, state.rules);
      return direction ? play(state, direction) : state;
    }
    case 'continue':
      return state.phase === 'choosing' ? { ...state, phase: 'playing', wentOn: true } : state;
    case 'stop':
      return state.phase === 'choosing' ? { ...state, phase: 'stopped' } : state;
    default:
      return state;
  }
}

function play(state: State2048, direction: Direction): State2048 {
  const step = state.phase === 'playing' && advance(state.now, direction, state.rules.twos);
  return step
    ? { ...state, now: step.position, turn: step.turn, phase: phaseAfter(step.position, step.turn, state) }
    : state;
}

function phaseAfter({ board }: Position, { shift }: Turn, { rules, wentOn }: State2048): Phase {
  if (shift.merged.some((cell) => board[cell] === victoryTile(rules))) return 'victory';
  if (!canMove(board)) return 'stuck';
  return !wentOn && holdsGoal(board, rules) ? 'choosing' : 'playing';
}

export function holdsGoal(board: Board, rules: Rules2048): boolean {
  return board.some((value) => value >= goalTile(rules));
}

export function canUndo({ history, now }: State2048): boolean {
  return hasPast(history, now);
}
