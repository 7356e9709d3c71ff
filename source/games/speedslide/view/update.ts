import type { Command } from '../../../engine/action';
import { quote } from '../../../engine/input-error';
import { movesOf } from '../../../engine/move-stack';
import type { Press } from '../../../ui/input';
import { act, type PlayEvent, refuse, startCoach } from '../../../ui/play/model';
import { leave } from '../../../ui/scene';
import { reversed } from '../../sliding/tiles';
import { editTyped, pressPuzzleKey, type Puzzle, updatePuzzle } from '../../sliding/view/play';
import { hasJustClearedAll, type Rules, type State } from '../rules';

/** An animation that runs by itself, and that any key skips. */
type Interlude = 'title' | 'card' | 'shuffle' | 'solved' | 'finale' | 'count-up';

export type PlaySpeedSlide = Puzzle<Rules, State> & {
  readonly isAnimated: boolean;
  /** The first is running. */
  readonly interludes: readonly Interlude[];
};

function interludesOf({ recording: { state }, before }: Puzzle<Rules, State>): Interlude[] {
  // A summary or a level that is resumed needs no introduction.
  if (state.phase === 'summary' && before)
    return hasJustClearedAll(state) ? ['solved', 'finale', 'count-up'] : ['solved', 'count-up'];
  if (state.phase !== 'playing' || state.level.attempt.moves > 0) return [];
  return state.cleared.length === 0 ? ['title', 'card', 'shuffle'] : ['card', 'shuffle'];
}

export function startPhase(model: Omit<PlaySpeedSlide, 'interludes'>): PlaySpeedSlide {
  const { phase, level } = model.recording.state;
  return {
    ...model,
    before: phase === 'summary' ? model.before : undefined,
    coaching: undefined,
    advice: undefined,
    // The coach never does worse than to undo the moves and the shuffle.
    way: reversed([...level.shuffle, ...movesOf(level.attempt.trail)]),
    interludes: model.isAnimated ? interludesOf(model) : [],
  };
}

export function update(model: PlaySpeedSlide, event: PlayEvent): PlaySpeedSlide {
  if (model.interludes.length > 0 && event.type === 'key') return { ...model, interludes: [] };
  if (event.type === 'tick') return { ...model, interludes: model.interludes.slice(1) };
  const next = updatePuzzle(model, event, pressKey);
  return next.recording.state.phase === model.recording.state.phase ? next : startPhase(next);
}

function pressKey(model: PlaySpeedSlide, key: Press): PlaySpeedSlide | undefined {
  const { phase } = model.recording.state;
  if (phase === 'over') return undefined;
  if (phase === 'summary')
    return ['enter', ' ', 'c'].includes(key.name) ? act(model, { type: 'continue' }) : undefined;
  const cleared = { ...model, typed: undefined };
  if (model.typed?.startsWith('/')) {
    if (key.name === 'enter') return runCommand(cleared, model.typed.trim().toLowerCase());
    return key.name === 'escape' ? cleared : editTyped(model, key);
  }
  if (key.text?.startsWith('/')) return editTyped({ ...cleared, coaching: undefined }, key);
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
  if (!model.recording.state.debug) return refuse(model, `${command} needs a run with --debug.`);
  return act(model, { type });
}
