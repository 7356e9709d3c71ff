import type { Action, GivenTile } from '../../engine/action';
import { type Board, type Direction, type Shape, square } from '../../engine/board';
import type { Splits, Standing } from '../../engine/game';
import { type MoveStack, noMoves, peek, pop, push } from '../../engine/move-stack';
import type { Random } from '../../engine/random';
import { emptyHistory, type History, recall, remember } from './history';
import { advance, canMove, dealPosition, highestTile, type Position, type Turn } from './tiles';

export const modeNames = ['standard', 'classic', 'practice', 'race'] as const;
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
  race: { twos: 90, undo: 'none', hasVictory: false, ranked: true },
};

export type Rules = {
  readonly mode: ModeName;
  readonly size: Shape;
  /** The percentage of new tiles that are twos. */
  readonly twos: number;
  /** The tile that ends a race. Only a race has one. */
  readonly goal?: number;
};

/** A new highest tile, with the move that made it and the time then. */
export type Milestone = { readonly tile: number; readonly move: number; readonly ms: number };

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
  /** Undo does not turn it back. It stays 0 in a game that was played without a clock. */
  readonly ms: number;
  readonly milestones: readonly Milestone[];
  readonly turn?: Turn;
};

export function rulesFor(mode: ModeName, size = square(4), twos = modes[mode].twos): Rules {
  return mode === 'race' ? { mode, size, twos, goal: goalTile(size) } : { mode, size, twos };
}

export function goalTile({ columns, rows }: Shape): number {
  const cells = columns * rows;
  return cells >= 16 ? 2048 : cells >= 12 ? 512 : cells >= 9 ? 256 : cells >= 8 ? 128 : cells >= 6 ? 32 : 16;
}

/** The tile that ends the game, won. */
export function victoryTile({ mode, size, goal }: Rules): number {
  return goal ?? (modes[mode].hasVictory ? goalTile(size) * 2 : Infinity);
}

export function holdsGoal(board: Board): boolean {
  return highestTile(board) >= goalTile(board);
}

export function start(rules: Rules, seed: Random, board?: Board): State {
  const now = board
    ? { board, random: seed, score: 0, moves: 0 }
    : dealPosition(rules.size, rules.twos, seed);
  const phase =
    highestTile(now.board) >= (rules.goal ?? Infinity) ? 'victory' : canMove(now.board) ? 'playing' : 'stuck';
  // A race has no choice to make on the way.
  const wentOn = rules.goal !== undefined || holdsGoal(now.board);
  return { rules, now, history: emptyHistory, undone: noMoves, phase, wentOn, ms: 0, milestones: [] };
}

export function reduce(state: State, action: Action): State {
  switch (action.type) {
    case 'move':
      // Undo and redo play moves again from the stream, which holds no given tile.
      if (action.tile !== undefined && modes[state.rules.mode].undo !== 'none') return state;
      return play(state, action.direction, noMoves, action.tile);
    case 'wait':
      return isClockRunning(state) && action.ms > 0 ? { ...state, ms: state.ms + action.ms } : state;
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

function play(state: State, direction: Direction, undone: MoveStack, given?: GivenTile): State {
  const { rules, now } = state;
  const next = state.phase === 'playing' && advance(now, direction, rules.twos, given);
  if (!next) return state;
  const { undo } = modes[rules.mode];
  const earlier = undo === 'unlimited' ? state.history : emptyHistory;
  const history = undo === 'none' ? earlier : remember(earlier, { from: now, direction });
  const { position, turn } = next;
  const tile = highestTile(position.board);
  const milestones =
    tile > highestTile(now.board)
      ? [...state.milestones, { tile, move: position.moves, ms: state.ms }]
      : state.milestones;
  const phase = phaseAfter(position, turn, state);
  return { ...state, now: position, turn, history, undone, milestones, phase };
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

export function isClockRunning({ phase, now }: State): boolean {
  return phase === 'playing' && now.moves > 0;
}

export function splitsOf({ ms, milestones }: State): Splits {
  return Object.fromEntries(milestones.flatMap((made) => (ms > 0 ? [[made.tile, made.ms]] : [])));
}

export function canUndo({ history }: State): boolean {
  return history.recent.length > 0;
}

export function standing(state: State): Standing {
  const { now, turn, phase, rules, ms } = state;
  const { board, score, moves } = now;
  const isRace = rules.goal !== undefined;
  return {
    board,
    score: isRace ? ms : score,
    points: isRace ? score : undefined,
    moves,
    ms,
    splits: splitsOf(state),
    lastMove: turn?.direction,
    phase: phase === 'playing' ? phase : phase === 'choosing' ? 'waiting' : 'over',
    isWinner: isRace ? phase === 'victory' : holdsGoal(board),
    reached: highestTile(board),
  };
}
