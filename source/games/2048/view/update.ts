import { move } from '../../../engine/action';
import { directionNames } from '../../../engine/board';
import type { Press } from '../../../ui/input';
import { directionOf } from '../../../ui/keymap';
import { act, actOr, type Play, type PlayEvent, refuse, updatePlay } from '../../../ui/play/model';
import { canUndo, modes, type Rules, type State } from '../rules';

export type Play2048 = Play<Rules, State>;

const keypad: Partial<Record<string, string>> = { 8: 'up', 4: 'left', 2: 'down', 6: 'right' };

const undoLimits = {
  none: 'This mode has no undo.',
  once: 'Undo comes back after a move.',
  unlimited: 'There is nothing to undo.',
};

export function update(model: Play2048, event: PlayEvent): Play2048 {
  if (event.type !== 'key') return updatePlay(model, event, pressKey);
  const { key } = event;
  return updatePlay(model, { ...event, key: { ...key, name: keypad[key.name] ?? key.name } }, pressKey);
}

function pressKey(model: Play2048, key: Press): Play2048 | undefined {
  const { state } = model.recording;
  const { undo } = modes[state.rules.mode];
  const direction = directionOf(key);
  if (direction) {
    return state.phase === 'playing'
      ? actOr(model, move(direction), `No tile can go ${directionNames[direction]}.`)
      : model;
  }
  switch (key.name) {
    case 'u':
      return canUndo(state)
        ? { ...act(model, { type: 'undo' }), message: `Move ${state.now.moves} is taken back.` }
        : refuse(model, undoLimits[undo]);
    case 'r':
      return actOr(
        model,
        { type: 'redo' },
        undo === 'unlimited' ? 'There is nothing to redo.' : 'Only practice has redo.',
      );
    case 'c':
    case 'enter':
      return state.phase === 'choosing' ? act(model, { type: 'continue' }) : undefined;
    case 'f':
      return act(model, { type: 'stop' });
    default:
      return undefined;
  }
}
