import { holdsGoal, reduce2048, start2048, type State2048 } from './2048/reducer';
import { modes, type Rules2048 } from './2048/rules';
import type { Action } from '../engine/action';
import type { Board } from '../engine/board';
import type { Attempt } from './sliding/attempt';
import { isSolved } from './sliding/tiles';
import type { Random } from '../engine/random';
import {
  reduceSpeedSlide,
  type SpeedSlideRules,
  type SpeedSlideState,
  startSpeedSlide,
} from './speedslide/reducer';
import { reduceSprint, type SprintRules, type SprintState, startSprint } from './sprint/reducer';

export type Rules = Rules2048 | SpeedSlideRules | SprintRules;
export type GameState = State2048 | SpeedSlideState | SprintState;
export type PuzzleState = SpeedSlideState | SprintState;
export type GameName = Rules['game'];

/** What every game can say about itself. Sprint's score is its time in milliseconds. */
export type Standing = {
  readonly board: Board;
  readonly score: number;
  readonly moves: number;
  readonly isOver: boolean;
  /** Whether the game counts as won, were it to end here. */
  readonly isWinner: boolean;
};

export function startGame(rules: Rules, seed: Random, board?: Board): GameState {
  switch (rules.game) {
    case '2048':
      return start2048(rules, seed, board);
    case 'speedslide':
      return startSpeedSlide(rules, seed);
    case 'sprint':
      return startSprint(rules, seed, board);
  }
}

/** Returns the very same state when the action changes nothing. */
export function reduceGame(state: GameState, action: Action): GameState {
  switch (state.game) {
    case '2048':
      return reduce2048(state, action);
    case 'speedslide':
      return reduceSpeedSlide(state, action);
    case 'sprint':
      return reduceSprint(state, action);
  }
}

export function standingOf(state: GameState): Standing {
  switch (state.game) {
    case '2048': {
      const { board, score, moves } = state.now;
      const isOver = state.phase !== 'playing' && state.phase !== 'choosing';
      return { board, score, moves, isOver, isWinner: holdsGoal(board, state.rules) };
    }
    case 'speedslide': {
      const { total, moves, phase } = state;
      return {
        board: state.level.attempt.board,
        score: total,
        moves,
        isOver: phase === 'over',
        isWinner: false,
      };
    }
    case 'sprint': {
      const { board, moves } = state.attempt;
      return { board, score: state.ms, moves, isOver: isSolved(board), isWinner: isSolved(board) };
    }
  }
}

export function attemptOf(state: PuzzleState): Attempt {
  return state.game === 'sprint' ? state.attempt : state.level.attempt;
}

export function canBeRanked(rules: Rules): boolean {
  if (rules.game === '2048') return modes[rules.mode].ranked;
  return rules.game === 'sprint' || !rules.debug;
}

/** Equal for two games exactly when their results can be compared. */
export function rulesKey(rules: Rules): string {
  switch (rules.game) {
    case '2048':
      return `2048-${rules.mode}-${rules.size}-${rules.twos}`;
    case 'speedslide':
      return rules.debug ? 'speedslide-debug' : 'speedslide';
    case 'sprint':
      return `sprint-${rules.size}`;
  }
}
