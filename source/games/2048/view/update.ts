import type { State2048 } from '../reducer';
import { modes } from '../rules';
import { move } from '../../../engine/action';
import { directionNames } from '../../../engine/board';
import type { Press } from '../../../ui/input-router';
import { act, type Play, type PlayEvent, refuse } from '../../../ui/play/model';
import { directionOf, updatePlay } from '../../../ui/play/update';

export type Play2048 = Play<State2048>;

export function update2048(model: Play2048, event: PlayEvent): Play2048 {
  return updatePlay(model, event, pressKey);
}

const undoLimits = {
  none: 'Classic has no undo.',
  once: 'Undo comes back after a move.',
  unlimited: 'There is nothing to undo.',
};

function pressKey(model: Play2048, key: Press): Play2048 | undefined {
  const { phase, rules, now } = model.recording.state;
  const { undo } = modes[rules.mode];
  const orSay = (next: Play2048, message: string): Play2048 =>
    next === model ? refuse(model, message) : next;
  const direction = directionOf(key);
  if (direction) {
    return phase === 'playing'
      ? orSay(act(model, move(direction)), `No tile can go ${directionNames[direction]}.`)
      : model;
  }
  switch (key.name) {
    case 'u': {
      const undone = act(model, { type: 'undo' });
      return undone === model
        ? refuse(model, undoLimits[undo])
        : { ...undone, message: `Move ${now.moves} is taken back.` };
    }
    case 'r':
      return orSay(
        act(model, { type: 'redo' }),
        undo === 'unlimited' ? 'There is nothing to redo.' : 'Only practice has redo.',
      );
    case 'c':
    case 'enter':
      return act(model, { type: 'continue' });
    case 'f':
      return act(model, { type: 'stop' });
    default:
      return undefined;
  }
}
