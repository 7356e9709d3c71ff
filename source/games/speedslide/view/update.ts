import type { Command } from '../../../engine/action';
import type { Direction } from '../../../engine/board';
import { quote } from '../../../engine/input-error';
import { movesOf } from '../../../engine/move-stack';
import type { Press } from '../../../ui/input';
import { act, type PlayEvent, refuse, startCoach } from '../../../ui/play/model';
import { leave } from '../../../ui/scene';
import { reversed } from '../../sliding/tiles';
import { editTyped, pressPuzzleKey, type Puzzle, updatePuzzle } from '../../sliding/view/play';
import type { Level } from '../level';
import { hasJustClearedAll, type Rules, type State } from '../rules';

/** An animation that runs by itself, and that any key skips. */
export type Interlude = 'title' | 'card' | 'shuffle' | 'solved' | 'finale' | 'count-up';

export type PlaySpeedSlide = Puzzle<Rules, State> & {
  readonly isAnimated: boolean;
  /** The first is running. */
  readonly interludes: readonly Interlude[];
};

/** The coach never does worse than to undo the moves and the shuffle. */
function wayBack({ shuffle, attempt }: Level): Direction[] {
  return reversed([...shuffle, ...movesOf(attempt.trail)]);
}

/** A level that is resumed in the middle needs no introduction. */
export function startRun(puzzle: Puzzle<Rules, State>, isAnimated: boolean): PlaySpeedSlide {
  const { phase, level, cleared } = puzzle.recording.state;
  const isFresh = isAnimated && phase === 'playing' && level.attempt.moves === 0;
  const opening: Interlude[] = cleared.length === 0 ? ['title', 'card', 'shuffle'] : ['card', 'shuffle'];
  const interludes = isFresh ? opening : [];
  return { ...puzzle, isAnimated, interludes, slidesLines: false, way: wayBack(level) };
}

export function update(model: PlaySpeedSlide, event: PlayEvent): PlaySpeedSlide {
  if (model.interludes.length > 0 && event.type === 'key') return { ...model, interludes: [] };
  if (event.type === 'tick') return { ...model, interludes: model.interludes.slice(1) };

  const next = updatePuzzle(model, event, pressKey);
  const { state } = next.recording;
  if (state.phase === model.recording.state.phase) return next;
  const interludes: Record<State['phase'], Interlude[]> = {
    playing: ['card', 'shuffle'],
    summary: hasJustClearedAll(state) ? ['solved', 'finale', 'count-up'] : ['solved', 'count-up'],
    over: [],
  };
  return {
    ...next,
    before: state.phase === 'summary' ? next.before : undefined,
    coaching: undefined,
    advice: undefined,
    way: wayBack(state.level),
    interludes: model.isAnimated ? interludes[state.phase] : [],
  };
}

function pressKey(model: PlaySpeedSlide, key: Press): PlaySpeedSlide | undefined {
  const { phase } = model.recording.state;
  if (phase === 'over') return undefined;
  if (phase === 'summary')
    return ['enter', ' ', 'c'].includes(key.name) ? act(model, { type: 'continue' }) : undefined;
  if (model.typed?.startsWith('/')) {
    if (key.name === 'enter')
      return runCommand({ ...model, typed: undefined }, model.typed.trim().toLowerCase());
    return key.name === 'escape' ? { ...model, typed: undefined } : editTyped(model, key);
  }
  if (key.text?.startsWith('/')) return editTyped({ ...model, typed: undefined, coaching: undefined }, key);
  return pressPuzzleKey(model, key);
}

const debugCommands: Partial<Record<string, Command>> = {
  '/pass-b': 'pass-below',
  '/pass-a': 'pass-above',
  '/fail': 'stop',
};

function runCommand(model: PlaySpeedSlide, command: string): PlaySpeedSlide {
  if (command === '/quit') return leave(model, { scene: 'menu' });
  if (command === '/surrender') return act(model, { type: 'stop' });
  if (command === '/give-up?' || command === '/give-up') return startCoach(model, 'solution');
  const type = debugCommands[command];
  if (!type)
    return refuse(model, `Unknown command ${quote(command, 16)} · try /quit, /surrender or /give-up?`);
  return model.recording.state.debug
    ? act(model, { type })
    : refuse(model, `${command} needs a run with --debug.`);
}
