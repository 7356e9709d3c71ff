import { adoptPlan } from '../../games/sliding/plan';
import { move } from '../../engine/action';
import type { Direction } from '../../engine/board';
import { standingOf } from '../../games/index';
import { statusOf } from '../../engine/recording';
import type { Press } from '../input-router';
import { wayOut } from '../routes';
import { act, adviceOf, type Coaching, coachSpeeds, isInPlay, type Play, type PlayEvent } from './model';

/** A game's own keys. It gives nothing for a key that it leaves to the shared ones. */
export type OwnKeys<Model> = (model: Model, key: Press) => Model | undefined;

// prettier-ignore
const movementKeys: Partial<Record<string, Direction>> = {
  left: 'L', right: 'R', up: 'U', down: 'D',
  a: 'L', d: 'R', w: 'U', s: 'D',
  h: 'L', l: 'R', k: 'U', j: 'D',
};

export function directionOf({ name }: Press): Direction | undefined {
  return movementKeys[name];
}

/** All that the three games do alike. */
export function updatePlay<Model extends Play>(
  model: Model,
  event: PlayEvent,
  ownKeys: OwnKeys<Model>,
): Model {
  switch (event.type) {
    case 'key':
      return pressKey({ ...model, before: undefined, message: undefined }, event.key, ownKeys);
    case 'answer': {
      const { state } = model.recording;
      const isCurrent = String(event.board) === String(standingOf(state).board);
      return isCurrent ? { ...model, plan: adoptPlan(event.solution, model.plan, state) } : model;
    }
    case 'step': {
      const direction = adviceOf(model)?.moves.at(0);
      return direction && model.coaching === 'auto' && !model.dialog ? act(model, move(direction)) : model;
    }
    case 'tick':
      return model;
  }
}

function pressKey<Model extends Play>(model: Model, key: Press, ownKeys: OwnKeys<Model>): Model {
  if (model.dialog) return answerDialog(model, key);
  if (model.coaching === 'auto' && (directionOf(key) ?? key.name === 'click')) {
    return { ...model, coaching: 'off', message: 'The game is yours again.' };
  }
  return ownKeys(model, key) ?? pressSharedKey(model, key);
}

function pressSharedKey<Model extends Play>(model: Model, key: Press): Model {
  const { recording, speed } = model;
  const isOver = statusOf(recording) !== 'playing';
  switch (key.name) {
    case '?':
      return { ...model, dialog: 'help' };
    case 'n': {
      // An untouched daily game is still the day's one ranked attempt.
      const hasStake = !isOver && (recording.log !== '' || recording.setup.daily !== undefined);
      return hasStake ? { ...model, dialog: 'new' } : startAnother(model);
    }
    case 't':
      return callCoach(model, 'tip');
    case 'p':
      return model.coaching === 'auto' ? { ...model, coaching: 'off' } : callCoach(model, 'auto');
    case '+':
    case '=':
      return { ...model, speed: Math.min(coachSpeeds.length - 1, speed + 1) };
    case '-':
      return { ...model, speed: Math.max(0, speed - 1) };
    case 'v':
      return isOver ? { ...model, leave: { scene: 'review', recording } } : model;
    case 'paste':
      return { ...model, message: 'Pasted text is ignored here.' };
    default:
      return { ...model, leave: wayOut(key) };
  }
}

/** No movement key answers, so that a fast player cannot dismiss a question unseen. */
function answerDialog<Model extends Play>(model: Model, key: Press): Model {
  const closed = { ...model, dialog: undefined };
  if (key.name === 'q') return { ...closed, leave: wayOut(key) };
  if (key.name === 'escape') return closed;
  if (model.dialog === 'help') return ['?', 'enter', ' '].includes(key.name) ? closed : model;
  if (key.name === 'y')
    return model.dialog === 'new' ? startAnother(closed) : startCoach(closed, model.dialog ?? 'off');
  return key.name === 'n' ? closed : model;
}

function startAnother<Model extends Play>(model: Model): Model {
  return {
    ...act(model, { type: 'abandon' }),
    leave: { scene: 'new-game', rules: model.recording.setup.rules },
  };
}

function callCoach<Model extends Play>(model: Model, coaching: 'tip' | 'auto'): Model {
  if (!isInPlay(model)) return model;
  return model.recording.ranked ? { ...model, dialog: coaching } : startCoach(model, coaching);
}

export function startCoach<Model extends Play>(model: Model, coaching: Coaching): Model {
  return { ...act(model, { type: 'unrank' }), coaching };
}
