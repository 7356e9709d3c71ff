import type { Action } from '../../engine/action';
import { type Board, type Direction, type Shape, square } from '../../engine/board';
import type { Standing } from '../../engine/game';
import { type MoveStack, noMoves, peek, pop, push } from '../../engine/move-stack';
import type { Random } from '../../engine/random';
import { emptyHistory, type History, recall, remember } from './history';
import { advance, canMove, dealPosition, highestTile, type Position, type Turn } from './tiles';

export const modeNames = ['standard', 'classic', 'practice'] as const;
export type ModeName = (typeof modeNames)[number];

type Mode = {
  readonly twos: number;
  readonly undo: 'none' | 'once' | 'unlimited';
  /** Whether twice the goal tile ends the game. */
  readonly hasVictory: boolean;
  readonly ranked: boolean;
};

export const modes: Record<ModeName, Mode> = {
  standard: { twos: 60, undo: 'once', hasVictory: true, ranked: true },
  classic: { twos: 90, undo: 'none', hasVictory: false, ranked: true },
  practice: { twos: 90, undo: 'unlimited', hasVictory: false, ranked: false },
};

export type Rules = {
  readonly mode: ModeName;
  readonly size: Shape;
  /** The percentage of new tiles that are twos. */
  readonly twos: number;
};

/** A new highest tile, and the move that made it. */
export type Milestone = { readonly tile: number; readonly move: number };

export type State = {
  readonly rules: Rules;
  readonly now: Position;
  readonly history: History;
  /** The moves that redo can bring back. */
  readonly undone: MoveStack;
  /** `choosing` is the pause at the goal tile. The last three end the game. */
  readonly phase: 'playing' | 'choosing' | 'stopped' | 'victory' | 'stuck';
  /** The choice at the goal tile is offered only until the player has once gone on. */
  readonly wentOn: boolean;
  readonly milestones: readonly Milestone[];
  readonly turn?: Turn;
};

export function rulesFor(mode: ModeName, size = square(4), twos = modes[mode].twos): Rules {
  return { mode, size, twos };
}

export function goalTile({ columns, rows }: Shape): number {
  const cells = columns * rows;
  return cells >= 16 ? 2048 : cells >= 12 ? 512 : cells >= 9 ? 256 : cells >= 8 ? 128 : cells >= 6 ? 32 : 16;
}

export function victoryTile({ mode, size }: Rules): number {
  return modes[mode].hasVictory ? goalTile(size) * 2 : Infinity;
}

export function holdsGoal(board: Board): boolean {
  return highestTile(board) >= goalTile(board);
}

export function start(rules: Rules, seed: Random, board?: Board): State {
  const now = board
    ? { board, random: seed, score: 0, moves: 0 }
    : dealPosition(rules.size, rules.twos, seed);
  const phase = canMove(now.board) ? 'playing' : 'stuck';
  return {
    rules,
    now,
    history: emptyHistory,
    undone: noMoves,
    phase,
    wentOn: holdsGoal(now.board),
    milestones: [],
  };
}

export function reduce(state: State, action: Action): State {
  switch (action.type) {
    case 'move':
      return play(state, action.direction, noMoves);
    case 'undo':
      return undo(state);
    case 'redo': {
      const direction = peek(state.undone);
      return direction ? play(state, direction, pop(state.undone)) : state;
    }
    case 'continue':
      return state.phase === 'choosing' ? { ...state, phase: 'playing', wentOn: true } : state;
    case 'stop':
      return state.phase === 'choosing' ? { ...state, phase: 'stopped' } : state;
    default:
      return state;
  }
}

function play(state: State, direction: Direction, undone: MoveStack): State {
  const { rules, now } = state;
  const next = state.phase === 'playing' && advance(now, direction, rules.twos);
  if (!next) return state;
  const { undo } = modes[rules.mode];
  const earlier = undo === 'unlimited' ? state.history : emptyHistory;
  const history = undo === 'none' ? earlier : remember(earlier, { from: now, direction });
  const { position, turn } = next;
  const tile = highestTile(position.board);
  const milestones =
    tile > highestTile(now.board) ? [...state.milestones, { tile, move: position.moves }] : state.milestones;
  return {
    ...state,
    now: position,
    turn,
    history,
    undone,
    milestones,
    phase: phaseAfter(position, turn, state),
  };
}

function undo(state: State): State {
  const recalled = recall(state.history, state.rules.twos);
  if (!recalled) return state;
  const [{ from, direction }, history] = recalled;
  const undone = modes[state.rules.mode].undo === 'unlimited' ? push(state.undone, direction) : noMoves;
  const milestones = state.milestones.filter(({ move }) => move <= from.moves);
  return { ...state, now: from, history, undone, milestones, phase: 'playing', turn: undefined };
}

function phaseAfter({ board }: Position, { shift }: Turn, { rules, wentOn }: State): State['phase'] {
  if (shift.merged.some((cell) => board.cells[cell] === victoryTile(rules))) return 'victory';
  if (!canMove(board)) return 'stuck';
  return !wentOn && holdsGoal(board) ? 'choosing' : 'playing';
}

export function canUndo({ history }: State): boolean {
  return history.recent.length > 0;
}

export function standing({ now: { board, score, moves }, turn, phase }: State): Standing {
  return {
    board,
    score,
    moves,
    lastMove: turn?.direction,
    phase: phase === 'playing' ? phase : phase === 'choosing' ? 'waiting' : 'over',
    isWinner: holdsGoal(board),
    reached: highestTile(board),
  };
}
