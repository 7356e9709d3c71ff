import { move } from '../../../engine/action';
import { directionNames } from '../../../engine/board';
import type { Press } from '../../../ui/input';
import { directionOf } from '../../../ui/keymap';
import type { Timing } from '../../../ui/play/clock';
import { act, actOr, type Play, type PlayEvent, refuse, updatePlay } from '../../../ui/play/model';
import { canUndo, isClockRunning, modes, type Rules, type State } from '../rules';

export type Play2048 = Play<Rules, State> & { readonly isTimed: boolean };

export const timing: Timing<Play2048> = {
  isRunning: ({ recording, isTimed }) => isTimed && isClockRunning(recording.state),
  isRace: ({ recording }) => recording.state.rules.goal !== undefined,
  // The first wait is logged at once, as it is what marks a game as timed.
  logsBefore: ({ recording: { state: from } }, { recording: { state: to } }) =>
    from.ms === 0 || to.milestones.length > from.milestones.length,
};

export function startPlay(shared: Play<Rules, State>, hasBell: boolean): Play2048 {
  const { state } = shared.recording;
  const isRace = state.rules.goal !== undefined;
  // A game that has been played without a clock stays without one, as its times would be wrong.
  const isTimed = isRace || state.ms > 0 || state.now.moves <= 1;
  return { ...shared, isTimed, hasBell };
}

const keypad: Partial<Record<string, string>> = { 8: 'up', 4: 'left', 2: 'down', 6: 'right' };

const noRedo = 'Only practice has redo.';
const undoLimits = {
  none: 'This mode has no undo.',
  once: 'Undo comes back after a move.',
  unlimited: 'There is nothing to undo.',
};

export function update(model: Play2048, event: PlayEvent): Play2048 {
  if (event.type !== 'key') return updatePlay(model, event, pressKey);
  const key = { ...event.key, name: keypad[event.key.name] ?? event.key.name };
  return updatePlay(model, { ...event, key }, pressKey);
}

function pressKey(model: Play2048, key: Press): Play2048 | undefined {
  const { state } = model.recording;
  const { undo } = modes[state.rules.mode];
  const direction = directionOf(key);
  if (direction && state.phase !== 'playing') return model;
  if (direction) return actOr(model, move(direction), `No tile can go ${directionNames[direction]}.`);
  switch (key.name) {
    case 'u':
      return canUndo(state)
        ? act({ ...model, message: `Move ${state.now.moves} is taken back.` }, { type: 'undo' })
        : refuse(model, undoLimits[undo]);
    case 'r':
      return actOr(model, { type: 'redo' }, undo === 'unlimited' ? 'There is nothing to redo.' : noRedo);
    case 'c':
    case 'enter':
      return state.phase === 'choosing' ? act(model, { type: 'continue' }) : undefined;
    case 'f':
      return act(model, { type: 'stop' });
    default:
      return undefined;
  }
}
