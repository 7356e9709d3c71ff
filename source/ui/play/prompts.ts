import { type Direction, directionNames } from '../../engine/board';
import { attemptOf } from '../../games/index';
import { formatMoves } from '../../engine/notation/moves';
import { movableTiles } from '../../games/sliding/tiles';
import type { Keys, Status } from '../components/footer';
import { tileName } from '../../games/sliding/view/board';
import type { Tone } from '../look/theme';
import { steer } from '../steering';
import { adviceOf, coachSpeeds, type Play } from './model';

export type Prompt = { readonly status?: Status; readonly keys: Keys };

const questions = {
  new: 'Give this game up for a new one?',
  tip: 'A tip unranks this game. Go on?',
  auto: 'The coach unranks this game. Go on?',
};

/** What fits the narrowest window. */
const solutionMovesInLine = 28;

export const playKeys = ['? help', '←↑↓→ move', 'u undo', 't tip', 'p coach', 'n new', 'Esc menu', 'q quit'];
export const resultKeys = ['n new game', 'v review', 'Esc menu', 'q quit'];

export function confirm(question: string): Prompt {
  return { status: { text: question, tone: 'accent', isBanner: true }, keys: ['y yes', 'n no'] };
}

/** The footer of a game: whatever is asked, typed or advised comes before the game's `usual` one. */
export function promptOf(model: Play, usual: Prompt): Prompt {
  const { dialog, message, line, coaching } = model;
  if (dialog && dialog !== 'help') return confirm(questions[dialog]);
  const refusal: Status | undefined = message === undefined ? undefined : { text: message, tone: 'accent' };
  if (line?.startsWith('/')) {
    return {
      status: refusal ?? { text: `${line}_` },
      keys: ['Enter run', 'Esc cancel', '/quit menu', '/surrender end', '/give-up? solution'],
    };
  }
  if (line)
    return {
      status: refusal ?? { text: `Tile ${line}_` },
      keys: ['Enter slide', 'Backspace edit', 'Esc cancel'],
    };
  if (coaching === 'off') return { ...usual, status: refusal ?? usual.status };
  const keys =
    coaching === 'auto'
      ? ['←↑↓→ take over', '+ faster', '- slower', 'p stop', 'Esc menu', 'q quit']
      : usual.keys;
  return { status: refusal ?? { text: coachLine(model), tone: 'good' }, keys };
}

/** Moves as the player would press them. */
export function formatKeys(moves: readonly Direction[], { arrows }: Play): string {
  return formatMoves(moves.map((move) => steer(move, arrows)));
}

function coachLine(model: Play): string {
  const { state } = model.recording;
  const advice = adviceOf(model);
  const left =
    advice && state.game !== '2048'
      ? ` · ${advice.optimal ? 'exactly' : 'at most'} ${advice.moves.length} to go`
      : '';
  if (model.coaching === 'auto') return `Coach plays ${coachSpeeds[model.speed]}/s${left}`;
  const direction = advice?.moves.at(0);
  if (!advice || !direction) return 'The coach is thinking…';
  if (model.coaching === 'solution') {
    const more = advice.moves.length > solutionMovesInLine ? '…' : '';
    const letters = formatKeys(advice.moves.slice(0, solutionMovesInLine), model);
    return `${model.arrows === 'gap' ? 'Gap moves' : 'Solution'}: ${letters}${more}${left}`;
  }
  if (state.game === '2048') return `Tip: move ${directionNames[direction]}`;
  if (model.arrows === 'gap') return `Tip: gap ${directionNames[steer(direction, model.arrows)]}${left}`;
  const tile = movableTiles(attemptOf(state).board).find((each) => each.direction === direction)?.tile ?? 0;
  return `Tip: ${tileName(tile, state.game === 'speedslide' ? state.level.hidden : [])} ${directionNames[direction]}${left}`;
}

export function quietStatus({ recording }: Play, ...parts: (string | false)[]): Status {
  return { text: [...parts, !recording.ranked && 'Unranked'].filter(Boolean).join(' · '), isQuiet: true };
}

/** A result. Without the side panel, it also carries what that would have said, as far as there is room. */
export function resultBanner(
  { recording }: Play,
  text: string,
  tone: Tone,
  more?: (string | false)[],
): Status {
  const parts = more ? [text, ...more, !recording.ranked && 'Unranked'] : [text];
  return { text: parts.filter(Boolean).join(' · '), tone, isBanner: true };
}
